// What all shapes are painted with: a box of whole pixels, and a row at a time within it. A shape's
// place is worked out in doubles, and then measured from that box's corner in floats.

#ifndef SOFTWARE_SPANS_H
#define SOFTWARE_SPANS_H

#include "engine/player/rules.h"
#include "units/software/lanes.h"
#include "units/software/surface.h"

_Static_assert(LANES <= SURFACE_SLACK && LANES <= SHEET_SLACK, "rows must have room to spare");

#ifndef GLOWING
#define GLOWING 0 // see glowing.c
#endif

typedef struct {
    uint32_t pixel; // the colour, as if it were solid
    int weight;     // its opacity, from 0 to 256
} Paint;

INLINE Paint paint_of(FrameColor color)
{
    int alpha = 255 - (int)(color >> 24);
    return (Paint){color | 0xFF000000, alpha + (alpha >> 7)};
}

INLINE bool is_solid(Paint paint)
{
    return !GLOWING && paint.weight == 256;
}

// Every shape's colour goes on through this, unless it is solid.
INLINE Pixels weighed(Pixels under, Paint paint, Ints weights)
{
    Spread color = spread((Pixels){0} + paint.pixel);
    return GLOWING ? add_light(under, times(color, evenly((Pixels)weights)))
                   : mix(under, color, weights);
}

INLINE void weigh(uint32_t *at, Paint paint, Ints weights)
{
    store(at, weighed(load(at), paint, weights));
}

INLINE Ints weights_of(Paint paint, Floats coverage)
{
    return to_ints(coverage * (float)paint.weight + 0.5f);
}

INLINE void cover(uint32_t *at, Paint paint, Floats coverage)
{
    weigh(at, paint, weights_of(paint, coverage));
}

// ---- Boxes ----

// A part of the surface.
typedef struct {
    uint32_t *pixels;
    int left, top, width, height;
    ptrdiff_t stride;
} Patch;

// Rounds down, to a number from 0 to `limit`, whatever it is given.
INLINE int whole_within(double value, int limit)
{
    return (int)lesser(greater(value, 0), limit);
}

// Each edge is rounded down.
INLINE Patch patch_of(const Surface *surface, Box box)
{
    int left = whole_within(box.left, surface->width), top = whole_within(box.top, surface->height);
    return (Patch){surface->pixels + (ptrdiff_t)top * surface->stride + left,
                   left,
                   top,
                   whole_within(box.right, surface->width) - left,
                   whole_within(box.bottom, surface->height) - top,
                   surface->stride};
}

// The pixels whose centres are in a box.
INLINE Patch patch_under(const Surface *surface, Box box)
{
    return patch_of(surface,
                    (Box){box.left + 0.5, box.top + 0.5, box.right + 0.5, box.bottom + 0.5});
}

INLINE bool patch_is_empty(Patch patch)
{
    return patch.width <= 0 || patch.height <= 0;
}

// For at least LANES pixels. The stores in the middle are aligned, and the two at the ends overlap
// them.
INLINE void fill_row(uint32_t *row, int width, uint32_t pixel)
{
    Pixels pixels = (Pixels){0} + pixel;
    store(row, pixels);
    for (int x = LANES - (int)((uintptr_t)row / 4 % LANES); x < width - LANES; x += LANES)
        store(row + x, pixels);
    store(row + width - LANES, pixels);
}

INLINE void fill_solid(Patch patch, uint32_t pixel)
{
    const uint32_t four[] = {pixel, pixel, pixel, pixel};
    uint32_t *row = patch.pixels;
    int width = patch.width;
    if (width < 4) {
        for (int y = 0; y < patch.height; y++, row += patch.stride)
            row[0] = row[width / 2] = row[width - 1] = pixel;
    } else if (width <= 8) {
        for (int y = 0; y < patch.height; y++, row += patch.stride) {
            memcpy(row, four, sizeof four);
            memcpy(row + width - 4, four, sizeof four);
        }
    } else {
        for (int y = 0; y < patch.height; y++, row += patch.stride) fill_row(row, width, pixel);
    }
}

