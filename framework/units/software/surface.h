// The picture that is being painted, and what painting it needs.

#ifndef SOFTWARE_SURFACE_H
#define SOFTWARE_SURFACE_H

#include "engine/player/pictures.h"
#include "units/software/stamps.h"

// Pixels are painted several at a time, so this many more follow each row, and are never shown.
enum { SURFACE_SLACK = 8 };
enum { SURFACE_ALIGNMENT = 16 }; // pixels: a line of the processor's cache

typedef struct {
    uint32_t *pixels; // premultiplied 0xAARRGGBB, with the top row first
    int width, height, stride;
} Surface;

// With an odd number of the processor's cache lines in a row, a column spreads over the whole
// cache.
static inline int surface_stride(int width)
{
    return ((width + SURFACE_SLACK + SURFACE_ALIGNMENT - 1) / SURFACE_ALIGNMENT | 1) *
           SURFACE_ALIGNMENT;
}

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

    // Paints it all, with a kept picture over a background.
    void (*stretch)(Easel *easel, const FramePicture *picture, FrameColor background);

    // Paints the second of two lines as a part of the first one's stroke.
    void (*go_on)(const Surface *surface, const FrameDraw pair[2], const Lens *lens);
} Brushes;

extern const Brushes plain_brushes, glowing_brushes;
extern const Brushes wide_brushes; // only on x86-64, and only with AVX2

// For this processor.
const Brushes *brushes_best(void);

#endif
