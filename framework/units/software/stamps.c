#include "units/software/stamps.h"

#include "engine/assets/sheet.h"

#include <string.h>

// The slot that has the tile, or the free one where it belongs.
static Stamp *find(Stamps *stamps, const GlyphTile *tile)
{
    const uint64_t mixer = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = ((uintptr_t)tile->glyph + tile->look) * mixer;
    for (hash = (hash ^ hash >> 32) * mixer >> 32;; hash++) {
        Stamp *stamp = &stamps->slots[hash % STAMPS_SLOTS];
        if (!stamp->glyph || (stamp->glyph == tile->glyph && stamp->look == tile->look))
            return stamp;
    }
}

static Stamp *add(Stamps *stamps, const GlyphTile *tile)
{
    uint32_t area = (uint32_t)(tile->width * tile->height);
    if (stamps->count >= STAMPS_SLOTS / 2 ||
        stamps->pixels.count + area + SHEET_SLACK > STAMPS_MOST_PIXELS) {
        memset(stamps->slots, 0, sizeof stamps->slots);
        stamps->count = 0;
        stamps->pixels.count = 0;
    }
    Stamp *stamp = find(stamps, tile);
    *stamp = (Stamp){tile->glyph, tile->look, stamps->pixels.count};
    stamps->count++;

    uint32_t *pixels = FRAME_APPEND(stamps->pixels, area + SHEET_SLACK);
    uint8_t *coverage = (uint8_t *)pixels; // widened in place, from the end
    glyphs_paint(tile, coverage);
    for (uint32_t i = area + SHEET_SLACK; i-- > 0;)
        pixels[i] = i < area ? coverage[i] * 0x01010101u : 0;
    return stamp;
}

const uint32_t *stamps_get(Stamps *stamps, const GlyphTile *tile)
{
    const Stamp *stamp = find(stamps, tile);
    if (stamp->glyph == NULL) stamp = add(stamps, tile);
    return stamps->pixels.items + stamp->start;
}
