// Finds what a crowd hides. Things are shown to it from the top one down, and it keeps a bit for
// each pixel that a solid thing has covered. In doubt, a pixel counts as seen.

#ifndef PLAYER_COVER_H
#define PLAYER_COVER_H

#include "engine/assets/sheet.h"
#include "engine/player/batch.h"

// The pixels that a thing may touch, or those that it is sure to cover.
typedef struct {
    Box box;                    // whole pixels
    const SheetOctagon *texels; // if set, only those that `mapping` takes into this
    Mapping mapping;
} Outline;

typedef struct {
    int top, bottom; // just outside
} Rows;

typedef struct Cover Cover;

// For outlines within `canvas`. Release it with free; NULL if memory has run out.
Cover *cover_new(Box canvas);

// From the first to the last row in which some of `touched` is not covered yet.
Rows cover_seen(const Cover *cover, const Outline *touched);

// Covers `solid` within `rows`, and gives the number of pixels. With no cover, it only counts.
int cover_add(Cover *cover, const Outline *solid, Rows rows);

#endif
