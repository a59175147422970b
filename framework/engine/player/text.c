#include "engine/player/text.h"

#include "engine/assets/layout.h"

#include <math.h>

enum {
    TILE = ATLAS_LARGEST_PICTURE,
    LARGEST_SIZE = 1 << 15, // pixels; beyond it the outlines lose their precision
    SMALL_SIZE = 48,        // up to which a glyph is placed to a fraction of a pixel
    PLACE_STEPS = 4,
    SIZE_STEPS = 4,
};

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

void text_draw(Atlas *atlas, const FrameOutput *frame, const FrameDraw *draw, Place place,
               double size, Ink ink)
{
    static Layout layout;
    if (size <= 0) return;
    size = lesser(size, LARGEST_SIZE);
    double glyph_size = kept_size(size);
    Box clip = atlas->batch->clip;
    layout_text(&layout, frame, draw, (LayoutPlace){place.x, place.y, size, clip.top, clip.bottom});
    for (uint32_t i = 0; i < layout.count; i++) {
        const LayoutGlyph *at = &layout.items[i];
        draw_glyph(atlas, at->glyph, (Place){at->x, at->y}, glyph_size, ink);
    }
}
