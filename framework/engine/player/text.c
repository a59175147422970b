#include "engine/player/text.h"

#include "engine/assets/font.h"
#include "engine/assets/letters.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    TAB_SPACES = 4,
    TILE = ATLAS_LARGEST_PICTURE,
    LARGEST_SIZE = 1 << 15, // pixels; beyond it the outlines lose their precision
    SMALL_SIZE = 48,        // up to which a glyph is placed to a fraction of a pixel
    PLACE_STEPS = 4,
    SIZE_STEPS = 4,
};

// Moves the pen, which is measured in sizes from the start of the line. Gives the glyph to draw at
// its old place, if there is one.
static const FontGlyph *advance(int32_t character, FrameFont font, double *pen)
{
    if (letter_is_hidden(character)) return NULL;
    bool tab = character == '\t';
    const FontGlyph *glyph = font_glyph(tab ? ' ' : (uint32_t)character, font == FRAME_MONO);
    if (tab) {
        double stop = greater(TAB_SPACES * glyph->advance, 1);
        *pen = (floor(*pen / stop + 0.01) + 1) * stop;
    } else {
        *pen += glyph->advance;
    }
    return tab || character == ' ' ? NULL : glyph;
}

double text_letter_width(int32_t letter, bool mono)
{
    double pen = 0;
    advance(letter, mono ? FRAME_MONO : FRAME_SANS, &pen);
    return pen;
}

static double line_width(const int32_t *line, FrameFont font)
{
    double pen = 0;
    for (; *line && *line != '\n'; line++) advance(*line, font, &pen);
    return pen;
}

// NULL after the last line.
static const int32_t *next_line(const int32_t *line)
{
    while (*line && *line != '\n') line++;
    return *line ? line + 1 : NULL;
}

float text_width(const char *text, float size, FrameFont font)
{
    int32_t *characters = letters_shown(text);
    double widest = 0;
    for (const int32_t *line = characters; line; line = next_line(line))
        widest = greater(widest, line_width(line, font));
    free(characters);
    return (float)(widest * size);
}

typedef struct {
    const FontGlyph *glyph;
    double size;
    Place pen; // from the tile's corner
} Tile;

static void paint_tile(const void *subject, uint32_t *pixels, int width, int height)
{
    const Tile *tile = subject;
    uint8_t *coverage = (uint8_t *)pixels; // widened in place, from the end
    font_paint(tile->glyph, (float)tile->size, (float)tile->pen.x, (float)tile->pen.y, coverage,
               width, height);
    for (int i = width * height - 1; i >= 0; i--) pixels[i] = atlas_white(coverage[i]);
}

// Text that swells and shrinks comes back to the same few sizes: 64 in each doubling.
static double kept_size(double size)
{
    double step = greater(exp2(floor(log2(size))) / 64, 1.0 / SIZE_STEPS);
    return greater(round(size / step), 1) * step;
}

// A large glyph is made in tiles, and only those that can be seen.
static void draw_glyph(Atlas *atlas, const FontGlyph *glyph, Place pen, double size, Ink ink)
{
    double steps = size <= SMALL_SIZE ? PLACE_STEPS : 1;
    pen.x = below(pen.x * steps + 0.5) / steps;
    double whole = below(pen.x), part = pen.x - whole;
    Box box = {whole + below(part + glyph->left * size), pen.y + below(glyph->top * size),
               whole + above(part + glyph->right * size), pen.y + above(glyph->bottom * size)};
    Box seen = box_overlap(box, atlas->batch->clip);
    if (box_is_empty(seen)) return;
    if (glyph->face == NULL) {
        shapes_rectangle(atlas->batch, box, size / 16, ink);
        return;
    }
    uint64_t look = (uint64_t)(size * SIZE_STEPS) * PLACE_STEPS + (uint64_t)(part * PLACE_STEPS);
    int first_row = (int)(seen.top - box.top) / TILE;
    int first_column = (int)(seen.left - box.left) / TILE;
    for (int row = first_row; box.top + row * TILE < seen.bottom; row++) {
        for (int column = first_column; box.left + column * TILE < seen.right; column++) {
            double x = box.left + column * TILE, y = box.top + row * TILE;
            AtlasKey key = {glyph, look << 32 | (uint64_t)row << 16 | (uint64_t)column};
            Tile tile = {glyph, size, {pen.x - x, pen.y - y}};
            atlas_stamp(atlas, key, box_overlap(box, (Box){x, y, x + TILE, y + TILE}), ink,
                        paint_tile, &tile);
        }
    }
}

void text_draw(Atlas *atlas, const char *text, Place place, double size, FrameAlign align,
               FrameFont font, Ink ink)
{
    if (size <= 0) return;
    size = lesser(size, LARGEST_SIZE);
    double glyph_size = kept_size(size);
    Box clip = atlas->batch->clip;
    int32_t *characters = letters_shown(text);
    for (const int32_t *line = characters; line; line = next_line(line), place.y += size) {
        if (place.y - size > clip.bottom) break;
        if (place.y + 2 * size < clip.top) continue;
        double shift = align == FRAME_LEFT ? 0 : line_width(line, font) * size;
        // A line starts on a whole pixel, so that it looks the same wherever it goes.
        double left = round(place.x - (align == FRAME_CENTER ? shift / 2 : shift));
        double baseline = round(place.y + FONT_BASELINE * size), pen = 0;
        for (const int32_t *next = line; *next && *next != '\n'; next++) {
            Place at = {left + pen * size, baseline};
            const FontGlyph *glyph = advance(*next, font, &pen);
            if (glyph) draw_glyph(atlas, glyph, at, glyph_size, ink);
        }
    }
    free(characters);
}
