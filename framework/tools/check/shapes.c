// The shapes of check.h: draws as a check sees them.

#include "tools/check/shapes.h"

#include "engine/assets/measure.h"
#include "tools/check/trial.h"

#include <string.h>

static const TKind kinds_of_draws[FRAME_KIND_COUNT] = {
    [FRAME_POINT] = Points,   [FRAME_LINE] = Lines,         [FRAME_RECTANGLE] = Rectangles,
    [FRAME_CIRCLE] = Circles, [FRAME_TRIANGLE] = Triangles, [FRAME_TEXT] = Texts,
    [FRAME_SPRITE] = Sprites, [FRAME_POLYGON] = Polygons,   [FRAME_ELLIPSE] = Ellipses,
    [FRAME_ARC] = Arcs,
};

static Real spread(Real a, Real b, Real c)
{
    return Max(a, Max(b, c)) - Min(a, Min(b, c));
}

static void measure_line(TShape *shape, const FrameDraw *draw)
{
    shape->x1 = draw->x, shape->y1 = draw->y;
    shape->x2 = draw->line.x2, shape->y2 = draw->line.y2;
    shape->x = (shape->x1 + shape->x2) / 2, shape->y = (shape->y1 + shape->y2) / 2;
    shape->width = fabs(shape->x2 - shape->x1), shape->height = fabs(shape->y2 - shape->y1);
    if (draw->line.pen == 0) shape->opacity = 0;
}

static void measure_triangle(TShape *shape, const FrameDraw *draw)
{
    shape->x1 = draw->x, shape->y1 = draw->y;
    shape->x2 = draw->triangle.x2, shape->y2 = draw->triangle.y2;
    shape->x3 = draw->triangle.x3, shape->y3 = draw->triangle.y3;
    shape->x = (shape->x1 + shape->x2 + shape->x3) / 3;
    shape->y = (shape->y1 + shape->y2 + shape->y3) / 3;
    shape->width = spread(shape->x1, shape->x2, shape->x3);
    shape->height = spread(shape->y1, shape->y2, shape->y3);
}

static void measure_sprite(TShape *shape, const FrameOutput *output, const FrameDraw *draw)
{
    const FrameFile *file = &output->files.items[draw->sprite.file];
    shape->file = frame_string(output, file->name);
    shape->frame = draw->sprite.frame;
    shape->angle = draw->sprite.angle;
    shape->flipX = draw->sprite.scale_x < 0, shape->flipY = draw->sprite.scale_y < 0;
    shape->width = file->width * Abs(draw->sprite.scale_x);
    shape->height = file->height * Abs(draw->sprite.scale_y);
}

static void measure_polygon(TShape *shape, const FrameOutput *output, const FrameDraw *draw)
{
    const FrameCorner *corners = output->corners.items + draw->polygon.first;
    FrameCorner low = *corners, high = low;
    Real *const first[][2] = {
        {&shape->x1, &shape->y1}, {&shape->x2, &shape->y2}, {&shape->x3, &shape->y3}};
    for (uint32_t i = 0; i < draw->polygon.count; i++) {
        if (i < 3) *first[i][0] = corners[i].x, *first[i][1] = corners[i].y;
        low = (FrameCorner){fminf(low.x, corners[i].x), fminf(low.y, corners[i].y)};
        high = (FrameCorner){fmaxf(high.x, corners[i].x), fmaxf(high.y, corners[i].y)};
    }
    shape->width = (Real)high.x - low.x, shape->height = (Real)high.y - low.y;
    shape->x = low.x + shape->width / 2, shape->y = low.y + shape->height / 2;
    shape->corners = (Integer)draw->polygon.count;
    shape->outline = draw->polygon.pen > 0;
}

