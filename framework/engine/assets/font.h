// Characters as glyphs, each from the best font that has it, and fitted to the room that measure.h
// gives it. Fonts are opened on first use and kept until the program ends. A size is the height of
// a line, in pixels.

#ifndef ASSETS_FONT_H
#define ASSETS_FONT_H

#include "engine/assets/measure.h"
#include "platform/error.h"

#include <stdint.h>

// Lengths are for a size of 1, from the pen's place on the baseline, with y down.
typedef struct {
    const struct FontFace *face; // NULL if no font has the character: draw a box at its bounds
    int index;
    double advance;
    float left, top, right, bottom;
    float scale_x, scale_y, shift; // from the font's own units
} FontGlyph;

#define FONT_BASELINE 0.8 // below the top of a line

// `character` is at most U+10FFFF. A glyph keeps its address.
const FontGlyph *font_glyph(uint32_t character, Typeface typeface);

// Fills width x height bytes with the glyph's coverage, the pen being at (x, y) of that picture.
// The picture may be any part of the glyph.
void font_paint(const FontGlyph *glyph, float size, float x, float y, uint8_t *coverage, int width,
                int height);

// False if text has been asked for and there was no font to draw it with, so that it came out as
// boxes. Opens nothing.
bool font_all_well(OsError *error);

#endif
