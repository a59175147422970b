// Paints draws on a surface, as engine/player/rules.h says. It is all in headers, so that it can be
// compiled for two kinds of processor: by plain.c and by wide.c; and by glowing.c for light.

#ifndef SOFTWARE_BRUSHES_H
#define SOFTWARE_BRUSHES_H

#include "engine/player/extras.h"
#include "units/software/circles.h"
#include "units/software/lines.h"
#include "units/software/sprites.h"
#include "units/software/stretch.h"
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

// `first` and `stroke` are for rules_joints.
INLINE void paint_joined(const Surface *surface, const FrameDraw *first, const FrameDraw *line,
                         const FrameDraw **stroke, const Lens *lens)
{
    RulesJoints joints = {0};
    if (GLOWING || line->color >> 24) joints = rules_joints(first, line, stroke);
    if (joints.idle) return;
    if (line->x == line->line.x2 && line->y == line->line.y2)
        paint_point(surface, line, line->line.pen, lens);
    else
        paint_line(surface, line, lens, joints);
}

static void brush_go_on(const Surface *surface, const FrameDraw pair[2], const Lens *lens)
{
    paint_joined(surface, pair, pair + 1, &(const FrameDraw *){NULL}, lens);
}

__attribute__((noinline)) static void paint_figure(const Surface *surface, const FrameOutput *frame,
                                                   const FrameDraw *draw, const Lens *lens)
{
    FrameParts parts = extras.parts(frame, draw, lens, surface->width, surface->height);
    const FrameDraw *stroke = NULL;
    for (uint32_t i = 0; i < parts.count; i++) {
        const FrameDraw *part = &parts.draws[i];
        Box span = {part->x, part->y, part->x + part->rectangle.width, part->y + 1};
        if (part->kind == FRAME_LINE)
            paint_joined(surface, parts.draws, part, &stroke, lens);
        else
            fill(patch_of(surface, span), paint_of(part->color));
    }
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
        case FRAME_LINE:
            paint_joined(&easel->surface, draws + first, draw, &stroke, given_lens);
            break;
        case FRAME_RECTANGLE: paint_rectangle(&surface, draw, &lens); break;
        case FRAME_CIRCLE:
            paint_circle(&easel->surface, lens_place(&lens, draw->x, draw->y),
                         draw->circle.radius * lens.scale.y, draw->circle.pen * lens.scale.y,
                         paint_of(draw->color));
            break;
        case FRAME_TRIANGLE: paint_triangle(&easel->surface, draw, given_lens); break;
        case FRAME_TEXT: paint_text(easel, frame, draw, given_lens); break;
        case FRAME_SPRITE: paint_sprite(easel, frame, draw, given_lens); break;
        default: paint_figure(&easel->surface, frame, draw, given_lens); break;
        }
    }
}

static void brush_lay(const Surface *surface, const Surface *top)
{
    Tint tint = tint_of(0xFFFFFF);
    copy_picture(surface, (Box){0, 0, top->width, top->height}, top->pixels, top->stride, &tint);
}

#define BRUSHES                                                                                    \
    {                                                                                              \
        brush_clear, brush_draw, brush_lay, brush_stretch, brush_go_on                             \
    }

#endif