static void measure(TShape *shape, const FrameOutput *output, const FrameDraw *draw)
{
    switch ((FrameKind)draw->kind) {
    case FRAME_POINT: shape->width = shape->height = draw->point.pen; break;
    case FRAME_LINE: measure_line(shape, draw); break;
    case FRAME_TRIANGLE: measure_triangle(shape, draw); break;
    case FRAME_CIRCLE:
        shape->width = shape->height = 2.0 * draw->circle.radius;
        shape->outline = draw->circle.pen > 0;
        break;
    case FRAME_RECTANGLE:
        shape->width = draw->rectangle.width, shape->height = draw->rectangle.height;
        shape->x += shape->width / 2, shape->y += shape->height / 2;
        shape->outline = draw->rectangle.pen > 0;
        break;
    case FRAME_TEXT:
        shape->height = draw->text.size;
        shape->text = frame_string(output, draw->text.string);
        break;
    case FRAME_SPRITE: measure_sprite(shape, output, draw); break;
    case FRAME_POLYGON: measure_polygon(shape, output, draw); break;
    case FRAME_ELLIPSE:
        shape->width = 2.0 * draw->ellipse.radius_x, shape->height = 2.0 * draw->ellipse.radius_y;
        shape->outline = draw->ellipse.pen > 0;
        break;
    case FRAME_ARC:
        shape->width = shape->height = 2.0 * draw->arc.radius;
        shape->angle = draw->arc.angle, shape->sweep = draw->arc.sweep;
        shape->outline = draw->arc.pen > 0;
        break;
    case FRAME_KIND_COUNT: break;
    }
    shape->radius = Max(shape->width, shape->height) / 2;
}

static FrameView view_of(const FrameOutput *output, uint32_t index)
{
    uint32_t low = 0;
    for (uint32_t high = output->views.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (output->views.items[middle].first <= index)
            low = middle + 1;
        else
            high = middle;
    }
    return frame_view(output, low);
}

static Boolean on_screen(const TShape *shape, FrameView view, const FrameOutput *output,
                         const FrameDraw *draw)
{
    Real left = shape->x - shape->width / 2, top = shape->y - shape->height / 2;
    Real width = shape->width;
    if (shape->kind == Triangles) {
        left = Min(shape->x1, Min(shape->x2, shape->x3));
        top = Min(shape->y1, Min(shape->y2, shape->y3));
    }
    if (shape->kind == Sprites && shape->angle == 0) {
        const FrameFile *file = &output->files.items[draw->sprite.file];
        left = shape->x - file->origin_x * draw->sprite.scale_x - (shape->flipX ? width : 0);
        top = shape->y - file->origin_y * draw->sprite.scale_y - (shape->flipY ? shape->height : 0);
    }
    if (shape->kind == Texts) {
        width = measure_text(shape->text, measure_typeface_of(output, draw)) * shape->height;
        left = shape->x - width * draw->text.align / 2;
        top = shape->y;
    }
    Real across = output->width / 2.0 / view.zoom, down = output->height / 2.0 / view.zoom;
    return left <= view.x + across && left + width >= view.x - across && top <= view.y + down &&
           top + shape->height >= view.y - down;
}

Real ColorDistance(TColor a, TColor b)
{
    Real sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += Sqr(((Real)(a >> shift & 255) - (b >> shift & 255)) / 255);
    return sqrt(sum / 3);
}

Integer ShapeCount(Integer frame)
{
    Integer earlier;
    trial_earlier_draws(frame, &earlier);
    return earlier + (Integer)(trial_frame(frame)->draws.count + trial_frame(frame)->solids.count);
}

// The index that it gives may be past the record's flat draws, and is then a solid's.
static TrialDraw draw_at(Integer frame, Integer index)
{
    Integer count;
    const TrialDraw *earlier = trial_earlier_draws(frame, &count);
    return index < count ? earlier[index]
                         : (TrialDraw){trial_frame(frame), (uint32_t)(index - count)};
}

// Something in the background's colour still shows where it lies on another shape.
static Boolean lies_on_another(Integer frame, const TShape *shape)
{
    enum { MOST_LOOKED_AT = 200 };
    for (Integer i = shape->index - 1; i >= 0 && i >= shape->index - MOST_LOOKED_AT; i--) {
        TrialDraw at = draw_at(frame, i);
        const FrameDraw *draw = &at.output->draws.items[at.index];
        TShape under = {.x = draw->x, .y = draw->y};
        measure(&under, at.output, draw);
        // An edge counts, or a shape would vanish on the seam between two stripes of a sky.
        if ((draw->color & 0xFFFFFF) != Background(frame) && !under.outline &&
            draw->kind != FRAME_LINE && fabs(under.x - shape->x) < under.width * 0.5001 &&
            fabs(under.y - shape->y) < under.height * 0.5001)
            return true;
    }
    return false;
}

