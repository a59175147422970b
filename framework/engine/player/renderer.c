#include "engine/player/renderer.h"

#include <stdlib.h>

#define BAR_GREY ((PAINTER_BARS & 255) / 255.0f)

struct Renderer {
    Pictures pictures;
    Canvas canvas;
    const Painter *painter;
    void *easel; // what it has opened
    const ScenePainter *scene_painter;
    void *stage; // what that has opened; NULL until there is a scene
};

Renderer *renderer_open(GLADloadfunc load, const ScenePainter *scene_painter, OsError *error)
{
    if (!driver_start(load, error)) return NULL;
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer == NULL) {
        os_fail(error, "There is not enough memory to draw.");
        return NULL;
    }
    renderer->scene_painter = scene_painter;
    renderer->painter = painter_choose();
    renderer->easel = renderer->painter->open(&renderer->pictures);
    if (renderer->easel) return renderer;
    driver_fail(error, "it cannot compile a shader");
    free(renderer);
    return NULL;
}

void renderer_close(Renderer *renderer)
{
    if (renderer == NULL) return;
    if (renderer->stage) renderer->scene_painter->close(renderer->stage);
    renderer->painter->close(renderer->easel);
    pictures_free(&renderer->pictures);
    free(renderer);
}

bool renderer_take_window(Renderer *renderer, void *window)
{
    const Painter *painter = renderer->painter;
    return painter->take_window && painter->take_window(renderer->easel, window);
}

Box renderer_canvas(int width, int height)
{
    double scale = lesser((double)width / FRAME_WIDTH, (double)height / FRAME_HEIGHT);
    double across = greater(round(FRAME_WIDTH * scale), 1);
    double down = greater(round(FRAME_HEIGHT * scale), 1);
    double left = floor((width - across) / 2), top = floor((height - down) / 2);
    return (Box){left, top, left + across, top + down};
}

static Lens lens_of(const Canvas *canvas, FrameView view)
{
    Place scale = {(double)canvas->width / FRAME_WIDTH * view.zoom,
                   (double)canvas->height / FRAME_HEIGHT * view.zoom};
    Place origin = {canvas->width / 2.0 - view.x * scale.x,
                    canvas->height / 2.0 - view.y * scale.y};
    return (Lens){view, origin, scale};
}

// Paints the draws from `first` up to `end`, each through its view.
static void draw_flat(Renderer *renderer, const FrameOutput *frame, uint32_t first, uint32_t end)
{
    for (uint32_t i = 0; first < end; i++) {
        uint32_t next = i < frame->views.count ? frame->views.items[i].first : end;
        if (next > end) next = end;
        if (next <= first) continue;
        Lens lens = lens_of(&renderer->canvas, i > 0 ? frame->views.items[i - 1] : FRAME_SCREEN);
        renderer->painter->draw(renderer->easel, frame, first, next, &lens);
        first = next;
    }
}

static void draw_scene(Renderer *renderer, const FrameOutput *frame)
{
    const Canvas *canvas = &renderer->canvas;
    if (frame->solids.count == 0 || renderer->scene_painter == NULL) return;
    if (renderer->stage == NULL) renderer->stage = renderer->scene_painter->open();
    if (renderer->stage == NULL) return;
    renderer->painter->finish(renderer->easel);
    GLint framebuffer;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &framebuffer);
    GLuint texture = renderer->scene_painter->paint(renderer->stage, &renderer->pictures, frame,
                                                    canvas->width, canvas->height);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
    glViewport(canvas->x, canvas->y, canvas->width, canvas->height);
    renderer->painter->lay(renderer->easel, texture);
}

static void draw_record(Renderer *renderer, const FrameOutput *frame)
{
    pictures_begin(&renderer->pictures, frame);
    uint32_t behind = frame->solids.count > 0 ? frame->scene.after : 0;
    draw_flat(renderer, frame, 0, behind);
    draw_scene(renderer, frame);
    draw_flat(renderer, frame, behind, frame->draws.count);
}

void renderer_draw(Renderer *renderer, int width, int height, bool top_first,
                   const FrameOutput *frame, const FrameOutput *overlay)
{
    Box box = renderer_canvas(width, height);
    Canvas *canvas = &renderer->canvas;
    *canvas = (Canvas){(int)box.left, top_first ? (int)box.top : height - (int)box.bottom,
                       (int)(box.right - box.left), (int)(box.bottom - box.top), top_first};
    if (canvas->width < width || canvas->height < height) {
        glClearColor(BAR_GREY, BAR_GREY, BAR_GREY, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glViewport(canvas->x, canvas->y, canvas->width, canvas->height);
    pictures_age(&renderer->pictures);
    renderer->painter->begin(renderer->easel, canvas, frame->background & 0xFFFFFF);
    draw_record(renderer, frame);
    if (overlay) draw_record(renderer, overlay);
    renderer->painter->finish(renderer->easel);
    if (renderer->painter->show) renderer->painter->show(renderer->easel);
}
