// Rectangles, and the points that are one pixel of the screen.

#ifndef SOFTWARE_RECTANGLES_H
#define SOFTWARE_RECTANGLES_H

#include "units/software/spans.h"

INLINE Box box_snapped(Box box)
{
    double left = nearest(box.left + RULES_NUDGE), top = nearest(box.top + RULES_NUDGE);
    return (Box){left, top, greater(nearest(box.right + RULES_NUDGE), left + 1),
                 greater(nearest(box.bottom + RULES_NUDGE), top + 1)};
}

// The same as patch_of(box_snapped), in fewer steps: off the surface nothing needs rounding.
INLINE Patch patch_snapped(const Surface *surface, Box box)
{
    const double up = 0.5 + RULES_NUDGE;
    return patch_of(surface,
                    (Box){box.left + up, box.top + up, greater(box.right, box.left + 1) + up,
                          greater(box.bottom, box.top + 1) + up});
}

static void paint_outline(const Surface *surface, Box box, double pen, Paint paint)
{
    Box out = box_snapped(box);
    double rim = greater(nearest(pen), 1);
    Box in = {out.left + rim, out.top + rim, out.right - rim, out.bottom - rim};
    if (box_is_empty(in)) in = (Box){out.left, out.top, out.left, out.top};
    const Box sides[] = {{out.left, out.top, out.right, in.top},
                         {out.left, in.top, in.left, in.bottom},
                         {in.right, in.top, out.right, in.bottom},
                         {out.left, in.bottom, out.right, out.bottom}};
    for (int i = 0; i < 4; i++) fill(patch_of(surface, sides[i]), paint);
}

INLINE void paint_rectangle(const Surface *surface, const FrameDraw *draw, const Lens *lens)
{
    if (!(draw->rectangle.width > 0 && draw->rectangle.height > 0)) return;
    Place at = lens_place(lens, draw->x, draw->y);
    Box box = {at.x, at.y, at.x + draw->rectangle.width * lens->scale.x,
               at.y + draw->rectangle.height * lens->scale.y};
    if (draw->rectangle.pen > 0)
        paint_outline(surface, box, draw->rectangle.pen * lens->scale.y, paint_of(draw->color));
    else
        fill(patch_snapped(surface, box), paint_of(draw->color));
}

INLINE void paint_pixel(const Surface *surface, const FrameDraw *draw, const Lens *lens)
{
    FrameView view = lens->view;
    double x = ((double)draw->x - view.x) * view.zoom + lens->width / 2.0;
    double y = ((double)draw->y - view.y) * view.zoom + lens->height / 2.0;
    if (!(x >= 0 && x < lens->width && y >= 0 && y < lens->height)) return;
    int column = (int)x, row = (int)y;
    Paint paint = paint_of(draw->color);
    if (surface->width == lens->width && surface->height == lens->height && is_solid(paint)) {
        surface->pixels[row * surface->stride + column] = paint.pixel;
        return;
    }
    double wide = lens->pixel.x, tall = lens->pixel.y;
    Box box = {column * wide, row * tall, (column + 1) * wide, (row + 1) * tall};
    fill(patch_snapped(surface, box), paint);
}

#endif
