// The shapes and colours of pulka.h.

#include "engine/api/state.h"

void ClearScreen(TColor color)
{
    core.output.background = color & 0xFFFFFF;
    if (core.style.manner & FRAME_KEPT) {
        core.paper = core.output.background;
        core.output.wiped = true;
        core_erase(true);
    } else {
        core.output.erased += core_erase(false) + core.output.solids.count;
        core.output.solids.count = 0;
    }
}

void SetPenWidth(Real width)
{
    core.style.pen = CORE_SIZE(width);
}

void DrawPoint(Real x, Real y, TColor color)
{
    core_draw(FRAME_POINT, color, CORE_NUMBER(x), CORE_NUMBER(y))->point.pen = core.style.pen;
}

void DrawLine(Real x1, Real y1, Real x2, Real y2, TColor color)
{
    FrameDraw *draw = core_draw(FRAME_LINE, color, CORE_NUMBER(x1), CORE_NUMBER(y1));
    draw->line.x2 = CORE_NUMBER(x2);
    draw->line.y2 = CORE_NUMBER(y2);
    draw->line.pen = core.style.pen;
}

void DrawTriangle(Real x1, Real y1, Real x2, Real y2, Real x3, Real y3, TColor color)
{
    FrameDraw *draw = core_draw(FRAME_TRIANGLE, color, CORE_NUMBER(x1), CORE_NUMBER(y1));
    draw->triangle.x2 = CORE_NUMBER(x2);
    draw->triangle.y2 = CORE_NUMBER(y2);
    draw->triangle.x3 = CORE_NUMBER(x3);
    draw->triangle.y3 = CORE_NUMBER(y3);
}

void DrawCircle(Real x, Real y, Real radius, TColor color)
{
    FrameDraw *draw = core_draw(FRAME_CIRCLE, color, CORE_NUMBER(x), CORE_NUMBER(y));
    draw->circle.radius = CORE_SIZE(radius);
}

void DrawCircleOutline(Real x, Real y, Real radius, TColor color)
{
    if (core.style.pen == 0) return;
    FrameDraw *draw = core_draw(FRAME_CIRCLE, color, CORE_NUMBER(x), CORE_NUMBER(y));
    draw->circle.radius = CORE_SIZE(radius);
    draw->circle.pen = core.style.pen;
}

// A negative width or height reaches left or up, as a box dragged with the mouse does.
static inline void rectangle(float x, float y, float width, float height, float pen, TColor color)
{
    if (width < 0) x = x + width > -FRAME_FARTHEST ? x + width : -FRAME_FARTHEST;
    if (height < 0) y = y + height > -FRAME_FARTHEST ? y + height : -FRAME_FARTHEST;
    FrameDraw *draw = core_draw(FRAME_RECTANGLE, color, x, y);
    draw->rectangle.width = fabsf(width);
    draw->rectangle.height = fabsf(height);
    draw->rectangle.pen = pen;
}

void DrawRectangle(Real x, Real y, Real width, Real height, TColor color)
{
    rectangle(CORE_NUMBER(x), CORE_NUMBER(y), CORE_NUMBER(width), CORE_NUMBER(height), 0, color);
}

void DrawRectangleOutline(Real x, Real y, Real width, Real height, TColor color)
{
    if (core.style.pen == 0) return;
    rectangle(CORE_NUMBER(x), CORE_NUMBER(y), CORE_NUMBER(width), CORE_NUMBER(height),
              core.style.pen, color);
}

static TColor to_byte(Real value)
{
    return value <= 0 ? 0 : value >= 255 ? 255 : (TColor)(value + 0.5);
}

TColor MakeColor(Real red, Real green, Real blue)
{
    return to_byte(CORE_NUMBER(red)) << 16 | to_byte(CORE_NUMBER(green)) << 8 |
           to_byte(CORE_NUMBER(blue));
}

TColor Fade(TColor color, Real opacity)
{
    TColor solid = to_byte((255 - (color >> 24)) * (Real)CORE_NUMBER(opacity));
    return (255 - solid) << 24 | (color & 0xFFFFFF);
}

TColor MixColors(TColor first, TColor second, Real mix)
{
    Real share = Clamp(CORE_NUMBER(mix), 0, 1);
    TColor mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= to_byte((first >> shift & 255) * (1 - share) + (second >> shift & 255) * share)
                 << shift;
    return mixed;
}
