// BMP files that are stored as runs of a colour (RLE8 and RLE4), which stb_image does not read.

#ifndef ASSETS_BMP_RUNS_H
#define ASSETS_BMP_RUNS_H

#include "engine/assets/bytes.h"
#include "engine/assets/image.h"

// False for any other file. The height is below 0 if the rows are stored from the top down.
bool bmp_runs_size(Bytes file, int *width, int *height);

// Paints an image of that size. Pixels that the file skips are left as they are. False if the
// file's end is missing.
bool bmp_runs_paint(Bytes file, Image *image);

#endif
