// The calls of pulka/paint.h, which only add to the output record.

#include "engine/api/core.h"

#include <pulka/paint.h>
#include <string.h>

static void set_manner(uint32_t manner, bool wanted)
{
    uint32_t others = core_view().manner & ~manner;
    core_set_manner(wanted ? others | manner : others);
}

void KeepPicture(Boolean keep)
{
    set_manner(FRAME_KEPT, keep);
}

void SetGlow(Boolean glow)
{
    set_manner(FRAME_GLOWING, glow);
}

void SetScreenSize(Integer width, Integer height)
{
    if (!core_in_setup())
        core_fail("SetScreenSize belongs in Setup: a game has one size of screen.");
    if (core_output()->draws.count > 0)
        core_fail("SetScreenSize comes first in Setup, before anything is drawn.");
    if (Min(width, height) < FRAME_SHORTEST_SIDE || Max(width, height) > FRAME_LONGEST_SIDE)
        core_fail("the screen cannot be %d by %d. Each side is from %d to %d pixels, and the "
                  "screen grows with the window: 960 by 540 is a wide one.",
                  width, height, FRAME_SHORTEST_SIDE, FRAME_LONGEST_SIDE);
    core_set_screen((uint32_t)width, (uint32_t)height);
}

// ---- Shapes ----

// A point is quicker to paint, but only a square grows rightly with a camera's zoom.
void DrawPixel(Real x, Real y, TColor color)
{
    float left = floorf(CORE_NUMBER(x)), top = floorf(CORE_NUMBER(y));
    if (core_view().zoom == 1)
        core_add_draw(FRAME_POINT, color, left, top)->point.pen = 1;
    else
        DrawRectangle(left, top, 1, 1, color);
}

// A radius may be negative, as a rectangle's width may: the mouse can drag one out in any
// direction.
static void add_ellipse(float x, float y, float radius_x, float radius_y, float pen, TColor color)
{
    FrameDraw *draw = core_add_draw(FRAME_ELLIPSE, color, x, y);
    draw->ellipse.radius_x = fabsf(radius_x);
    draw->ellipse.radius_y = fabsf(radius_y);
    draw->ellipse.pen = pen;
}

void DrawEllipse(Real x, Real y, Real radiusX, Real radiusY, TColor color)
{
    add_ellipse(CORE_NUMBER(x), CORE_NUMBER(y), CORE_NUMBER(radiusX), CORE_NUMBER(radiusY), 0,
                color);
}

void DrawEllipseOutline(Real x, Real y, Real radiusX, Real radiusY, TColor color)
{
    if (core_pen() == 0) return;
    add_ellipse(CORE_NUMBER(x), CORE_NUMBER(y), CORE_NUMBER(radiusX), CORE_NUMBER(radiusY),
                core_pen(), color);
}

// An angle that grows in every frame is brought back to the first turn while it is still exact.
static void add_arc(const char *procedure, Real x, Real y, Real radius, Real from, Real to,
                    float pen, TColor color)
{
    core_number(from, procedure, "fromAngle");
    core_number(to, procedure, "toAngle");
    FrameDraw *draw = core_add_draw(FRAME_ARC, color, core_number(x, procedure, "x"),
                                    core_number(y, procedure, "y"));
    draw->arc.radius = core_size(radius, procedure, "radius");
    draw->arc.angle = (float)fmod(Min(from, to), 2 * Pi);
    draw->arc.sweep = (float)Min(fabs(to - from), 2 * Pi);
    draw->arc.pen = pen;
}

void DrawArc(Real x, Real y, Real radius, Real fromAngle, Real toAngle, TColor color)
{
    if (core_pen() > 0) add_arc(__func__, x, y, radius, fromAngle, toAngle, core_pen(), color);
}

void DrawPie(Real x, Real y, Real radius, Real fromAngle, Real toAngle, TColor color)
{
    add_arc(__func__, x, y, radius, fromAngle, toAngle, 0, color);
}

// The size of the array that the next polygon is given. That of a pointer, which is smaller than a
// TPoint, says nothing.
static size_t room;

void PulkaCornersRoom(unsigned long bytes)
{
    room = bytes;
}

// It is a copy, since the memory checks watch memcpy, and not the rest of this file.
static const TPoint *checked(const char *procedure, const TPoint *corners, Integer count)
{
    static TPoint copy[FRAME_MOST_CORNERS];
    size_t most = room / sizeof *corners;
    room = 0;
    if (count < 0 || count > FRAME_MOST_CORNERS)
        core_fail("the count given to %s is %d. It is the number of corners, which is up to %d.",
                  procedure, count, FRAME_MOST_CORNERS);
    if (most > 0 && (size_t)count > most)
        core_fail("the count given to %s is %d, but the array has only %zu corners.", procedure,
                  count, most);
    if (count == 0) return NULL;
    if (corners == NULL) core_fail("%s needs an array of TPoint, and was given NULL.", procedure);
    return memcpy(copy, corners, (size_t)count * sizeof *corners);
}

static void add_polygon(const char *procedure, const TPoint *corners, Integer count, float pen,
                        TColor color)
{
    if (count == 0) return;
    FrameOutput *output = core_output();
    uint32_t first = output->corners.count;
    if (first + (uint32_t)count > CORE_MOST_DRAWS)
        core_fail("this frame's polygons have over %d corners. Does a loop here never end?",
                  CORE_MOST_DRAWS);
    FrameCorner *added = FRAME_APPEND(output->corners, (uint32_t)count);
    for (Integer i = 0; i < count; i++)
        added[i] = (FrameCorner){core_number(corners[i].x, procedure, "x of a corner"),
                                 core_number(corners[i].y, procedure, "y of a corner")};
    FrameDraw *draw = core_add_draw(FRAME_POLYGON, color, added->x, added->y);
    draw->polygon.pen = pen;
    draw->polygon.first = first;
    draw->polygon.count = (uint32_t)count;
}

void(DrawPolygon)(const TPoint corners[], Integer count, TColor color)
{
    add_polygon(__func__, checked(__func__, corners, count), count, 0, color);
}

void(DrawPolygonOutline)(const TPoint corners[], Integer count, TColor color)
{
    corners = checked(__func__, corners, count);
    if (core_pen() > 0) add_polygon(__func__, corners, count, core_pen(), color);
}
