// Sprites and glyphs. A picture that is neither scaled nor turned is copied a row at a time, and
// for any other each pixel looks up its texel.

#ifndef SOFTWARE_SPRITES_H
#define SOFTWARE_SPRITES_H

#include "units/software/rectangles.h"

typedef struct {
    bool plain; // white and solid, which changes nothing
    Spread factors;
} Tint;

INLINE Tint tint_of(FrameColor color)
{
    Ink ink = ink_of(color);
    uint32_t pixel =
        (uint32_t)ink.alpha << 24 | (uint32_t)(ink.red << 16 | ink.green << 8 | ink.blue);
    Spread s = spread((Pixels){0} + pixel);
    return (Tint){color == 0xFFFFFF,
                  {s.blue_red + (s.blue_red >> 7), s.green_alpha + (s.green_alpha >> 7)}};
}

INLINE void stamp(uint32_t *at, Pixels texels, const Tint *tint)
{
    if (!tint->plain) texels = times(spread(texels), tint->factors);
    store(at, GLOWING ? add_light(load(at), texels) : over(load(at), texels));
}

// For at least one texel. It reads up to LANES - 1 more.
INLINE void stamp_row(uint32_t *row, const uint32_t *texels, int count, const Tint *tint)
{
    int last = (count - 1) & -LANES;
    for (int x = 0; x < last; x += LANES) stamp(row + x, load(texels + x), tint);
    stamp(row + last, load(texels + last) & (Pixels)(counting(last) < count), tint);
}

// `texels` has the box's top left one. The box is of whole pixels.
INLINE void copy_picture(const Surface *surface, Box box, const uint32_t *texels, ptrdiff_t stride,
                         const Tint *tint)
{
    Patch patch = patch_of(surface, box);
    if (patch_is_empty(patch)) return;
    texels += (patch.top - (int)box.top) * stride + (patch.left - (int)box.left);
    for (int y = 0; y < patch.height; y++)
        stamp_row(patch.pixels + y * patch.stride, texels + y * stride, patch.width, tint);
}

static void paint_text(Easel *easel, const FrameOutput *frame, const FrameDraw *draw,
                       const Lens *lens)
{
    const Surface surface = easel->surface;
    glyphs_list(&easel->glyphs, frame, draw, lens, surface.width, surface.height);
    Tint tint = tint_of(draw->color);
    for (uint32_t i = 0; i < easel->glyphs.count; i++) {
        const GlyphTile *tile = &easel->glyphs.items[i];
        Box box = {tile->x, tile->y, tile->x + tile->width, tile->y + tile->height};
        copy_picture(&surface, box, stamps_get(&easel->stamps, tile), tile->width, &tint);
    }
}

// ---- Where a sprite lies ----

// A frame's top left corner, and the steps along a row of texels and down a column.
typedef struct {
    Place corner, across, down;
} Pose;

INLINE Place pose_at(const Pose *pose, double u, double v)
{
    return (Place){pose->corner.x + pose->across.x * u + pose->down.x * v,
                   pose->corner.y + pose->across.y * u + pose->down.y * v};
}

INLINE Box pose_bounds(const Pose *pose, Box part)
{
    Place at = pose_at(pose, part.left, part.top);
    double width = part.right - part.left, height = part.bottom - part.top;
    Place a = {pose->across.x * width, pose->across.y * width};
    Place b = {pose->down.x * height, pose->down.y * height};
    return (Box){at.x + lesser(a.x, 0) + lesser(b.x, 0), at.y + lesser(a.y, 0) + lesser(b.y, 0),
                 at.x + greater(a.x, 0) + greater(b.x, 0),
                 at.y + greater(a.y, 0) + greater(b.y, 0)};
}

// Moves both ends of a side of `count` texels onto whole pixels.
INLINE void snap(double *start, double *step, int count)
{
    if (*step == 0) return;
    double doubt = copysign(RULES_DOUBT, *step);
    double end = nearest(*start + *step * count + RULES_NUDGE + doubt);
    *start = nearest(*start + RULES_NUDGE - doubt);
    if (end - *start != *step * count) *step = (end - *start) / count; // division is slow
}

INLINE Pose pose_of(const FrameDraw *draw, const FrameFile *file, const Lens *lens)
{
    float angle = draw->sprite.angle;
    double c = angle == 0 ? 1 : cosf(angle), s = angle == 0 ? 0 : sinf(angle);
    bool square = fabs(c * s) < RULES_SQUARE;
    if (square && angle != 0) c = nearest(c), s = nearest(s);
    Place zoom = {square ? lens->scale.x : lens->scale.y, lens->scale.y};
    double across = draw->sprite.scale_x, down = draw->sprite.scale_y;
    Pose pose = {lens_place(lens, draw->x, draw->y),
                 {c * across * zoom.x, s * across * zoom.y},
                 {-s * down * zoom.x, c * down * zoom.y}};
    pose.corner = pose_at(&pose, -file->origin_x, -file->origin_y);
    if (square) {
        snap(&pose.corner.x, &pose.across.x, file->width);
        snap(&pose.corner.y, &pose.across.y, file->width);
        snap(&pose.corner.x, &pose.down.x, file->height);
        snap(&pose.corner.y, &pose.down.y, file->height);
    }
    return pose;
}

// ---- Painting it ----

// Which texel of a frame each pixel of a patch shows.
typedef struct {
    Ramp u, v;
    const uint32_t *texels;
    int stride;
    float last_u, last_v;
} Mapping;