INLINE void fill(Patch patch, Paint paint)
{
    if (patch_is_empty(patch)) return;
    if (is_solid(paint)) {
        fill_solid(patch, paint.pixel);
        return;
    }
    int last = (patch.width - 1) / LANES * LANES;
    Ints all = (Ints){0} + paint.weight, some = all & (counting(last) < patch.width);
    for (int y = 0; y < patch.height; y++) {
        uint32_t *row = patch.pixels + y * patch.stride;
        for (int x = 0; x < last; x += LANES) weigh(row + x, paint, all);
        weigh(row + last, paint, some);
    }
}

// ---- Straight edges ----

// A value that changes evenly over a patch. It is `first` at the centre of the first pixel.
typedef struct {
    float first, per_x, per_y;
} Ramp;

// The one that is 0 at a place on the surface.
INLINE Ramp ramp_from(Patch patch, Place zero, double per_x, double per_y)
{
    double first = (patch.left + 0.5 - zero.x) * per_x + (patch.top + 0.5 - zero.y) * per_y;
    return (Ramp){(float)first, (float)per_x, (float)per_y};
}

INLINE Floats ramp_at(Ramp ramp, Floats x, Floats y)
{
    return x * ramp.per_x + (ramp.first + y * ramp.per_y);
}

// A run of pixels in each of LANES rows, by the places of its first and last centres.
typedef struct {
    Floats left, right;
} Runs;

INLINE Runs whole_rows(Patch patch)
{
    return (Runs){each(0), each((float)patch.width - 1)};
}

// Keeps the part of the rows from `y` on where a ramp is from `low` to `high`.
INLINE Runs narrowed(Runs runs, Ramp ramp, int y, float low, float high)
{
    const float slightest = 1e-12f;
    float step = 1 / (fabsf(ramp.per_x) < slightest ? slightest : ramp.per_x);
    Floats start = ramp.first + to_floats(counting(y)) * ramp.per_y;
    Floats from = (low - start) * step, to = (high - start) * step;
    return (Runs){most(least(from, to), runs.left), least(most(from, to), runs.right)};
}

// The same runs as whole pixels, from `first` up to `end`.
typedef struct {
    Ints first, end;
} Spans;

INLINE Spans spans_of(Patch patch, Runs runs)
{
    float width = (float)patch.width;
    return (Spans){patch.width - to_ints(within(width - runs.left, 0, width)),
                   to_ints(within(runs.right + 1, 0, width))};
}

// ---- Shapes with an inside ----

// Gives the coverage of the pixels from (x, y) on.
typedef Floats Coverage(const void *shape, int x, int y);

// Paints up to LANES rows, from `y` on. Coverage is worked out only for what is in `outer` and not
// in `inner`, which is all covered or, in a hollow shape, all bare.
INLINE void paint_rows(Patch patch, Paint paint, int y, Spans outer, Spans inner, bool hollow,
                       Coverage *coverage, const void *shape)
{
    for (int i = 0; i < LANES && y < patch.height; i++, y++) {
        uint32_t *row = patch.pixels + y * patch.stride;
        int x = outer.first[i], end = outer.end[i], inner_end = inner.end[i];
        if (inner_end - inner.first[i] >= 2 * LANES) {
            for (; x < inner.first[i]; x += LANES) cover(row + x, paint, coverage(shape, x, y));
            int length = (inner_end - x) / LANES * LANES;
            if (hollow || is_solid(paint)) length = inner_end - x;
            if (!hollow && is_solid(paint))
                fill_row(row + x, length, paint.pixel);
            else if (!hollow)
                for (int at = 0; at < length; at += LANES)
                    weigh(row + x + at, paint, (Ints){0} + paint.weight);
            x += length;
        }
        for (; x < end; x += LANES) cover(row + x, paint, coverage(shape, x, y));
    }
}

// For a shape so narrow that looking for its inside would cost more than it saves.
INLINE void paint_all(Patch patch, Paint paint, Coverage *coverage, const void *shape)
{
    for (int x = 0; x < patch.width; x += LANES)
        for (int y = 0; y < patch.height; y++)
            cover(patch.pixels + y * patch.stride + x, paint, coverage(shape, x, y));
}

enum { NARROW = 3 * LANES };

#endif
