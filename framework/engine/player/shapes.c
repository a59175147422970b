// A smooth edge is a strip one pixel wide across which the coverage falls from 1 to 0. Small
// circles are cheaper as one quad, stamped from the atlas.

#include "engine/player/shapes.h"

#include <math.h>
#include <stddef.h>

#define PI 3.14159265358979323846
#define LARGEST_STAMPED_RADIUS 40
#define LARGEST_STACKED_RADIUS 1000
#define SAG 0.05 // how far a chord may stray from its arc

enum { PLACE_STEPS = 4, SIZE_STEPS = 8 }; // in a pixel, for stamped circles
enum { MOST_CHORDS = 1024 };

void shapes_rectangle(Batch *batch, Box box, double pen, Ink ink)
{
    if (box_is_empty(box)) return;
    Box out = shapes_snap(box);
    double rim = pen > 0 ? greater(nearest(pen), 1) : INFINITY;
    Box in = {out.left + rim, out.top + rim, out.right - rim, out.bottom - rim};
    if (box_is_empty(in)) {
        batch_fill(batch, out, ink);
        return;
    }
    batch_fill(batch, (Box){out.left, out.top, out.right, in.top}, ink);
    batch_fill(batch, (Box){out.left, in.top, in.left, in.bottom}, ink);
    batch_fill(batch, (Box){in.right, in.top, out.right, in.bottom}, ink);
    batch_fill(batch, (Box){out.left, in.bottom, out.right, out.bottom}, ink);
}

// ---- Strokes: a cross-section swept along a line or round a point ----

// Coverage is 0 at the first and last distance, and `peak` between the middle two.
typedef struct {
    double distances[4];
    double peak;
} Section;

// Where a section lies at one moment of the sweep.
typedef struct {
    Place origin, direction;
} Spoke;

// What is thinner than a pixel is drawn a pixel wide, and fainter.
static Section section_between(double near, double far)
{
    double middle = (near + far) / 2, half = greater(far - near, 1) / 2;
    return (Section){
        {middle - half - 0.5, middle - half + 0.5, middle + half - 0.5, middle + half + 0.5},
        lesser(far - near, 1)};
}

static Section section_from_center(double radius)
{
    return (Section){{0, 0, greater(radius - 0.5, 0), radius + 0.5}, lesser(2 * radius, 1)};
}

static Corner along(Spoke spoke, const Section *section, int i)
{
    return (Corner){spoke.origin.x + spoke.direction.x * section->distances[i],
                    spoke.origin.y + spoke.direction.y * section->distances[i],
                    i == 1 || i == 2 ? section->peak : 0};
}

static void sweep(Batch *batch, const Section *section, Spoke from, Spoke to, Ink ink)
{
    for (int i = 0; i < 3; i++) {
        if (section->distances[i] >= section->distances[i + 1]) continue;
        const Corner quad[] = {along(from, section, i), along(from, section, i + 1),
                               along(to, section, i + 1), along(to, section, i)};
        batch_quad(batch, quad, ink);
    }
}

static Place turned(Place direction, double angle)
{
    double c = cos(angle), s = sin(angle);
    return (Place){direction.x * c - direction.y * s, direction.x * s + direction.y * c};
}

// Turns by `angle`, and ends exactly on the direction `last` so that no crack is left.
static void sweep_arc(Batch *batch, const Section *section, Spoke first, double angle, Place last,
                      Ink ink)
{
    int chords = (int)lesser(angle * sqrt(section->distances[3] / (8 * SAG)) + 1, MOST_CHORDS);
    Spoke from = first;
    for (int i = 1; i <= chords; i++) {
        Spoke to = {first.origin, i < chords ? turned(first.direction, angle * i / chords) : last};
        sweep(batch, section, from, to, ink);
        from = to;
    }
}

// A picture of a stroke's cross-section, FINE texels to the pixel, with clear rows above and below.
enum { FINE = 16, STROKE_WIDTH = 512 };

static void paint_stroke(const void *subject, uint32_t *pixels, int width, int height)
{
    double pen = *(const double *)subject;
    for (int i = 0; i < width * height; i++) {
        double away = fabs(i % width + 0.5 - width / 2.0) / FINE;
        double part = greater(0, lesser(1, greater(pen, 1) / 2 + 0.5 - away)) * lesser(pen, 1);
        *pixels++ = i / width == height / 2 ? atlas_white((uint8_t)(part * 255 + 0.5)) : 0;
    }
}

