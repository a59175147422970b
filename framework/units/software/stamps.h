// Glyphs that have been painted once, kept as white pictures until there are too many.

#ifndef SOFTWARE_STAMPS_H
#define SOFTWARE_STAMPS_H

#include "engine/player/glyphs.h"

enum { STAMPS_SLOTS = 1 << 14, STAMPS_MOST_PIXELS = 1 << 22 };

typedef struct {
    const FontGlyph *glyph; // NULL in a free slot
    uint64_t look;
    uint32_t start; // in the pixels
} Stamp;

// Start from all zeros, and free `pixels.items` at the end.
typedef struct {
    Stamp slots[STAMPS_SLOTS];
    int count;
    FRAME_LIST(uint32_t) pixels;
} Stamps;

// The tile's premultiplied pixels, and SHEET_SLACK more. They last until the next call.
const uint32_t *stamps_get(Stamps *stamps, const GlyphTile *tile);

#endif
