#include "engine/player/renderer.h"

#include "engine/player/sprites.h"
#include "engine/player/text.h"

#include <math.h>
#include <stdlib.h>

// Not quite black, so that the edges of a black canvas can be seen.
#define BAR_COLOR 0x1A1A1A

// Thinner lines end square: no one can tell, and it takes far fewer quads.
#define THINNEST_ROUND_PEN 3

struct Renderer {
    Box canvas;
    Place origin;            // the pixel at which the present view has (0, 0)
    double x_scale, y_scale; // they differ only by the rounding of the canvas to whole pixels
    Batch batch;
    Atlas atlas;
    Pictures pictures;
    const ScenePainter *painter;
    void *stage; // what it has opened; NULL until there is a scene
};

Renderer *renderer_open(GLADloadfunc load, const ScenePainter *painter, OsError *error)
{
    Driver driver;
    if (!driver_start(&driver, load, error)) return NULL;
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer == NULL) {
        os_fail(error, "There is not enough memory to draw.");
        return NULL;
    }
    renderer->painter = painter;
    batch_init(&renderer->batch, driver);
    atlas_init(&renderer->atlas, &renderer->batch);
    return renderer;
}

void renderer_close(Renderer *renderer)
{
    if (renderer) pictures_free(&renderer->pictures);
    if (renderer && renderer->stage) renderer->painter->close(renderer->stage);
    free(renderer);
}

Box renderer_canvas(int width, int height)
{
    double scale = lesser((double)width / FRAME_WIDTH, (double)height / FRAME_HEIGHT);
    double across = greater(round(FRAME_WIDTH * scale), 1);
    double down = greater(round(FRAME_HEIGHT * scale), 1);
    double left = floor((width - across) / 2), top = floor((height - down) / 2);
    return (Box){left, top, left + across, top + down};
}

