// Lines, with square or round ends, alone or as parts of a see-through stroke.

#ifndef SOFTWARE_LINES_H
#define SOFTWARE_LINES_H

#include "units/software/rectangles.h"

// In pixels of the surface.
typedef struct {
    Place from, to, way; // the way has a length of 1
    double pen;
    bool round;
    Box box; // which is all of it, if it is level or upright and has square ends; or else empty
} Line;

// Puts the sides of a level or upright line on whole pixels, and its ends too if they are square.
INLINE void make_crisp(Line *line, bool upright)
{
    line->pen = greater(nearest(line->pen), 1);
    double half = line->pen / 2;
    Box box =
        box_snapped((Box){lesser(line->from.x, line->to.x) - (upright ? half : 0),
                          lesser(line->from.y, line->to.y) - (upright ? 0 : half),
                          greater(line->from.x, line->to.x), greater(line->from.y, line->to.y)});
    if (upright)
        box.right = box.left + line->pen;
    else
        box.bottom = box.top + line->pen;
    if (!line->round) {
        line->box = box;
        line->from = (Place){box.left, box.top};
        line->to = (Place){box.right, box.bottom};
    }
    if (upright)
        line->from.x = line->to.x = box.left + half;
    else
        line->from.y = line->to.y = box.top + half;
}

INLINE Line line_of(const FrameDraw *draw, const Lens *lens)
{
    Line line = {lens_place(lens, draw->x, draw->y),
                 lens_place(lens, draw->line.x2, draw->line.y2),
                 {1, 0},
                 draw->line.pen * lens->scale.y,
                 draw->line.pen >= RULES_ROUND_PEN,
                 {0, 0, 0, 0}};
    bool upright = draw->x == draw->line.x2, level = draw->y == draw->line.y2;
    if (upright != level) make_crisp(&line, upright);
    double dx = line.to.x - line.from.x, dy = line.to.y - line.from.y;
    double length = sqrt(dx * dx + dy * dy), scale = 1 / length;
    if (length > 0) line.way = (Place){dx * scale, dy * scale};
    return line;
}

// A line, measured from a patch.
typedef struct {
    Ramp across, along; // `along` is 0 at the patch's first pixel
    float start, end;   // along it
    float reach, strength;
    bool round;
} Stroke;

INLINE Stroke stroke_of(Patch patch, const Line *line)
{
    Place way = line->way;
    return (Stroke){ramp_from(patch, line->from, way.y, -way.x),
                    {0, (float)way.x, (float)way.y},
                    -ramp_from(patch, line->from, way.x, way.y).first,
                    -ramp_from(patch, line->to, way.x, way.y).first,
                    (float)(greater(line->pen, 1) / 2 + 0.5),
                    (float)lesser(line->pen, 1),
                    line->round};
}

INLINE Floats stroke_coverage(const Stroke *stroke, bool round, Floats x, Floats y)
{
    Floats across = ramp_at(stroke->across, x, y), along = ramp_at(stroke->along, x, y);
    if (round) {
        Floats beyond = along - within(along, stroke->start, stroke->end);
        Floats distance = root(across * across + beyond * beyond);
        return within(stroke->reach - distance, 0, 1) * stroke->strength;
    }
    Floats coverage = within(stroke->reach - magnitude(across), 0, 1) * stroke->strength;
    return choose((along >= stroke->start) & (along < stroke->end), coverage, each(0));
}

typedef Floats LineCoverage(const Stroke *strokes, Paint paint, Floats x, Floats y);

INLINE Floats square_coverage(const Stroke *strokes, Paint paint, Floats x, Floats y)
{
    (void)paint;
    return stroke_coverage(strokes, false, x, y);
}

INLINE Floats round_coverage(const Stroke *strokes, Paint paint, Floats x, Floats y)
{
    (void)paint;
    return stroke_coverage(strokes, true, x, y);
}

// Of the first of three strokes, which adds only what the other two have not painted.
INLINE Floats joined_coverage(const Stroke *strokes, Paint paint, Floats x, Floats y)
{
    Floats earlier = most(stroke_coverage(&strokes[1], strokes->round, x, y),
                          stroke_coverage(&strokes[2], strokes->round, x, y));
    return most(stroke_coverage(strokes, strokes->round, x, y) - earlier, each(0)) /
           (1 - earlier * (GLOWING ? 0 : (float)paint.weight / 256));
}

enum { BAND_ROWS = 32 };

// Some rows of a patch, and the same number of pixels in each, which the processor can foresee.
typedef struct {
    int top, rows, width;
    int32_t starts[BAND_ROWS],
        offsets[BAND_ROWS]; // the first pixel's column, and its place in memory
} Band;

