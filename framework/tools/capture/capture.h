// Pictures as files. Pixels are opaque RGBA bytes, top row first. A failure leaves an earlier file
// of the same name as it was.

#ifndef CAPTURE_CAPTURE_H
#define CAPTURE_CAPTURE_H

#include "platform/error.h"

#include <stdint.h>

bool capture_png(const char *path, const uint8_t *pixels, int width, int height, OsError *error);

// A looping animation.
typedef struct CaptureGif CaptureGif;

CaptureGif *capture_gif_start(int width, int height);

// `hundredths` of a second is how long the picture stays; browsers need at least 2.
void capture_gif_add(CaptureGif *gif, const uint8_t *pixels, int hundredths);

// Writes the file, unless `path` is NULL, and frees the animation.
bool capture_gif_finish(CaptureGif *gif, const char *path, OsError *error);

#endif
