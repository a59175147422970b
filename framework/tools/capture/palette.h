// Chooses a few colours to stand for many. They are all colours of the picture, and nothing is
// dithered, so a flat area stays flat and keeps its colour.

#ifndef CAPTURE_PALETTE_H
#define CAPTURE_PALETTE_H

#include "engine/records/output.h"

enum { PALETTE_SIZE = 256 };

typedef struct {
    uint8_t rgb[3];
    uint8_t index; // of the nearest chosen colour
    uint32_t pixels, distance;
} PaletteColor;

// Start from all zeros and palette_clear.
typedef struct {
    FRAME_LIST(PaletteColor) colors;
    uint32_t *places; // for every RGB value, 1 + its place in `colors`; nearly all never touched
    uint8_t chosen[PALETTE_SIZE][3];
    int count;
} Palette;

// False if memory has run out.
bool palette_clear(Palette *palette);
void palette_free(Palette *palette);

void palette_count(Palette *palette, const uint8_t rgb[3]);

// Chooses at most `limit` of the counted colours; all of them if there are no more.
void palette_choose(Palette *palette, int limit);

// For a colour that has been counted.
uint8_t palette_index(const Palette *palette, const uint8_t rgb[3]);

#endif