// Fills `found` with the texels for `count` pixels from (x, y) on, and up to LANES - 1 more.
// Finding all their places first lets the processor fetch many at once.
INLINE void look_up(uint32_t *restrict found, const Mapping *mapping, int x, int y, int count)
{
    Floats at = to_floats(counting(x)), row = each((float)y);
    for (int i = 0; i < count; i += LANES, at += (float)LANES) {
        Ints u = to_ints(within(ramp_at(mapping->u, at, row), 0, mapping->last_u));
        Ints v = to_ints(within(ramp_at(mapping->v, at, row), 0, mapping->last_v));
        store(found + i, (Pixels)(v * mapping->stride + u));
    }
    for (int i = 0; i < count; i += LANES) store(found + i, gather(mapping->texels, found + i));
}

// Rows of pixels that show the same row of texels look it up once.
INLINE void paint_upright(Patch patch, const Mapping *mapping, uint32_t *found, const Tint *tint)
{
    for (int y = 0, before = -1; y < patch.height; y++) {
        int v = whole_within(mapping->v.first + (float)y * mapping->v.per_y, UINT16_MAX);
        if (v != before) look_up(found, mapping, 0, y, patch.width);
        before = v;
        stamp_row(patch.pixels + y * patch.stride, found, patch.width, tint);
    }
}

INLINE void paint_turned(Patch patch, const Mapping *mapping, Box part, uint32_t *found,
                         const Tint *tint)
{
    for (int y = 0; y < patch.height; y += LANES) {
        Runs runs = narrowed(whole_rows(patch), mapping->u, y, (float)part.left, (float)part.right);
        Spans spans =
            spans_of(patch, narrowed(runs, mapping->v, y, (float)part.top, (float)part.bottom));
        Ints counts = spans.end - spans.first;
        int rows = patch.height - y < LANES ? patch.height - y : LANES;
        for (int i = 0; i < rows; i++)
            look_up(found + i * patch.stride, mapping, spans.first[i], y + i, counts[i]);
        for (int i = 0; i < rows; i++)
            if (counts[i] > 0)
                stamp_row(patch.pixels + (y + i) * patch.stride + spans.first[i],
                          found + i * patch.stride, counts[i], tint);
    }
}

// Paints `part` of a frame whose rows are `stride` texels long.
static void map_picture(Easel *easel, const Pose *pose, Box part, const uint32_t *texels,
                        int stride, Tint tint)
{
    Pose tied = {
        {pose->corner.x - RULES_TIE, pose->corner.y - RULES_TIE}, pose->across, pose->down};
    Patch patch = patch_under(&easel->surface, pose_bounds(&tied, part));
    Place a = pose->across, b = pose->down;
    double area = a.x * b.y - a.y * b.x, k = 1 / area;
    if (patch_is_empty(patch) || area == 0) return;
    Mapping mapping = {ramp_from(patch, tied.corner, b.y * k, -b.x * k),
                       ramp_from(patch, tied.corner, -a.y * k, a.x * k),
                       texels,
                       stride,
                       (float)above(part.right) - 1,
                       (float)above(part.bottom) - 1};
    easel->found.count = 0;
    uint32_t room = (uint32_t)patch.stride * LANES, *found = FRAME_APPEND(easel->found, room);
    if (a.y == 0 && b.x == 0)
        paint_upright(patch, &mapping, found, &tint);
    else
        paint_turned(patch, &mapping, part, found, &tint);
}

static void paint_sprite(Easel *easel, const FrameOutput *frame, const FrameDraw *draw,
                         const Lens *lens)
{
    const Surface *surface = &easel->surface;
    const FrameFile *file = &frame->files.items[draw->sprite.file];
    Picture *picture = pictures_get(easel->pictures, frame, draw->sprite.file);
    if (picture == NULL || draw->sprite.frame >= picture->sheet.frames) {
        FrameDraw parts[2];
        rules_placeholder(frame, draw, parts);
        for (int i = 0; i < 2; i++) paint_rectangle(surface, &parts[i], lens);
        return;
    }
    int halvings = rules_halvings(fabsf(draw->sprite.scale_x) * lens->scale.y,
                                  fabsf(draw->sprite.scale_y) * lens->scale.y);
    const SheetLevel *level = sheet_level(&picture->sheet, halvings);
    if (level == NULL) return;
    Pose pose = pose_of(draw, file, lens);
    Box whole = {0, 0, file->width, file->height};
    for (int i = 0; i < halvings; i++) {
        pose.across = (Place){pose.across.x * 2, pose.across.y * 2};
        pose.down = (Place){pose.down.x * 2, pose.down.y * 2};
        whole = (Box){0, 0, whole.right / 2, whole.bottom / 2};
    }
    SheetTrim trim = level->trims[draw->sprite.frame];
    Box part = box_overlap(whole, (Box){trim.left, trim.top, trim.right, trim.bottom});
    if (box_is_empty(part)) return;
    const uint32_t *texels =
        level->pixels + (ptrdiff_t)draw->sprite.frame * level->width * level->height;
    Tint tint = tint_of(draw->color);
    if (pose.across.x == 1 && pose.down.y == 1 && pose.across.y == 0) {
        Box box = {pose.corner.x + part.left, pose.corner.y + part.top, pose.corner.x + part.right,
                   pose.corner.y + part.bottom};
        copy_picture(surface, box, texels + (ptrdiff_t)trim.top * level->width + trim.left,
                     level->width, &tint);
    } else {
        map_picture(easel, &pose, part, texels, level->width, tint);
    }
}

#endif