void renderer_begin(Renderer *renderer, int width, int height, bool top_first,
                    FrameColor background)
{
    Batch *batch = &renderer->batch;
    Box canvas = renderer->canvas = renderer_canvas(width, height);
    renderer->atlas.age++;
    pictures_age(&renderer->pictures);

    batch_begin(batch, width, height, top_first);
    Ink paper = ink_of(background);
    glClearColor(paper.red / 255.0f, paper.green / 255.0f, paper.blue / 255.0f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    const Box bars[] = {{0, 0, canvas.left, height},
                        {canvas.right, 0, width, height},
                        {0, 0, width, canvas.top},
                        {0, canvas.bottom, width, height}};
    for (int i = 0; i < 4; i++) batch_fill(batch, bars[i], ink_of(BAR_COLOR));
    batch->clip = canvas;
}

static void look_through(Renderer *renderer, FrameView view)
{
    Box canvas = renderer->canvas;
    renderer->x_scale = (canvas.right - canvas.left) / FRAME_WIDTH * view.zoom;
    renderer->y_scale = (canvas.bottom - canvas.top) / FRAME_HEIGHT * view.zoom;
    renderer->origin =
        (Place){canvas.left + (FRAME_WIDTH / 2.0 / view.zoom - view.x) * renderer->x_scale,
                canvas.top + (FRAME_HEIGHT / 2.0 / view.zoom - view.y) * renderer->y_scale};
}

static Place to_pixels(const Renderer *renderer, double x, double y)
{
    return (Place){renderer->origin.x + x * renderer->x_scale,
                   renderer->origin.y + y * renderer->y_scale};
}

static Box rectangle_of(const Renderer *renderer, const FrameDraw *draw)
{
    Place at = to_pixels(renderer, draw->x, draw->y);
    Place to = to_pixels(renderer, (double)draw->x + draw->rectangle.width,
                         (double)draw->y + draw->rectangle.height);
    return (Box){at.x, at.y, to.x, to.y};
}

static void draw_one(Renderer *renderer, const FrameOutput *frame, const FrameDraw *draw)
{
    Batch *batch = &renderer->batch;
    Atlas *atlas = &renderer->atlas;
    Place at = to_pixels(renderer, draw->x, draw->y);
    double scale = renderer->y_scale;
    Ink ink = ink_of(draw->color);
    if (ink.alpha == 0) return;
    switch (draw->kind) {
    case FRAME_POINT: shapes_circle(atlas, at, draw->point.pen * scale / 2, 0, ink); break;
    case FRAME_LINE: {
        Place to = to_pixels(renderer, draw->line.x2, draw->line.y2);
        double pen = draw->line.pen * scale;
        if (at.x == to.x && at.y == to.y)
            shapes_circle(atlas, at, pen / 2, 0, ink);
        else
            shapes_line(atlas, at, to, pen, draw->line.pen >= THINNEST_ROUND_PEN, ink);
        break;
    }
    case FRAME_RECTANGLE:
        shapes_rectangle(batch, rectangle_of(renderer, draw), draw->rectangle.pen * scale, ink);
        break;
    case FRAME_CIRCLE:
        shapes_circle(atlas, at, draw->circle.radius * scale, draw->circle.pen * scale, ink);
        break;
    case FRAME_TRIANGLE: {
        const Place corners[] = {at, to_pixels(renderer, draw->triangle.x2, draw->triangle.y2),
                                 to_pixels(renderer, draw->triangle.x3, draw->triangle.y3)};
        shapes_triangle(batch, corners, ink);
        break;
    }
    case FRAME_TEXT:
        text_draw(atlas, frame_string(frame, draw->text.string), at, draw->text.size * scale,
                  draw->text.align, draw->text.font, ink);
        break;
    case FRAME_SPRITE:
        sprites_draw(atlas, &renderer->pictures, frame, draw, at, (Place){renderer->x_scale, scale},
                     ink);
        break;
    default: break;
    }
}

// Kinds that have no outline may touch the whole canvas. True if hidden rows may be cut off.
static bool outline_one(Renderer *renderer, const FrameOutput *frame, const FrameDraw *draw,
                        Outline *touched, Outline *solid)
{
    Place at = to_pixels(renderer, draw->x, draw->y), zoom = {renderer->x_scale, renderer->y_scale};
    touched->box = renderer->canvas;
    solid->box = (Box){0};
    touched->texels = solid->texels = NULL;
    bool may_cut = draw->kind == FRAME_RECTANGLE;
    if (draw->kind == FRAME_SPRITE) {
        may_cut = sprites_outline(&renderer->pictures, frame, draw, at, zoom, touched, solid);
    } else if (draw->kind == FRAME_RECTANGLE) {
        Box box = rectangle_of(renderer, draw);
        touched->box = box_overlap(touched->box, shapes_snap(box));
        if (draw->rectangle.pen == 0 && !box_is_empty(box)) solid->box = touched->box;
    } else if (draw->kind == FRAME_LINE) {
        Place to = to_pixels(renderer, draw->line.x2, draw->line.y2);
        double rim =
            greater(draw->line.pen * zoom.y, 1) / 2 + (draw->line.pen < THINNEST_ROUND_PEN ? 1 : 2);
        Box box = {lesser(at.x, to.x) - rim, lesser(at.y, to.y) - rim, greater(at.x, to.x) + rim,
                   greater(at.y, to.y) + rim};
        touched->box = box_overlap(touched->box, shapes_snap(box));
    }
    if (draw->color >> 24 != 0) solid->box = (Box){0};
    return may_cut;
}

// Goes over every `step`th draw from the top one down, and gives the area of their solid parts.
// With a cover, it notes in `seen` which rows of each need drawing.
static double survey(Renderer *renderer, const FrameOutput *frame, int step, Cover *cover,
                     Rows *seen)
{
    const Rows all = {(int)renderer->canvas.top, (int)renderer->canvas.bottom};
    double area = 0;
    for (int64_t view = frame->views.count, i = (int64_t)frame->draws.count - 1; view >= 0;
         view--) {
        FrameView through = view > 0 ? frame->views.items[view - 1] : FRAME_SCREEN;
        look_through(renderer, through);
        for (; i >= through.first; i -= step) {
            Outline touched, solid;
            bool may_cut = outline_one(renderer, frame, &frame->draws.items[i], &touched, &solid);
            Rows rows = cover ? cover_seen(cover, &touched) : all;
            if (rows.top < rows.bottom) area += cover_add(cover, &solid, rows);
            if (cover) seen[i] = may_cut || rows.top == rows.bottom ? rows : all;
        }
    }
    return area * step;
}

// NULL unless a sample shows solid things piled deep enough to repay the search.
static Rows *find_seen_rows(Renderer *renderer, const FrameOutput *frame)
{
    enum { SMALLEST_CROWD = 1000, SAMPLE_STEP = 61 };
    Box canvas = renderer->canvas;
    double pile = 2.5 * (canvas.right - canvas.left) * (canvas.bottom - canvas.top);
    if (!renderer->batch.driver.tuned || frame->draws.count < SMALLEST_CROWD ||
        survey(renderer, frame, SAMPLE_STEP, NULL, NULL) < pile)
        return NULL;
    Cover *cover = cover_new(canvas);
    Rows *seen = cover ? calloc(frame->draws.count, sizeof *seen) : NULL;
    if (seen) survey(renderer, frame, 1, cover, seen);
    free(cover);
    return seen;
}

static void draw_scene(Renderer *renderer, const FrameOutput *frame)
{
    if (frame->solids.count == 0 || renderer->painter == NULL) return;
    if (renderer->stage == NULL) renderer->stage = renderer->painter->open();
    renderer->batch.clip = renderer->canvas;
    if (renderer->stage)
        renderer->painter->paint(renderer->stage, &renderer->batch, &renderer->pictures, frame);
}

void renderer_draw(Renderer *renderer, const FrameOutput *frame)
{
    pictures_begin(&renderer->pictures, frame);
    Rows *seen = find_seen_rows(renderer, frame);
    Box *clip = &renderer->batch.clip;
    for (uint32_t view = 0, i = 0; view <= frame->views.count; view++) {
        look_through(renderer, view > 0 ? frame->views.items[view - 1] : FRAME_SCREEN);
        uint32_t end =
            view < frame->views.count ? frame->views.items[view].first : frame->draws.count;
        for (; i < end; i++) {
            if (i == frame->scene.after) draw_scene(renderer, frame);
            if (seen) clip->top = seen[i].top, clip->bottom = seen[i].bottom;
            if (clip->top < clip->bottom) draw_one(renderer, frame, &frame->draws.items[i]);
        }
    }
    if (frame->scene.after == frame->draws.count) draw_scene(renderer, frame);
    *clip = renderer->canvas;
    free(seen);
    batch_flush(&renderer->batch);
}