static TShape flat_shape(Integer frame, Integer index, TrialDraw at)
{
    const FrameOutput *output = at.output;
    const FrameDraw *draw = &output->draws.items[at.index];
    FrameView view = view_of(output, at.index);
    TShape shape = {.kind = kinds_of_draws[draw->kind],
                    .index = index,
                    .x = draw->x,
                    .y = draw->y,
                    .color = draw->color & 0xFFFFFF,
                    .opacity = 1 - (draw->color >> 24) / 255.0,
                    .text = "",
                    .file = "",
                    .kept = view.manner & FRAME_KEPT,
                    .glowing = view.manner & FRAME_GLOWING};
    measure(&shape, output, draw);
    shape.screenX = (shape.x - view.x) * view.zoom + output->width / 2.0;
    shape.screenY = (shape.y - view.y) * view.zoom + output->height / 2.0;
    Boolean is_thin =
        shape.kind == Lines || shape.kind == Texts || (shape.corners && shape.outline);
    Boolean has_size = is_thin ? shape.radius > 0 : shape.width > 0 && shape.height > 0;
    if (shape.kind == Arcs && shape.sweep == 0) has_size = false;
    Boolean stands_out = shape.glowing
                             ? shape.color != Black
                             : shape.color != Background(frame) || shape.kind == Sprites ||
                                   lies_on_another(frame, &shape);
    shape.visible =
        has_size && shape.opacity > 0 && stands_out && on_screen(&shape, view, output, draw);
    return shape;
}

TShape shape_if(Integer frame, Integer index, ShapeFilter filter)
{
    TrialDraw at = draw_at(frame, index);
    const FrameOutput *output = at.output;
    if (at.index >= output->draws.count) {
        TShape solid = solid_if(output, (Integer)at.index, filter);
        if (solid.kind != NoShape) solid.index = index;
        return solid;
    }
    const FrameDraw *draw = &output->draws.items[at.index];
    if (!(filter.kinds & (Integer)kinds_of_draws[draw->kind])) return NO_SHAPE;
    if (filter.file &&
        strcmp(filter.file, frame_string(output, output->files.items[draw->sprite.file].name)) != 0)
        return NO_SHAPE;
    return flat_shape(frame, index, at);
}

TShape ShapeAt(Integer frame, Integer index)
{
    if (index < 0 || index >= ShapeCount(frame))
        trial_misuse("frame %d has no shape %d: it has %d.", frame, index, ShapeCount(frame));
    return shape_if(frame, index, (ShapeFilter){AnyKind, NULL});
}

static Integer count_visible(Integer frame, ShapeFilter filter)
{
    Integer count = 0;
    for (Integer i = 0; i < ShapeCount(frame); i++) count += shape_if(frame, i, filter).visible;
    return count;
}

static TShape nearest_visible(Integer frame, ShapeFilter filter, Real x, Real y)
{
    TShape nearest = NO_SHAPE;
    Real least = INFINITY;
    for (Integer i = 0; i < ShapeCount(frame); i++) {
        TShape shape = shape_if(frame, i, filter);
        if (shape.visible && Distance(x, y, shape.x, shape.y) < least) {
            least = Distance(x, y, shape.x, shape.y);
            nearest = shape;
        }
    }
    return nearest;
}

Integer CountVisible(Integer frame, Integer kinds)
{
    return count_visible(frame, (ShapeFilter){kinds, NULL});
}

Integer CountSprites(Integer frame, String file)
{
    return count_visible(frame, (ShapeFilter){PICTURED, file});
}

TShape Nearest(Integer frame, Integer kinds, Real x, Real y)
{
    return nearest_visible(frame, (ShapeFilter){kinds, NULL}, x, y);
}

TShape NearestSprite(Integer frame, String file, Real x, Real y)
{
    return nearest_visible(frame, (ShapeFilter){PICTURED, file}, x, y);
}

TShape PulkaNextShape(Integer frame, Integer kinds, String file, Integer index)
{
    for (; index < ShapeCount(frame); index++) {
        TShape shape = shape_if(frame, index, (ShapeFilter){file ? PICTURED : kinds, file});
        if (shape.kind != NoShape) return shape;
    }
    return NO_SHAPE;
}

TShape MainSprite(Integer frame, String file)
{
    const Real middle = trial_frame(frame)->height / 2.0;
    TShape best = NO_SHAPE;
    ForEachSprite (shape, frame, file) {
        bool nearer =
            best.kind == NoShape || fabs(shape.screenY - middle) < fabs(best.screenY - middle);
        if (shape.opacity > 0.9 && nearer) best = shape;
    }
    return best;
}

Real DistanceTo(TShape shape, Real x, Real y)
{
    return Distance(shape.x, shape.y, x, y);
}

Real Between(TShape a, TShape b)
{
    return DistanceTo(a, b.x, b.y);
}

Real Bearing(TShape from, TShape to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

Real TurnBetween(Real from, Real to)
{
    return remainder(to - from, 2 * Pi);
}
