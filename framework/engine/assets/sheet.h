// A picture cut into frames and made ready for drawing, at full size or halved again and again.

#ifndef ASSETS_SHEET_H
#define ASSETS_SHEET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SHEET_LEVELS = 14 }; // the last is one pixel, however large the picture
enum { SHEET_SLACK = 8 };   // pixels that may be read after the last one of a level

// The part of a frame that is not transparent; right and bottom are just outside.
typedef struct {
    uint16_t left, top, right, bottom;
} SheetTrim;

typedef struct {
    int width, height; // of a frame
    uint32_t *pixels;  // 0xAARRGGBB, premultiplied; one whole frame after another
    SheetTrim *trims;
} SheetLevel;

typedef struct {
    int frames;
    size_t bytes; // of memory
    SheetLevel levels[SHEET_LEVELS];
} Sheet;

// Leaves it with no frames unless the file is a picture of just that many frames of just that size.
void sheet_load(Sheet *sheet, const char *path, int width, int height, int columns, int rows);
void sheet_free(Sheet *sheet);

// The frames halved `level` times, rounding up. Made on first use; NULL if memory has run out.
const SheetLevel *sheet_level(Sheet *sheet, int level);

#endif
