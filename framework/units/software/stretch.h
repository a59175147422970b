// The kept picture, stretched over the whole surface.

#ifndef SOFTWARE_STRETCH_H
#define SOFTWARE_STRETCH_H

#include "units/software/spans.h"

// As `over`, for a picture that may be brighter than it is opaque.
INLINE Pixels shine_over(Pixels under, Pixels top)
{
    return add_light(over(under, top & 0xFF000000), top);
}

static void stretch_row(uint32_t *to, const uint32_t *from, const uint32_t *columns,
                        const uint32_t *weights, int width)
{
    for (int x = 0; x < width; x += LANES)
        store(to + x, mix(gather(from, columns + x), spread(gather(from + 1, columns + x)),
                          (Ints)load(weights + x)));
}

// Rows of the picture are stretched once, into the two of `rows` by turns, and then mixed.
static void brush_stretch(Easel *easel, const FramePicture *picture, FrameColor background)
{
    const Surface surface = easel->surface;
    const ptrdiff_t stride = surface.stride;
    easel->found.count = 0;
    uint32_t room = 4 * (uint32_t)stride, *columns = FRAME_APPEND(easel->found, room);
    uint32_t *weights = columns + stride, *rows[] = {weights + stride, weights + 2 * stride};
    bool as_wide = picture->width == surface.width;
    for (int x = 0; x < stride; x++) {
        RulesStretch across = rules_stretch(x, surface.width, picture->width);
        columns[x] = (uint32_t)across.first;
        weights[x] = (uint32_t)across.next;
    }
    Pixels paper = (Pixels){0} + paint_of(background).pixel;
    int held[] = {-1, -1};
    for (int y = 0; y < surface.height; y++) {
        RulesStretch down = rules_stretch(y, surface.height, picture->height);
        const uint32_t *pair[2];
        for (int i = 0; i < 2; i++) {
            int row = down.first + (i && down.next > 0);
            pair[i] = picture->pixels + (ptrdiff_t)row * picture->stride;
            if (as_wide) continue;
            if (held[row % 2] != row)
                stretch_row(rows[row % 2], pair[i], columns, weights, surface.width);
            held[row % 2] = row;
            pair[i] = rows[row % 2];
        }
        for (int x = 0; x < surface.width; x += LANES) {
            Pixels top = load(pair[0] + x);
            if (down.next > 0) top = mix(top, spread(load(pair[1] + x)), (Ints){0} + down.next);
            store(surface.pixels + y * stride + x, shine_over(paper, top));
        }
    }
}

#endif
