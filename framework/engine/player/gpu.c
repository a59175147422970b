#include "engine/player/painter.h"

#include "engine/player/rules.h"
#include "engine/player/sprites.h"
#include "engine/player/text.h"

#include <stdlib.h>

#define THINNEST_ROUND_PEN RULES_ROUND_PEN

typedef struct {
    Lens lens;
    Batch batch;
    Atlas atlas;
    Pictures *pictures;
} Gpu;

static void *open_gpu(Pictures *pictures)
{
    Gpu *gpu = calloc(1, sizeof *gpu);
    if (gpu == NULL) return NULL;
    gpu->pictures = pictures;
    batch_init(&gpu->batch, (Driver){.tuned = driver_is_tuned()});
    atlas_init(&gpu->atlas, &gpu->batch);
    return gpu;
}

static void begin(void *self, const Canvas *canvas, FrameColor background)
{
    Gpu *gpu = self;
    gpu->atlas.age++;
    glBindTexture(GL_TEXTURE_2D, gpu->atlas.texture);
    batch_begin(&gpu->batch, canvas->width, canvas->height, canvas->top_first);
    batch_fill(&gpu->batch, gpu->batch.clip, ink_of(background));
}

static Place to_pixels(const Gpu *gpu, double x, double y)
{
    return (Place){gpu->lens.origin.x + x * gpu->lens.scale.x,
                   gpu->lens.origin.y + y * gpu->lens.scale.y};
}

static Box rectangle_of(const Gpu *gpu, const FrameDraw *draw)
{
    Place at = to_pixels(gpu, draw->x, draw->y);
    Place to = to_pixels(gpu, (double)draw->x + draw->rectangle.width,
                         (double)draw->y + draw->rectangle.height);
    return (Box){at.x, at.y, to.x, to.y};
}

static void draw_one(Gpu *gpu, const FrameOutput *frame, const FrameDraw *draw)
{
    Batch *batch = &gpu->batch;
    Atlas *atlas = &gpu->atlas;
    Place at = to_pixels(gpu, draw->x, draw->y);
    double scale = gpu->lens.scale.y;
    Ink ink = ink_of(draw->color);
    if (ink.alpha == 0) return;
    switch (draw->kind) {
    case FRAME_POINT: shapes_circle(atlas, at, draw->point.pen * scale / 2, 0, ink); break;
    case FRAME_LINE: {
        Place to = to_pixels(gpu, draw->line.x2, draw->line.y2);
        double pen = draw->line.pen * scale;
        if (at.x == to.x && at.y == to.y)
            shapes_circle(atlas, at, pen / 2, 0, ink);
        else
            shapes_line(atlas, at, to, pen, draw->line.pen >= THINNEST_ROUND_PEN, ink);
        break;
    }
    case FRAME_RECTANGLE:
        shapes_rectangle(batch, rectangle_of(gpu, draw), draw->rectangle.pen * scale, ink);
        break;
    case FRAME_CIRCLE:
        shapes_circle(atlas, at, draw->circle.radius * scale, draw->circle.pen * scale, ink);
        break;
    case FRAME_TRIANGLE: {
        const Place corners[] = {at, to_pixels(gpu, draw->triangle.x2, draw->triangle.y2),
                                 to_pixels(gpu, draw->triangle.x3, draw->triangle.y3)};
        shapes_triangle(batch, corners, ink);
        break;
    }
    case FRAME_TEXT: text_draw(atlas, frame, draw, at, draw->text.size * scale, ink); break;
    case FRAME_SPRITE:
        sprites_draw(atlas, gpu->pictures, frame, draw, at, (Place){gpu->lens.scale.x, scale}, ink);
        break;
    default: break;
    }
}

static void draw(void *self, const FrameOutput *frame, uint32_t first, uint32_t end,
                 const Lens *lens)
{
    Gpu *gpu = self;
    gpu->lens = *lens;
    for (uint32_t i = first; i < end; i++) draw_one(gpu, frame, &frame->draws.items[i]);
}

static void finish(void *self)
{
    Gpu *gpu = self;
    batch_flush(&gpu->batch);
}

static void lay(void *self, GLuint texture)
{
    Gpu *gpu = self;
    Batch *batch = &gpu->batch;
    double texel = batch->texel;
    glBindTexture(GL_TEXTURE_2D, texture);
    batch->texel = 1 / batch->clip.right;
    Mapping mapping = {0, 1, 0, 0, 0, batch->clip.right / batch->clip.bottom};
    if (texture) batch_box(batch, batch->clip, &mapping, ink_of(0xFFFFFF));
    batch_flush(batch);
    batch->texel = texel;
    glBindTexture(GL_TEXTURE_2D, gpu->atlas.texture);
}

const Painter gpu_painter = {open_gpu, free, begin, draw, finish, lay, NULL, NULL};
