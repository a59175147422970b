// The picture that is being painted, and what painting it needs.

#ifndef SOFTWARE_SURFACE_H
#define SOFTWARE_SURFACE_H

#include "engine/player/pictures.h"
#include "units/software/stamps.h"

// Pixels are painted several at a time, so this many more follow each row, and are never shown.
enum { SURFACE_SLACK = 8 };

typedef struct {
    uint32_t *pixels; // 0xFFRRGGBB, with the top row first
    int width, height, stride;
} Surface;

typedef struct {
    Surface surface;
    Pictures *pictures;
    Glyphs glyphs;
    Stamps stamps;
    FRAME_LIST(uint32_t) found; // rows of a sprite's texels, on their way to the surface
} Easel;

// brushes.h, as it is compiled for one kind of processor.
typedef struct {
    void (*clear)(const Surface *surface, FrameColor color);
    void (*draw)(Easel *easel, const FrameOutput *frame, uint32_t first, uint32_t end,
                 const Lens *lens);

    // Lays a premultiplied picture of the same size over it.
    void (*lay)(const Surface *surface, const Surface *top);
} Brushes;

extern const Brushes plain_brushes;
extern const Brushes wide_brushes; // only on x86-64, and only with AVX2

// For this processor.
const Brushes *brushes_best(void);

#endif