// A short, thin line with square ends, as upright boxes that show its cross-section aslant.
static bool stack_line(Atlas *atlas, Place from, Place to, double length, double pen, Ink ink)
{
    enum { LONGEST = 100, THICKEST = 8, ROWS = 63 };
    static const char strokes = 0;
    if (!atlas->batch->driver.tuned || length > LONGEST || pen > THICKEST) return false;
    Place way = {(to.x - from.x) / length, (to.y - from.y) / length};
    double half = greater(pen, 1) / 2 + 0.5, wide = fabs(way.y) * half, tall = fabs(way.x) * half;
    Box bounds = {lesser(from.x, to.x) - wide, lesser(from.y, to.y) - tall,
                  greater(from.x, to.x) + wide, greater(from.y, to.y) + tall};
    pen = nearest(pen * FINE) / FINE;
    const AtlasSlot *slot = atlas_place(atlas, (AtlasKey){&strokes, (uint64_t)(pen * FINE)},
                                        STROKE_WIDTH, ROWS, paint_stroke, &pen);
    double u = slot->u + STROKE_WIDTH / 2.0, v = slot->v + (ROWS - 1) / 2.0;
    Mapping mapping = {0, way.y * FINE, -way.x * FINE, 0, way.x / length, way.y / length};
    mapping.u = u - mapping.u_x * from.x - mapping.u_y * from.y;
    mapping.v = v - mapping.v_x * from.x - mapping.v_y * from.y;
    Place margin = {STROKE_WIDTH / 2.0 - half * FINE, (ROWS - 1) / 2.0};
    return batch_stack(atlas->batch, bounds, &mapping,
                       (Box){u - half * FINE, v, u + half * FINE, v + 1}, margin.x, margin.y, ink);
}

void shapes_line(Atlas *atlas, Place from, Place to, double pen, bool round_ends, Ink ink)
{
    Batch *batch = atlas->batch;
    if (from.x == to.x || from.y == to.y) { // level or upright: crisp, on whole pixels
        pen = greater(nearest(pen), 1);
        Box box = {lesser(from.x, to.x), lesser(from.y, to.y), greater(from.x, to.x),
                   greater(from.y, to.y)};
        if (from.x == to.x) {
            box.left = nearest(from.x - pen / 2);
            box.right = box.left + pen;
            from.x = to.x = box.left + pen / 2;
        } else {
            box.top = nearest(from.y - pen / 2);
            box.bottom = box.top + pen;
            from.y = to.y = box.top + pen / 2;
        }
        if (!round_ends) {
            shapes_rectangle(batch, box, 0, ink);
            return;
        }
    }
    double dx = to.x - from.x, dy = to.y - from.y, length = sqrt(dx * dx + dy * dy);
    if (length == 0 || (!round_ends && stack_line(atlas, from, to, length, pen, ink))) return;
    Place left = {dy / length, -dx / length}, right = {-left.x, -left.y};
    Section section =
        round_ends ? section_from_center(pen / 2) : section_between(-pen / 2, pen / 2);
    sweep(batch, &section, (Spoke){from, left}, (Spoke){to, left}, ink);
    if (!round_ends) return;
    sweep_arc(batch, &section, (Spoke){to, left}, PI, right, ink);
    sweep(batch, &section, (Spoke){to, right}, (Spoke){from, right}, ink);
    sweep_arc(batch, &section, (Spoke){from, right}, PI, left, ink);
}

// ---- Circles ----

typedef struct {
    Place center;
    double radius, hole;
} Ring;

// The part of a pixel that a disc covers. Near enough for a disc smaller than the pixel too.
static double disc_coverage(double radius, double distance)
{
    double weight = radius < 0.5 ? 4 * radius * radius : 1;
    return weight * greater(0, lesser(1, greater(radius, 0.5) + 0.5 - distance));
}

static void paint_ring(const void *subject, uint32_t *pixels, int width, int height)
{
    const Ring *ring = subject;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            double dx = x + 0.5 - ring->center.x, dy = y + 0.5 - ring->center.y;
            double distance = sqrt(dx * dx + dy * dy);
            double part =
                disc_coverage(ring->radius, distance) - disc_coverage(ring->hole, distance);
            *pixels++ = atlas_white((uint8_t)(part * 255 + 0.5));
        }
    }
}

