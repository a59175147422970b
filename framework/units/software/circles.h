// Discs and rings.

#ifndef SOFTWARE_CIRCLES_H
#define SOFTWARE_CIRCLES_H

#include "units/software/spans.h"

#define VAST_RADIUS 4096 // beyond it a float cannot tell where in a pixel the rim is

typedef struct {
    Place centre;               // from that of the patch's first pixel
    double radius, hole_radius; // at which coverage is a half
    float hole_weight;
} Ring;

INLINE Floats distances(const Ring *ring, int x, int y)
{
    Floats across = to_floats(counting(x)) - (float)ring->centre.x;
    float down = (float)y - (float)ring->centre.y;
    return root(across * across + down * down);
}

INLINE Floats disc_coverage(const void *shape, int x, int y)
{
    const Ring *ring = shape;
    return within((float)(ring->radius + 0.5) - distances(ring, x, y), 0, 1);
}

INLINE Floats ring_coverage(const void *shape, int x, int y)
{
    const Ring *ring = shape;
    Floats hole = within((float)(ring->hole_radius + 0.5) - distances(ring, x, y), 0, 1);
    return disc_coverage(ring, x, y) - hole * ring->hole_weight;
}

INLINE Floats vast_coverage(const void *shape, int x, int y)
{
    const Ring *ring = shape;
    Floats disc, hole;
    for (int i = 0; i < LANES; i++) {
        double across = x + i - ring->centre.x, down = y - ring->centre.y;
        double distance = sqrt(across * across + down * down);
        disc[i] = (float)(ring->radius + 0.5 - distance);
        hole[i] = (float)(ring->hole_radius + 0.5 - distance);
    }
    return within(disc, 0, 1) - within(hole, 0, 1) * ring->hole_weight;
}

// The pixels within `radius` of the centre, in the rows from `y` on.
INLINE Spans chords(Patch patch, const Ring *ring, double radius, int y)
{
    Runs runs;
    if (ring->radius > VAST_RADIUS) {
        for (int i = 0; i < LANES; i++) {
            double down = y + i - ring->centre.y;
            double half = sqrt(greater((radius - down) * (radius + down), 0));
            runs.left[i] = (float)(ring->centre.x - half);
            runs.right[i] = (float)(ring->centre.x + half);
        }
    } else {
        Floats down = to_floats(counting(y)) - (float)ring->centre.y;
        Floats half = root(most(((float)radius - down) * ((float)radius + down), each(0)));
        runs = (Runs){(float)ring->centre.x - half, (float)ring->centre.x + half};
    }
    return spans_of(patch, runs);
}

INLINE void paint_ring(Patch patch, Paint paint, const Ring *ring, Coverage *coverage)
{
    if (patch.width <= NARROW) {
        paint_all(patch, paint, coverage, ring);
        return;
    }
    bool hollow = ring->hole_weight > 0;
    double inside = (hollow ? ring->hole_radius : ring->radius) - 0.5;
    for (int y = 0; y < patch.height; y += LANES)
        paint_rows(patch, paint, y, chords(patch, ring, ring->radius + 0.5, y),
                   chords(patch, ring, inside, y), hollow, coverage, ring);
}

static void paint_circle(const Surface *surface, Place centre, double radius, double pen,
                         Paint paint)
{
    if (!(radius > 0)) return;
    double hole = pen > 0 ? greater(radius - pen, 0) : 0;
    radius = greater(radius, 0.5);
    double reach = radius + 0.5;
    Patch patch = patch_under(
        surface, (Box){centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach});
    if (patch_is_empty(patch)) return;
    Ring ring = {{centre.x - patch.left - 0.5, centre.y - patch.top - 0.5},
                 radius,
                 greater(hole, 0.5),
                 (float)lesser(4 * hole * hole, 1)};
    if (radius > VAST_RADIUS)
        paint_ring(patch, paint, &ring, vast_coverage);
    else if (hole > 0)
        paint_ring(patch, paint, &ring, ring_coverage);
    else
        paint_ring(patch, paint, &ring, disc_coverage);
}

#endif
