// Sprites as quads, in pixels of the framebuffer. One that is upright, or turned by quarters, lies
// on whole pixels, so that tiles meet without a seam at any scale.

#ifndef PLAYER_SPRITES_H
#define PLAYER_SPRITES_H

#include "engine/player/cover.h"
#include "engine/player/pictures.h"
#include "engine/player/shapes.h"

// `zoom` is the pixels in a unit of the canvas. A picture that cannot be had is a magenta box.
void sprites_draw(Atlas *atlas, Pictures *pictures, const FrameOutput *frame, const FrameDraw *draw,
                  Place at, Place zoom, Ink ink);

// Narrows `touched`, which starts as the canvas, and sets `solid` if it can. True if the sprite may
// be cut into rows: it is drawn texel for pixel, or is turned and so cut up in any case.
bool sprites_outline(Pictures *pictures, const FrameOutput *frame, const FrameDraw *draw, Place at,
                     Place zoom, Outline *touched, Outline *solid);

#endif
