// Paints draws on a surface, as engine/player/rules.h says. It is all in headers, so that it can be
// compiled for two kinds of processor: by plain.c and by wide.c.

#ifndef SOFTWARE_BRUSHES_H
#define SOFTWARE_BRUSHES_H

#include "units/software/circles.h"
#include "units/software/lines.h"
#include "units/software/sprites.h"
#include "units/software/triangles.h"

static void brush_clear(const Surface *surface, FrameColor color)
{
    fill_row(surface->pixels, surface->stride * surface->height, paint_of(color).pixel);
}

INLINE void paint_point(const Surface *surface, const FrameDraw *draw, float pen, const Lens *lens)
{
    if (pen * lens->view.zoom > RULES_PIXEL_PEN)
        paint_circle(surface, lens_place(lens, draw->x, draw->y), pen * lens->scale.y / 2, 0,
                     paint_of(draw->color));
    else if (pen > 0)
        paint_pixel(surface, draw, lens);
}

static void brush_draw(Easel *easel, const FrameOutput *frame, uint32_t first, uint32_t end,
                       const Lens *given_lens)
{
    // Copies, which the compiler knows that no painting can change.
    const Surface surface = easel->surface;
    const Lens lens = *given_lens;
    const FrameDraw *draws = frame->draws.items, *stroke = NULL;
    for (uint32_t i = first; i < end; i++) {
        const FrameDraw *draw = &draws[i];
        uint32_t transparency = draw->color >> 24;
        if (transparency == 255) continue;
        switch (draw->kind) {
        case FRAME_POINT: paint_point(&surface, draw, draw->point.pen, &lens); break;
        case FRAME_LINE: {
            RulesJoints joints = {0};
            if (transparency > 0) joints = rules_joints(draws + first, draw, &stroke);
            if (joints.idle) break;
            if (draw->x == draw->line.x2 && draw->y == draw->line.y2)
                paint_point(&surface, draw, draw->line.pen, &lens);
            else
                paint_line(&easel->surface, draw, given_lens, joints);
            break;
        }
        case FRAME_RECTANGLE: paint_rectangle(&surface, draw, &lens); break;
        case FRAME_CIRCLE:
            paint_circle(&easel->surface, lens_place(&lens, draw->x, draw->y),
                         draw->circle.radius * lens.scale.y, draw->circle.pen * lens.scale.y,
                         paint_of(draw->color));
            break;
        case FRAME_TRIANGLE: paint_triangle(&easel->surface, draw, given_lens); break;
        case FRAME_TEXT: paint_text(easel, frame, draw, given_lens); break;
        case FRAME_SPRITE: paint_sprite(easel, frame, draw, given_lens); break;
        default: break;
        }
    }
}

static void brush_lay(const Surface *surface, const Surface *top)
{
    Tint tint = tint_of(0xFFFFFF);
    copy_picture(surface, (Box){0, 0, top->width, top->height}, top->pixels, top->stride, &tint);
}

#endif