// A picture for each fraction of a pixel lets a slow circle glide.
static void stamp_ring(Atlas *atlas, Ring ring, Ink ink)
{
    static const char rings = 0;
    double radius = greater(nearest(ring.radius * SIZE_STEPS), SIZE_STEPS / 2);
    double rim = greater(nearest((ring.radius - ring.hole) * SIZE_STEPS), 1);
    double hole = ring.hole > 0 ? greater(radius - rim, 0) : 0;
    double x = nearest(ring.center.x * PLACE_STEPS) / PLACE_STEPS;
    double y = nearest(ring.center.y * PLACE_STEPS) / PLACE_STEPS;
    double reach = radius / SIZE_STEPS;
    Box box = {below(x - reach), below(y - reach), above(x + reach), above(y + reach)};
    ring = (Ring){{x - box.left, y - box.top}, reach, hole / SIZE_STEPS};
    uint64_t variant = (uint64_t)radius << 48 | (uint64_t)hole << 32 |
                       (uint64_t)(ring.center.x * PLACE_STEPS) << 16 |
                       (uint64_t)(ring.center.y * PLACE_STEPS);
    atlas_stamp(atlas, (AtlasKey){&rings, variant}, box, ink, paint_ring, &ring);
}

// Sweeps only the angle under which the centre sees the canvas, so any radius costs the same.
static void sweep_ring(Batch *batch, Ring ring, Ink ink)
{
    Box clip = batch->clip;
    double dx = (clip.left + clip.right) / 2 - ring.center.x;
    double dy = (clip.top + clip.bottom) / 2 - ring.center.y;
    double distance = hypot(dx, dy);
    double reach = hypot(clip.right - clip.left, clip.bottom - clip.top) / 2 + 2;
    ring.radius = lesser(ring.radius, distance + reach);
    if (ring.hole >= ring.radius) return;
    Section section = ring.hole >= 0.5 ? section_between(ring.hole, ring.radius)
                                       : section_from_center(ring.radius);
    Place first = {1, 0}, last = first;
    double angle = 2 * PI;
    if (distance > reach) {
        angle = 2 * asin(reach / distance);
        first = turned((Place){dx / distance, dy / distance}, -angle / 2);
        last = turned(first, angle);
    }
    sweep_arc(batch, &section, (Spoke){ring.center, first}, angle, last, ink);
}

// Solid on the left and clear on the right, FINE texels to the pixel.
static void paint_edge(const void *subject, uint32_t *pixels, int width, int height)
{
    (void)subject;
    for (int i = 0; i < width * height; i++) {
        double part = 0.5 - (i % width + 0.5 - width / 2.0) / FINE;
        pixels[i] = atlas_white((uint8_t)(greater(0, lesser(1, part)) * 255 + 0.5));
    }
}

// A quarter of a disc, described as if it were the right one: x leads out, and y along the rim.
typedef struct {
    Place center;
    double radius, sign;
    bool swapped; // x and y
} Quarter;

static Box quarter_box(const Quarter *quarter, Box box)
{
    if (quarter->sign < 0) box = (Box){-box.right, box.top, -box.left, box.bottom};
    return quarter->swapped ? (Box){box.top, box.left, box.bottom, box.right} : box;
}

// Draws the part within `area`: a box along each chord of the rim, and plain fills behind those.
static void stack_quarter(Batch *batch, const AtlasSlot *edge, const Quarter *quarter, Box area,
                          Ink ink)
{
    enum { LONGEST_CHORD = 12, DEEPEST = 14 }; // pixels; the edge's picture reaches 16 each way
    Place center = quarter->center;
    double radius = quarter->radius, outer = radius + 0.5;
    double chord = lesser(sqrt(16 * SAG * radius), LONGEST_CHORD);
    Box fill = {area.left, area.top, area.left, area.top};
    for (Box box = area; box.top < area.bottom; box.top = box.bottom) {
        double from = box.top - center.y,
               slant = sqrt(greater(1 - from * from / (outer * outer), 0.25));
        box.bottom = lesser(box.top + nearest(chord * slant), area.bottom);
        double to = box.bottom - center.y, middle = (from + to) / 2;
        Place out = {sqrt(greater(1 - middle * middle / (radius * radius), 0.1)), middle / radius};
        double span = (to - from) / out.x, reach = radius - span * span / (24 * radius);
        double x = center.x + (reach - out.y * middle) / out.x;
        double spread = (0.5 + fabs(out.y) * (to - from - 1) / 2) / out.x;
        double solid = greater(nearest(x - spread), area.left);
        box.right = nearest(x + spread);
        if (solid < fill.right || box.right - fill.right > DEEPEST) {
            batch_fill(batch, quarter_box(quarter, fill), ink);
            fill.top = box.top;
            fill.right =
                middle < 0 ? solid : greater(lesser(solid, box.right - DEEPEST), area.left);
        }
        fill.bottom = box.bottom;
        box.left = fill.right;
        Place step = {out.x * FINE * quarter->sign, out.y * FINE};
        double u =
            edge->u + STROKE_WIDTH / 2.0 - (out.x * center.x + out.y * center.y + reach) * FINE;
        Mapping mapping = {u,
                           quarter->swapped ? step.y : step.x,
                           quarter->swapped ? step.x : step.y,
                           edge->v + 0.5,
                           0,
                           0};
        batch_box(batch, quarter_box(quarter, box), &mapping, ink);
    }
    batch_fill(batch, quarter_box(quarter, fill), ink);
}

