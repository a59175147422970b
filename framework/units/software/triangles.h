// Solid and see-through triangles. Each kind has its own way to meet another without a seam.

#ifndef SOFTWARE_TRIANGLES_H
#define SOFTWARE_TRIANGLES_H

#include "units/software/rectangles.h"

typedef struct {
    Ramp sides[3];    // the distance inside each
    Place corners[3]; // clockwise, from the patch's corner
    float strength;
    int width;             // of the patch
    float fading, opacity; // of a see-through one: fading is log(1 - opacity)
} Triangle;

INLINE Floats solid_coverage(const void *shape, int x, int y)
{
    const Triangle *triangle = shape;
    Floats at = to_floats(counting(x)), row = each((float)y);
    Floats depth =
        least(least(ramp_at(triangle->sides[0], at, row), ramp_at(triangle->sides[1], at, row)),
              ramp_at(triangle->sides[2], at, row));
    Floats coverage = within(1 + depth, 0, 1) * triangle->strength;
    return choose(counting(x) < triangle->width, coverage, each(0));
}

// The area of each pixel that lies to the right of a side; negative if the side leads down.
INLINE Floats area_beside(Place from, Place to, int x, int y)
{
    double start = lesser(greater(from.y, y), y + 1), end = lesser(greater(to.y, y), y + 1);
    if (start == end) return each(0);
    double slope = (to.x - from.x) / (to.y - from.y);
    double one = from.x + (start - from.y) * slope, other = from.x + (end - from.y) * slope;
    float run = (float)greater(fabs(other - one), 1e-4);
    Floats room = to_floats(counting(x + 1)) - (float)lesser(one, other);
    Floats passed = within(room - 1, 0, run), reached = within(room, 0, run);
    return (passed + (reached - passed) * (room - (passed + reached) / 2)) *
           ((float)(start - end) / run);
}

// For powers from -6 to 0, to within a thousandth.
INLINE Floats exponential(Floats power)
{
    Floats t = power / 8, value = 1 + t * (1 + t * (0.5f + t * (1 / 6.0f + t * (1 / 24.0f))));
    for (int i = 0; i < 3; i++) value *= value;
    return value;
}

INLINE Floats see_through_coverage(const void *shape, int x, int y)
{
    const Triangle *triangle = shape;
    const Place *corners = triangle->corners;
    Floats area = area_beside(corners[0], corners[1], x, y) +
                  area_beside(corners[1], corners[2], x, y) +
                  area_beside(corners[2], corners[0], x, y);
    if (GLOWING) return within(area, 0, 1);
    return (1 - exponential(within(area, 0, 1) * triangle->fading)) * (1 / triangle->opacity);
}

// The pixels that are at least `depth` inside, in the rows from `y` on.
INLINE Spans triangle_spans(Patch patch, const Triangle *triangle, float depth, int y)
{
    Runs runs = whole_rows(patch);
    for (int i = 0; i < 3; i++) runs = narrowed(runs, triangle->sides[i], y, depth, INFINITY);
    return spans_of(patch, runs);
}

// Coverage is full from `depth` inside its sides.
INLINE void paint_sides(Patch patch, Paint paint, const Triangle *triangle, float depth,
                        Coverage *coverage)
{
    if (patch.width <= NARROW) {
        paint_all(patch, paint, coverage, triangle);
        return;
    }
    if (triangle->strength < 1) depth = 1; // it has no such part
    for (int y = 0; y < patch.height; y += LANES)
        paint_rows(patch, paint, y, triangle_spans(patch, triangle, -1, y),
                   triangle_spans(patch, triangle, depth, y), false, coverage, triangle);
}

static void paint_triangle(const Surface *surface, const FrameDraw *draw, const Lens *lens)
{
    Place a = lens_place(lens, draw->x, draw->y);
    Place b = lens_place(lens, draw->triangle.x2, draw->triangle.y2);
    Place c = lens_place(lens, draw->triangle.x3, draw->triangle.y3);
    double twice_area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x), perimeter = 0;
    if (!(fabs(twice_area) > 0)) return;
    const Place corners[] = {a, twice_area > 0 ? b : c, twice_area > 0 ? c : b, a};
    Box box = {lesser(a.x, lesser(b.x, c.x)), lesser(a.y, lesser(b.y, c.y)),
               greater(a.x, greater(b.x, c.x)), greater(a.y, greater(b.y, c.y))};
    Paint paint = paint_of(draw->color);
    Patch patch = is_solid(paint)
                      ? patch_snapped(surface, box)
                      : patch_of(surface, (Box){box.left, box.top, box.right + 1, box.bottom + 1});
    if (patch_is_empty(patch)) return;

    Triangle triangle;
    triangle.width = patch.width;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        double dx = corners[i + 1].x - corners[i].x, dy = corners[i + 1].y - corners[i].y;
        double length = sqrt(dx * dx + dy * dy), scale = 1 / length;
        triangle.sides[i] = ramp_from(patch, corners[i], -dy * scale, dx * scale);
        triangle.corners[i] = (Place){corners[i].x - patch.left, corners[i].y - patch.top};
        perimeter += length;
    }
    triangle.strength = (float)lesser(2 * fabs(twice_area) / perimeter, 1);
    if (is_solid(paint)) {
        paint_sides(patch, paint, &triangle, 0, solid_coverage);
        return;
    }
    triangle.opacity = (float)paint.weight / 256;
    triangle.fading = logf(1 - triangle.opacity);
    paint_sides(patch, paint, &triangle, 0.71f, see_through_coverage);
}

#endif
