#include "units/paint/kept.h"

#include "engine/player/rules.h"
#include "units/software/lanes.h"
#include "units/software/surface.h"

#include <stdlib.h>

// They only save work, so all the pictures of a program share them.
static Pictures pictures;
static Easel easel = {.pictures = &pictures};

static uint64_t versions;

void kept_free(Kept *kept)
{
    free(kept->picture.pixels);
    *kept = (Kept){0};
}

static uint32_t *new_pixels(const Kept *kept)
{
    return frame_resize(NULL, kept_bytes(kept));
}

void kept_copy(Kept *to, const Kept *from)
{
    kept_free(to);
    *to = *from;
    if (from->picture.pixels)
        to->picture.pixels = memcpy(new_pixels(to), from->picture.pixels, kept_bytes(to));
}

// ---- Painting ----

static bool is_veil(const FrameDraw *draw, const Lens *lens)
{
    if (draw->kind != FRAME_RECTANGLE || draw->rectangle.pen > 0 || draw->color >> 24 == 0 ||
        lens->view.manner & FRAME_GLOWING)
        return false;
    Place from = lens_place(lens, draw->x, draw->y);
    Place to = lens_place(lens, (double)draw->x + draw->rectangle.width,
                          (double)draw->y + draw->rectangle.height);
    return from.x <= 0 && from.y <= 0 && to.x >= lens->width && to.y >= lens->height;
}

static Halves drawn_towards(Halves channels, Halves goal, uint16_t left)
{
    Halves more = (Halves)(channels > goal);
    return goal + (((channels - goal) & more) * left >> 8) -
           (((goal - channels) & ~more) * left >> 8);
}

// A see-through rectangle over everything makes trails fade. Rounding to the nearest would stop
// short of its colour and leave ghosts of them for good, so this rounds towards it.
static void paint_veil(const FramePicture *picture, FrameColor color)
{
    uint16_t left = (uint16_t)((color >> 24) + (color >> 31));
    Spread goal = spread((Pixels){0} + (color | 0xFF000000));
    uint32_t *end = picture->pixels + (ptrdiff_t)picture->stride * picture->height;
    for (uint32_t *at = picture->pixels; at < end; at += LANES) {
        Spread now = spread(load(at));
        store(at, (Pixels)(drawn_towards(now.blue_red, goal.blue_red, left) |
                           drawn_towards(now.green_alpha, goal.green_alpha, left) << 8));
    }
}

// Notes the line as the latest of its stroke. True if that began in other draws than those at hand:
// `pair` is then the line before it, and itself.
static bool goes_on(Kept *kept, const FrameDraw *line, FrameDraw pair[2])
{
    pair[1] = *line;
    for (uint32_t age = 1; age <= KEPT_STROKES && age <= kept->strokes_begun; age++) {
        KeptStroke *stroke = &kept->strokes[(kept->strokes_begun - age) % KEPT_STROKES];
        if (stroke->line.color != line->color) continue;
        const FrameDraw *start = NULL;
        pair[0] = stroke->line;
        RulesJoints joints = rules_joints(pair, pair + 1, &start);
        if (!joints.idle && !joints.at_start && !joints.at_end) continue;
        if (!joints.idle) stroke->line = *line;
        return !stroke->in_run;
    }
    kept->strokes[kept->strokes_begun++ % KEPT_STROKES] = (KeptStroke){*line, true};
    return false;
}

static void paint_run(Kept *kept, const FrameOutput *frame, uint32_t end, const Lens *lens)
{
    const Brushes *brushes = lens->view.manner & FRAME_GLOWING ? &glowing_brushes : brushes_best();
    uint32_t first = lens->view.first;
    for (uint32_t i = first; i < end; i++) {
        const FrameDraw *draw = &frame->draws.items[i];
        FrameDraw pair[2];
        bool veil = is_veil(draw, lens);
        if (!veil &&
            !(draw->kind == FRAME_LINE && rules_is_joined(draw, lens) && goes_on(kept, draw, pair)))
            continue;
        brushes->draw(&easel, frame, first, i, lens);
        first = i + 1;
        if (veil)
            paint_veil(&kept->picture, draw->color);
        else
            brushes->go_on(&easel.surface, pair, lens);
    }
    brushes->draw(&easel, frame, first, end, lens);
    for (int i = 0; i < KEPT_STROKES; i++) kept->strokes[i].in_run = false;
}

static void begin(Kept *kept, const FrameOutput *frame)
{
    FramePicture *picture = &kept->picture;
    int width = (int)frame->width, height = (int)frame->height;
    if (picture->width != width || picture->height != height) {
        kept_free(kept);
        *picture = (FramePicture){NULL, width, height, surface_stride(width), 0};
        picture->pixels = memset(new_pixels(kept), 0, kept_bytes(kept));
    }
    picture->version = ++versions;
    easel.surface = (Surface){picture->pixels, width, height, picture->stride};
    pictures_age(&pictures);
    pictures_begin(&pictures, frame);
}

bool kept_add(Kept *kept, const FrameOutput *frame)
{
    if (frame->wiped) kept_free(kept);
    bool begun = false;
    for (uint32_t i = 1; i <= frame->views.count; i++) {
        FrameView view = frame_view(frame, i);
        uint32_t end = frame_view_end(frame, i);
        if (!(view.manner & FRAME_KEPT) || view.first == end) continue;
        if (!begun) begin(kept, frame);
        begun = true;
        Lens lens = lens_of(frame, view, kept->picture.width, kept->picture.height);
        paint_run(kept, frame, end, &lens);
    }
    return begun || frame->wiped;
}
