#include "engine/player/glyphs.h"

#include <stdlib.h>

enum {
    TILE = GLYPHS_LARGEST_TILE,
    LARGEST_SIZE = 1 << 15, // pixels; beyond it the outlines lose their precision
    SMALL_SIZE = 48,        // up to which a glyph is placed to a fraction of a pixel
    STEPS = 4,              // in a pixel, for places and sizes
};

// A tile's look has, from the top: 30 bits of size and 2 of place, in steps; 16 of row; 16 of
// column.
static uint64_t look_of(double size, int step)
{
    return (uint64_t)(int)(size * STEPS) << 34 | (uint64_t)step << 32;
}

// Text that swells and shrinks comes back to the same few sizes: 64 in each doubling.
static double kept_size(double size)
{
    double step = 1.0 / STEPS;
    while (step * 128 <= size) step *= 2;
    return greater(nearest(size / step), 1) * step;
}

// floor, for the lengths within a glyph. It is several times as quick as any that takes all
// numbers.
static int whole(double length)
{
    enum { SHIFT = 1 << 28 };
    return (int)(length + SHIFT) - SHIFT;
}

// All of a glyph, from the whole pixel before its pen.
static inline GlyphTile tile_of(const FontGlyph *glyph, double size, int step)
{
    double part = (double)step / STEPS;
    int left = whole(part + glyph->left * size), top = whole(glyph->top * size);
    int right = -whole(-part - glyph->right * size), bottom = -whole(-glyph->bottom * size);
    return (GlyphTile){glyph, look_of(size, step), left, top, right - left, bottom - top};
}

// Puts in its place the parts of it that are on the canvas.
__attribute__((cold)) static void cut_last_tile(Glyphs *glyphs, int width, int height)
{
    GlyphTile all = glyphs->items[--glyphs->count];
    for (int row = all.y < 0 ? -all.y / TILE : 0; row * TILE < all.height; row++) {
        for (int column = all.x < 0 ? -all.x / TILE : 0; column * TILE < all.width; column++) {
            int x = all.x + column * TILE, y = all.y + row * TILE;
            if (x >= width || y >= height) break;
            *FRAME_APPEND(*glyphs, 1) =
                (GlyphTile){all.glyph,
                            all.look | (uint64_t)row << 16 | (uint64_t)column,
                            x,
                            y,
                            (int)lesser(all.width - column * TILE, TILE),
                            (int)lesser(all.height - row * TILE, TILE)};
        }
    }
}

void glyphs_list(Glyphs *glyphs, const FrameOutput *frame, const FrameDraw *draw, const Lens *lens,
                 int width, int height)
{
    Place at = lens_place(lens, draw->x, draw->y);
    double exact = lesser(draw->text.size * lens->scale.y, LARGEST_SIZE), size = kept_size(exact);
    glyphs->count = 0;
    if (exact <= 0) return;
    layout_text(&glyphs->layout, frame, draw, (LayoutPlace){at.x, at.y, exact, 0, height});
    for (uint32_t i = 0; i < glyphs->layout.count; i++) {
        LayoutGlyph pen = glyphs->layout.items[i];
        if (fabs(pen.x) > 16 * LARGEST_SIZE) continue;
        int steps = size <= SMALL_SIZE ? whole(pen.x * STEPS + 0.5) : whole(pen.x + 0.5) * STEPS;
        int step = steps & (STEPS - 1);
        GlyphTile *tile = FRAME_APPEND(*glyphs, 1);
        *tile = tile_of(pen.glyph, size, step);
        tile->x += (steps - step) / STEPS;
        tile->y += (int)pen.y;
        if (tile->x >= width || tile->y >= height || tile->x + tile->width <= 0 ||
            tile->y + tile->height <= 0 || tile->width <= 0 || tile->height <= 0)
            glyphs->count--;
        else if (tile->width > TILE || tile->height > TILE)
            cut_last_tile(glyphs, width, height);
    }
}

void glyphs_paint(const GlyphTile *tile, uint8_t *coverage)
{
    double size = (double)(tile->look >> 34) / STEPS;
    int step = (int)(tile->look >> 32) & (STEPS - 1);
    int left = (uint16_t)tile->look * TILE, top = (uint16_t)(tile->look >> 16) * TILE;
    GlyphTile all = tile_of(tile->glyph, size, step);
    if (tile->glyph->face) {
        font_paint(tile->glyph, (float)size, (float)step / STEPS - (float)(all.x + left),
                   (float)-(all.y + top), coverage, tile->width, tile->height);
        return;
    }
    int rim = (int)greater(nearest(size / 16), 1);
    for (int y = top; y < top + tile->height; y++)
        for (int x = left; x < left + tile->width; x++)
            *coverage++ =
                x < rim || y < rim || x >= all.width - rim || y >= all.height - rim ? 255 : 0;
}

void glyphs_free(Glyphs *glyphs)
{
    free(glyphs->items);
    free(glyphs->layout.items);
}
