// The renderer with no display: output records in, pixels out.

#ifndef CAPTURE_OFFSCREEN_H
#define CAPTURE_OFFSCREEN_H

#include "engine/records/output.h"
#include "platform/error.h"

typedef struct Offscreen Offscreen;

// NULL on failure; the error says what to do about it.
Offscreen *offscreen_open(int width, int height, OsError *error);
void offscreen_close(Offscreen *offscreen);

// Gives opaque RGBA bytes, top row first, which are good until the next call.
const uint8_t *offscreen_draw(Offscreen *offscreen, const FrameOutput *frame);

#endif
