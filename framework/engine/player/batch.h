// Gathers quads of every kind of shape into one stream, later ones on top. Places are in pixels of
// the framebuffer with y down, and may be anywhere: what falls outside `clip` is cut away here.

#ifndef PLAYER_BATCH_H
#define PLAYER_BATCH_H

#include "engine/player/canvas.h"
#include "engine/player/driver.h"
#include "engine/records/output.h"

#include <math.h>
#include <stdint.h>

enum { BATCH_QUADS = 2040 };

// A corner of a polygon. Coverage, from 0 to 1, fades the ink: that is how edges are made smooth.
typedef struct {
    double x, y, coverage;
} Corner;

// The texel that a place shows: (u + u_x * x + u_y * y, v + v_x * x + v_y * y).
typedef struct {
    double u, u_x, u_y, v, v_x, v_y;
} Mapping;

typedef struct {
    float x, y, u, v;
    Ink ink;
} BatchVertex;

typedef struct {
    Driver driver;
    GLuint array, buffer;
    Box clip;
    double x_scale, y_scale, y_origin; // from pixels to OpenGL's -1..1
    double texel;                      // 1 / the side of the texture, whose texel (0, 0) is white
    int count;
    BatchVertex quads[BATCH_QUADS][4], spare[BATCH_QUADS][4];
    uint8_t shaders[BATCH_QUADS]; // DriverShader
} Batch;

// Its OpenGL objects last as long as the context.
void batch_init(Batch *batch, Driver driver);

// Starts a picture that is clipped only by its own edges. OpenGL's first row is the bottom one on a
// screen; `top_first` turns that round for a picture that is to be read back.
void batch_begin(Batch *batch, int width, int height, bool top_first);
void batch_flush(Batch *batch);

// The edges of these two are whole pixels.
void batch_fill(Batch *batch, Box box, Ink ink);
void batch_box(Batch *batch, Box box, const Mapping *mapping, Ink ink);

// Draws the slanted shape that `mapping` takes to `texels`, and that lies within `bounds`, as a
// stack of upright boxes. The texture must be clear for the margins around those. False, with
// nothing drawn, if the boxes would be too thin to be worth it.
bool batch_stack(Batch *batch, Box bounds, const Mapping *mapping, Box texels, double u_margin,
                 double v_margin, Ink ink);

// A convex quad; two corners may be the same. Quads that share an edge neither gap nor overlap.
void batch_quad(Batch *batch, const Corner corners[4], Ink ink);
void batch_mapped_quad(Batch *batch, const Corner corners[4], const Mapping *mapping, Ink ink);

#endif