// A disc as upright boxes: the largest square inside it, and a quarter on each side of that.
static void stack_disc(Atlas *atlas, Place center, double radius, Ink ink)
{
    static const char edges = 0;
    const AtlasSlot *edge =
        atlas_place(atlas, (AtlasKey){&edges, 0}, STROKE_WIDTH, 1, paint_edge, NULL);
    double half = (radius - 1) * sqrt(0.5);
    Box in = {above(center.x - half), above(center.y - half), below(center.x + half),
              below(center.y + half)};
    batch_fill(atlas->batch, in, ink);
    double top = in.top - 4, bottom = in.bottom + 4; // these two take the corners as well
    stack_quarter(atlas->batch, edge, &(Quarter){center, radius, 1, false},
                  (Box){in.right, top, 0, bottom}, ink);
    stack_quarter(atlas->batch, edge, &(Quarter){{-center.x, center.y}, radius, -1, false},
                  (Box){-in.left, top, 0, bottom}, ink);
    stack_quarter(atlas->batch, edge, &(Quarter){{center.y, center.x}, radius, 1, true},
                  (Box){in.bottom, in.left, 0, in.right}, ink);
    stack_quarter(atlas->batch, edge, &(Quarter){{-center.y, center.x}, radius, -1, true},
                  (Box){-in.top, in.left, 0, in.right}, ink);
}

void shapes_circle(Atlas *atlas, Place center, double radius, double pen, Ink ink)
{
    Box bounds = {center.x - radius, center.y - radius, center.x + radius, center.y + radius};
    if (box_is_empty(box_overlap(bounds, atlas->batch->clip))) return;
    Ring ring = {center, radius, pen > 0 ? greater(radius - pen, 0) : 0};
    if (radius <= LARGEST_STAMPED_RADIUS)
        stamp_ring(atlas, ring, ink);
    else if (ring.hole == 0 && radius <= LARGEST_STACKED_RADIUS && atlas->batch->driver.tuned)
        stack_disc(atlas, center, radius, ink);
    else
        sweep_ring(atlas->batch, ring, ink);
}

// ---- Triangles ----

// Scaling a triangle about the centre of its inscribed circle moves every side by the same amount.
void shapes_triangle(Batch *batch, const Place corners[3], Ink ink)
{
    Place a = corners[0], b = corners[1], c = corners[2];
    double sides[] = {hypot(b.x - c.x, b.y - c.y), hypot(c.x - a.x, c.y - a.y),
                      hypot(a.x - b.x, a.y - b.y)};
    double perimeter = sides[0] + sides[1] + sides[2];
    double radius = fabs((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / perimeter;
    if (!(radius > 0.001)) return;
    Place center = {(a.x * sides[0] + b.x * sides[1] + c.x * sides[2]) / perimeter,
                    (a.y * sides[0] + b.y * sides[1] + c.y * sides[2]) / perimeter};

    // A solid triangle fades outside its edges, so that two of them join without a seam.
    double inset = ink.alpha == 255 ? 0 : lesser(radius, 0.5);
    double shrink = -inset / radius, grow = (1 - inset) / radius;
    Corner in[3], out[3];
    for (int i = 0; i < 3; i++) {
        Place p = corners[i], away = {p.x - center.x, p.y - center.y};
        in[i] = (Corner){p.x + away.x * shrink, p.y + away.y * shrink, lesser(2 * radius, 1)};
        out[i] = (Corner){p.x + away.x * grow, p.y + away.y * grow, 0};
    }

    // The faded edges of a sharp corner meet far beyond it.
    Box canvas = batch->clip;
    batch->clip = box_overlap(canvas, (Box){nearest(lesser(a.x, lesser(b.x, c.x))),
                                            nearest(lesser(a.y, lesser(b.y, c.y))),
                                            nearest(greater(a.x, greater(b.x, c.x))),
                                            nearest(greater(a.y, greater(b.y, c.y)))});
    if (!box_is_empty(batch->clip)) {
        batch_quad(batch, (Corner[]){in[0], in[1], in[2], in[2]}, ink);
        for (int i = 0, j = 2; i < 3; j = i++)
            batch_quad(batch, (Corner[]){in[i], out[i], out[j], in[j]}, ink);
    }
    batch->clip = canvas;
}