// Finding a column of weights before using any lets the processor work on many at once.
INLINE void paint_band(Patch patch, Paint paint, const Band *band, const Stroke *strokes,
                       LineCoverage *coverage)
{
    for (int x = 0; x < band->width; x += BLOCK_WIDTH) {
        Ints weights[BAND_ROWS / BLOCK_ROWS], columns = counting(0) % BLOCK_WIDTH + x;
        Floats down = to_floats(counting(0) / BLOCK_WIDTH + band->top);
        for (int y = 0; y < band->rows; y += BLOCK_ROWS, down += (float)BLOCK_ROWS) {
            Floats across = to_floats(by_block_row(band->starts + y) + columns);
            weights[y / BLOCK_ROWS] = weights_of(paint, coverage(strokes, paint, across, down));
        }
        for (int y = 0; y < band->rows; y += BLOCK_ROWS) {
            Pixels under = load_block(patch.pixels + x, band->offsets + y);
            store_block(patch.pixels + x, band->offsets + y,
                        weighed(under, paint, weights[y / BLOCK_ROWS]));
        }
    }
}

INLINE void paint_strokes(Patch patch, Paint paint, const Stroke *strokes, LineCoverage *coverage)
{
    Ramp across = strokes->across;
    float step = 1 / (float)greater(fabsf(across.per_x), 1e-6), half = strokes->reach * step;
    step = copysignf(step, -across.per_x);
    float first = across.first * step - half + 1, slope = across.per_y * step;
    Band band;
    band.width = whole_within(2 * half + 1, patch.width);
    for (band.top = 0; band.top < patch.height; band.top += BAND_ROWS) {
        band.rows = patch.height - band.top < BAND_ROWS ? patch.height - band.top : BAND_ROWS;
        for (int y = 0; y < band.rows; y += LANES) {
            // A block that has only one row in the patch has it twice.
            Floats down = least(to_floats(counting(band.top + y)), each((float)patch.height - 1));
            Ints starts =
                to_ints(within(first + down * slope, 0, (float)(patch.width - band.width)));
            Ints offsets = to_ints(down) * (int32_t)patch.stride + starts;
            memcpy(band.starts + y, &starts, sizeof starts);
            memcpy(band.offsets + y, &offsets, sizeof offsets);
        }
        paint_band(patch, paint, &band, strokes, coverage);
    }
}

// Where a line may paint. One that leaves by a side of the surface needs no rows beyond that.
INLINE Patch line_patch(const Surface *surface, const Line *line)
{
    double reach = greater(line->pen, 1) / 2 + 0.5;
    Place margin = {reach, reach};
    if (!line->round) margin = (Place){reach * fabs(line->way.y), reach * fabs(line->way.x)};
    Place left = line->way.x < 0 ? line->to : line->from;
    Place right = line->way.x < 0 ? line->from : line->to;
    double start = -reach, end = surface->width + reach;
    if (left.x < start && right.x > start) left.y += (start - left.x) * line->way.y / line->way.x;
    if (right.x > end && left.x < end) right.y -= (right.x - end) * line->way.y / line->way.x;
    return patch_under(surface, (Box){left.x - margin.x, lesser(left.y, right.y) - margin.y,
                                      right.x + margin.x, greater(left.y, right.y) + margin.y});
}

static void paint_line(const Surface *surface, const FrameDraw *draw, const Lens *lens,
                       RulesJoints joints)
{
    if (!(draw->line.pen > 0)) return;
    Line line = line_of(draw, lens);
    Paint paint = paint_of(draw->color);
    bool crisp = line.box.right > line.box.left;
    Patch patch = crisp ? patch_of(surface, line.box) : line_patch(surface, &line);
    if (patch_is_empty(patch)) return;
    if (joints.at_start || joints.at_end) {
        Line one = line_of(joints.at_start ? joints.at_start : joints.at_end, lens);
        Line other = line_of(joints.at_end ? joints.at_end : joints.at_start, lens);
        const Stroke strokes[] = {stroke_of(patch, &line), stroke_of(patch, &one),
                                  stroke_of(patch, &other)};
        paint_strokes(patch, paint, strokes, joined_coverage);
    } else if (line.round) {
        paint_strokes(patch, paint, (Stroke[]){stroke_of(patch, &line)}, round_coverage);
    } else if (crisp) {
        fill(patch, paint);
    } else {
        paint_strokes(patch, paint, (Stroke[]){stroke_of(patch, &line)}, square_coverage);
    }
}

#endif
