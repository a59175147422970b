// A polygon's outline becomes lines. Any other figure becomes a path of straight edges, fine enough
// for its size in pixels, and that is filled.

#include "units/paint/figures.h"

#include "units/paint/path.h"

#define FULL_TURN 6.283185307179586

// Only their memory outlasts a call.
static Path path;
static PathDraws parts;

// From one angle to another. A corner is a little outside the curve, and the middle of an edge as
// much inside: about a fortieth of a pixel.
static void add_curve(Place centre, Place radius, double from, double sweep)
{
    enum { FEWEST_EDGES = 12, MOST_EDGES = 4096 };
    double per_turn = greater(10 * sqrt(greater(radius.x, radius.y)), FEWEST_EDGES);
    int edges = (int)lesser(ceil(per_turn * fabs(sweep) / FULL_TURN), MOST_EDGES);
    double step = sweep / edges, cosine = cos(step), sine = sin(step), out = 1 + step * step / 12;
    Place way = {cos(from) * out, sin(from) * out};
    for (int i = 0; i <= edges; i++) {
        path_go(&path, (Place){centre.x + way.x * radius.x, centre.y + way.y * radius.y});
        way = (Place){way.x * cosine - way.y * sine, way.x * sine + way.y * cosine};
    }
}

// Out along the rim, and back along the inner edge or through the centre.
static void add_band(Place centre, Place radius, double pen, double from, double sweep)
{
    if (radius.x <= 0 || radius.y <= 0 || sweep <= 0) return;
    add_curve(centre, radius, from, sweep);
    if (pen > 0 && pen < lesser(radius.x, radius.y))
        add_curve(centre, (Place){radius.x - pen, radius.y - pen}, from + sweep, -sweep);
    else if (sweep < FULL_TURN)
        path_go(&path, centre);
}

static void add_path(const FrameOutput *frame, const FrameDraw *draw, const Lens *lens)
{
    Place centre = lens_place(lens, draw->x, draw->y);
    double scale = lens->scale.y;
    if (draw->kind == FRAME_ELLIPSE) {
        add_band(centre, (Place){draw->ellipse.radius_x * scale, draw->ellipse.radius_y * scale},
                 draw->ellipse.pen * scale, 0, FULL_TURN);
    } else if (draw->kind == FRAME_ARC) {
        add_band(centre, (Place){draw->arc.radius * scale, draw->arc.radius * scale},
                 draw->arc.pen * scale, draw->arc.angle, lesser(draw->arc.sweep, FULL_TURN));
    } else {
        const FrameCorner *corners = frame->corners.items + draw->polygon.first;
        for (uint32_t i = 0; i < draw->polygon.count; i++)
            path_go(&path, lens_place(lens, corners[i].x, corners[i].y));
    }
}

static void add_sides(const FrameOutput *frame, const FrameDraw *draw)
{
    const FrameCorner *corners = frame->corners.items + draw->polygon.first;
    uint32_t count = draw->polygon.count;
    for (uint32_t i = 0; i < (count == 2 ? 1 : count); i++) {
        FrameCorner from = corners[i], to = corners[(i + 1) % count];
        *FRAME_APPEND(parts, 1) = (FrameDraw){FRAME_LINE, draw->color, from.x, from.y,
                                              .line = {to.x, to.y, draw->polygon.pen}};
    }
}

FrameParts figures_parts(const FrameOutput *frame, const FrameDraw *draw, const Lens *lens,
                         int width, int height)
{
    parts.count = 0;
    if (draw->kind == FRAME_POLYGON && draw->polygon.pen > 0) {
        add_sides(frame, draw);
    } else {
        add_path(frame, draw, lens);
        path_fill(&path, width, height, draw->color, &parts);
    }
    return (FrameParts){parts.items, parts.count};
}
