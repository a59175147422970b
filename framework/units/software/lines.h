// Lines, with square or round ends, alone or as parts of a see-through stroke.

#ifndef SOFTWARE_LINES_H
#define SOFTWARE_LINES_H

#include "units/software/rectangles.h"

// In pixels of the surface.
typedef struct {
    Place from, to;
    double pen;
    bool round, crisp;
} Line;

INLINE Line line_of(const FrameDraw *draw, const Lens *lens)
{
    Line line = {lens_place(lens, draw->x, draw->y), lens_place(lens, draw->line.x2, draw->line.y2),
                 draw->line.pen * lens->scale.y, draw->line.pen >= RULES_ROUND_PEN, false};
    bool upright = draw->x == draw->line.x2, level = draw->y == draw->line.y2;
    if (upright == level) return line;

    line.crisp = true;
    line.pen = greater(nearest(line.pen), 1);
    double half = line.pen / 2;
    Box box = box_snapped((Box){lesser(line.from.x, line.to.x) - (upright ? half : 0),
                                lesser(line.from.y, line.to.y) - (level ? half : 0),
                                greater(line.from.x, line.to.x), greater(line.from.y, line.to.y)});
    if (!line.round)
        line.from = (Place){box.left, box.top}, line.to = (Place){box.right, box.bottom};
    if (upright) line.from.x = line.to.x = box.left + half;
    if (level) line.from.y = line.to.y = box.top + half;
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
    double dx = line->to.x - line->from.x, dy = line->to.y - line->from.y;
    double length = sqrt(dx * dx + dy * dy), scale = 1 / length;
    Place way = length > 0 ? (Place){dx * scale, dy * scale} : (Place){1, 0};
    return (Stroke){ramp_from(patch, line->from, way.y, -way.x),
                    {0, (float)way.x, (float)way.y},
                    -ramp_from(patch, line->from, way.x, way.y).first,
                    -ramp_from(patch, line->to, way.x, way.y).first,
                    (float)(greater(line->pen, 1) / 2 + 0.5),
                    (float)lesser(line->pen, 1),
                    line->round};
}

INLINE Floats stroke_coverage(const Stroke *stroke, bool round, Floats x, float y)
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

typedef Floats LineCoverage(const Stroke *strokes, Paint paint, Floats x, float y);

INLINE Floats square_coverage(const Stroke *strokes, Paint paint, Floats x, float y)
{
    (void)paint;
    return stroke_coverage(strokes, false, x, y);
}

INLINE Floats round_coverage(const Stroke *strokes, Paint paint, Floats x, float y)
{
    (void)paint;
    return stroke_coverage(strokes, true, x, y);
}

// Of the first of three strokes, which adds only what the other two have not painted.
INLINE Floats joined_coverage(const Stroke *strokes, Paint paint, Floats x, float y)
{
    Floats earlier = most(stroke_coverage(&strokes[1], strokes->round, x, y),
                          stroke_coverage(&strokes[2], strokes->round, x, y));
    return most(stroke_coverage(strokes, strokes->round, x, y) - earlier, each(0)) /
           (1 - earlier * ((float)paint.weight / 256));
}

// Every row has as many pixels painted as the widest needs, which the processor can foresee.
INLINE void paint_strokes(Patch patch, Paint paint, const Stroke *strokes, LineCoverage *coverage)
{
    Ramp across = strokes->across;
    float step = 1 / (float)greater(fabsf(across.per_x), 1e-6), half = strokes->reach * step;
    if (across.per_x > 0) step = -step;
    int width = whole_within(2 * half + 1, patch.width);
    float first = across.first * step - half + 1, slope = across.per_y * step;
    for (int y = 0; y < patch.height; y++) {
        float left = first + (float)y * slope;
        if (left + 2 * half < 0 || left > (float)patch.width + 1) continue;
        int start = whole_within(left, patch.width - width);
        uint32_t *row = patch.pixels + y * patch.stride;
        for (int x = start; x < start + width; x += LANES)
            cover(row + x, paint, coverage(strokes, paint, to_floats(counting(x)), (float)y));
    }
}

static void paint_line(const Surface *surface, const FrameDraw *draw, const Lens *lens,
                       RulesJoints joints)
{
    if (!(draw->line.pen > 0)) return;
    Line line = line_of(draw, lens);
    Paint paint = paint_of(draw->color);
    double reach = greater(line.pen, 1) / 2 + (line.crisp && !line.round ? 0 : 0.5);
    Place margin = {reach, reach};
    if (line.crisp && !line.round) *(line.from.x == line.to.x ? &margin.y : &margin.x) = 0;
    Patch patch = patch_under(surface, (Box){lesser(line.from.x, line.to.x) - margin.x,
                                             lesser(line.from.y, line.to.y) - margin.y,
                                             greater(line.from.x, line.to.x) + margin.x,
                                             greater(line.from.y, line.to.y) + margin.y});
    if (patch_is_empty(patch)) return;
    if (joints.at_start || joints.at_end) {
        Line one = line_of(joints.at_start ? joints.at_start : joints.at_end, lens);
        Line other = line_of(joints.at_end ? joints.at_end : joints.at_start, lens);
        const Stroke strokes[] = {stroke_of(patch, &line), stroke_of(patch, &one),
                                  stroke_of(patch, &other)};
        paint_strokes(patch, paint, strokes, joined_coverage);
    } else if (line.round) {
        paint_strokes(patch, paint, (Stroke[]){stroke_of(patch, &line)}, round_coverage);
    } else if (line.crisp) {
        fill(patch, paint);
    } else {
        paint_strokes(patch, paint, (Stroke[]){stroke_of(patch, &line)}, square_coverage);
    }
}

#endif
