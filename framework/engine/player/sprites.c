// A frame goes into the atlas trimmed, and in pieces if it is large. Each piece has a rim one texel
// wide that continues it, so a driver's rounding never reaches its neighbours there.

#include "engine/player/sprites.h"

#include <math.h>
#include <string.h>

enum { PIECE = ATLAS_LARGEST_PICTURE - 2, SMALLEST_PLACEHOLDER = 8 };
enum { MARGIN = 24, MARGIN_KEY = 1 << 11 };

#define SMALLEST_TEXEL 0.7 // in pixels; below it the picture is halved, or it would shimmer
#define MOST_SQUASH 16     // how much narrower than that a squashed texel may be
#define THINNEST 0.01      // pixels

// A pixel that is just between two texels takes the same one wherever the sprite goes.
#define TIE (1.0 / 128)

// Where a frame lies: its top left corner, and the steps along a row and down a column.
typedef struct {
    Place corner, across, down;
    bool square; // with the screen
} Pose;

static Place pose_at(const Pose *pose, double u, double v)
{
    return (Place){pose->corner.x + pose->across.x * u + pose->down.x * v,
                   pose->corner.y + pose->across.y * u + pose->down.y * v};
}

static inline Box pose_bounds(const Pose *pose, Box part)
{
    Place at = pose_at(pose, part.left, part.top);
    double width = part.right - part.left, height = part.bottom - part.top;
    Place a = {pose->across.x * width, pose->across.y * width};
    Place b = {pose->down.x * height, pose->down.y * height};
    return (Box){at.x + lesser(a.x, 0) + lesser(b.x, 0), at.y + lesser(a.y, 0) + lesser(b.y, 0),
                 at.x + greater(a.x, 0) + greater(b.x, 0),
                 at.y + greater(a.y, 0) + greater(b.y, 0)};
}

static Pose pose_of(const FrameDraw *draw, const FrameFile *file, Place at, Place zoom)
{
    float angle = draw->sprite.angle;
    double c = angle == 0 ? 1 : cosf(angle), s = angle == 0 ? 0 : sinf(angle);
    bool square = fabs(c * s) < 1e-5;
    if (square) c = nearest(c), s = nearest(s);
    double across = draw->sprite.scale_x, down = draw->sprite.scale_y;
    Pose pose = {at,
                 {c * across * zoom.x, s * across * zoom.y},
                 {-s * down * zoom.x, c * down * zoom.y},
                 square};
    pose.corner = pose_at(&pose, -file->origin_x, -file->origin_y);
    return pose;
}

// Moves both ends of a side onto whole pixels. Two tiles may disagree by a rounding error on where
// they meet, so an end in doubt goes outwards; and the doubt is kept away from the common x.5.
static inline void snap(double *start, double *step, int count)
{
    if (*step == 0) return;
    const double bias = 0.0137, doubt = copysign(0.0005, *step);
    double end = nearest(*start + *step * count + bias + doubt);
    *start = nearest(*start + bias - doubt);
    if (end - *start != *step * count) *step = (end - *start) / count; // division is slow
}

typedef struct {
    const SheetLevel *level;
    int frame, left, top;
} Piece;

static void paint_piece(const void *subject, uint32_t *pixels, int width, int height)
{
    const Piece *piece = subject;
    const SheetLevel *level = piece->level;
    for (int y = piece->top - 1; y < piece->top - 1 + height; y++, pixels += width) {
        ptrdiff_t line = piece->frame * level->height + y + (y < 0) - (y == level->height);
        const uint32_t *row = level->pixels + line * level->width + piece->left;
        pixels[0] = row[piece->left > 0 ? -1 : 0];
        memcpy(pixels + 1, row, (size_t)(width - 2) * sizeof *row);
        pixels[width - 1] = row[piece->left + width - 2 < level->width ? width - 2 : width - 3];
    }
}

// A whole frame, with MARGIN clear texels around it.
static void paint_with_margin(const void *subject, uint32_t *pixels, int width, int height)
{
    const Piece *piece = subject;
    const SheetLevel *level = piece->level;
    memset(pixels, 0, (size_t)(width * height) * sizeof *pixels);
    for (ptrdiff_t y = 0; y < height - 2 * MARGIN; y++) {
        ptrdiff_t line = piece->frame * level->height + piece->top + y;
        memcpy(pixels + (y + MARGIN) * width + MARGIN,
               level->pixels + line * level->width + piece->left,
               (size_t)(width - 2 * MARGIN) * sizeof *pixels);
    }
}

// From pixels to the atlas, where the frame's corner is at (u, v).
static inline Mapping mapping_of(const Pose *pose, double u, double v)
{
    Place a = pose->across, b = pose->down;
    double k = 1 / (a.x * b.y - a.y * b.x);
    Place from = {pose->corner.x - TIE, pose->corner.y - TIE};
    return (Mapping){u - (b.y * from.x - b.x * from.y) * k, b.y * k,  -b.x * k,
                     v - (a.x * from.y - a.y * from.x) * k, -a.y * k, a.x * k};
}

// A small turned frame, as upright boxes.
static bool stack_frame(Atlas *atlas, AtlasKey key, const Piece *piece, const Pose *pose, Ink ink)
{
    SheetTrim trim = piece->level->trims[piece->frame];
    int width = trim.right - trim.left, height = trim.bottom - trim.top;
    if (pose->square || !atlas->batch->driver.tuned || width <= 0 ||
        greater(width, height) > PIECE - 2 * MARGIN)
        return false;
    key.variant |= MARGIN_KEY;
    const AtlasSlot *slot =
        atlas_place(atlas, key, width + 2 * MARGIN, height + 2 * MARGIN, paint_with_margin, piece);
    double u = slot->u + MARGIN, v = slot->v + MARGIN;
    Mapping mapping = mapping_of(pose, u - trim.left, v - trim.top);
    Box bounds = pose_bounds(pose, (Box){trim.left, trim.top, trim.right, trim.bottom});
    return batch_stack(atlas->batch, bounds, &mapping, (Box){u, v, u + width, v + height}, MARGIN,
                       MARGIN, ink);
}

// `whole` is the frame, whose last texels may be only partly inside it once it has been halved.
static void draw_piece(Atlas *atlas, AtlasKey key, const Piece *piece, const Pose *pose, Box whole,
                       Ink ink)
{
    SheetTrim trim = piece->level->trims[piece->frame];
    Box texels = {piece->left, piece->top, lesser(piece->left + PIECE, trim.right),
                  lesser(piece->top + PIECE, trim.bottom)};
    Box part = box_overlap(texels, whole), box = pose_bounds(pose, part);
    if (box_is_empty(box_overlap(box, atlas->batch->clip))) return;
    const AtlasSlot *slot = atlas_place(atlas, key, (int)(texels.right - texels.left) + 2,
                                        (int)(texels.bottom - texels.top) + 2, paint_piece, piece);
    Mapping mapping = mapping_of(pose, slot->u + 1 - texels.left, slot->v + 1 - texels.top);
    if (pose->square) {
        batch_box(atlas->batch,
                  (Box){nearest(box.left - TIE), nearest(box.top - TIE), nearest(box.right - TIE),
                        nearest(box.bottom - TIE)},
                  &mapping, ink);
        return;
    }
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        Place at = pose_at(pose, i == 1 || i == 2 ? part.right : part.left,
                           i < 2 ? part.top : part.bottom);
        corners[i] = (Corner){at.x, at.y, 1};
    }
    batch_mapped_quad(atlas->batch, corners, &mapping, ink);
}

// A sprite as it will be drawn.
typedef struct {
    Picture *picture;        // NULL if it is missing
    const SheetLevel *level; // NULL if there is nothing to draw
    int halvings;
    Pose pose;
    Box whole; // the frame, in texels
} Sprite;

static void choose_level(Sprite *sprite)
{
    Pose *pose = &sprite->pose;
    if (lesser(fabs(pose->across.x), fabs(pose->down.y)) >= SMALLEST_TEXEL) {
        sprite->level = sprite->picture->sheet.levels;
        return;
    }
    double wide = sqrt(pose->across.x * pose->across.x + pose->across.y * pose->across.y);
    double tall = sqrt(pose->down.x * pose->down.x + pose->down.y * pose->down.y);
    if (lesser(wide * sprite->whole.right, tall * sprite->whole.bottom) < THINNEST) return;
    double texel = lesser(greater(wide, tall), lesser(wide, tall) * MOST_SQUASH);
    for (; texel < SMALLEST_TEXEL && sprite->halvings < SHEET_LEVELS - 1; sprite->halvings++) {
        texel *= 2;
        pose->across = (Place){pose->across.x * 2, pose->across.y * 2};
        pose->down = (Place){pose->down.x * 2, pose->down.y * 2};
        sprite->whole = (Box){0, 0, sprite->whole.right / 2, sprite->whole.bottom / 2};
    }
    sprite->level = sheet_level(&sprite->picture->sheet, sprite->halvings);
}

static void lay_out(Sprite *sprite, Pictures *pictures, const FrameOutput *frame,
                    const FrameDraw *draw, Place at, Place zoom, Box clip)
{
    const FrameFile *file = &frame->files.items[draw->sprite.file];
    Picture *picture = pictures_get(pictures, frame, draw->sprite.file);
    if (picture && draw->sprite.frame >= picture->sheet.frames) picture = NULL;
    *sprite = (Sprite){
        picture, NULL, 0, pose_of(draw, file, at, zoom), {0, 0, file->width, file->height}};
    Pose *pose = &sprite->pose;
    if (!picture || box_is_empty(box_overlap(pose_bounds(pose, sprite->whole), clip))) return;
    if (pose->square) {
        snap(&pose->corner.x, &pose->across.x, file->width);
        snap(&pose->corner.y, &pose->across.y, file->width);
        snap(&pose->corner.x, &pose->down.x, file->height);
        snap(&pose->corner.y, &pose->down.y, file->height);
    }
    choose_level(sprite);
}

static void draw_placeholder(Batch *batch, Box box)
{
    box.right = greater(box.right, box.left + SMALLEST_PLACEHOLDER);
    box.bottom = greater(box.bottom, box.top + SMALLEST_PLACEHOLDER);
    shapes_rectangle(batch, box, 0, (Ink){255, 0, 255, 255});
    shapes_rectangle(batch, box, 1, (Ink){0, 0, 0, 255});
}

void sprites_draw(Atlas *atlas, Pictures *pictures, const FrameOutput *frame, const FrameDraw *draw,
                  Place at, Place zoom, Ink ink)
{
    Sprite sprite;
    lay_out(&sprite, pictures, frame, draw, at, zoom, atlas->batch->clip);
    if (!sprite.picture) draw_placeholder(atlas->batch, pose_bounds(&sprite.pose, sprite.whole));
    if (!sprite.picture || !sprite.level) return;
    static const char sprites = 0;
    AtlasKey key = {&sprites, (uint64_t)sprite.picture->serial << 32 |
                                  (uint64_t)draw->sprite.frame << 16 |
                                  (uint64_t)sprite.halvings << 12};
    SheetTrim trim = sprite.level->trims[draw->sprite.frame];
    Piece piece = {sprite.level, draw->sprite.frame, trim.left, trim.top};
    if (stack_frame(atlas, key, &piece, &sprite.pose, ink)) return;
    for (piece.top = trim.top; piece.top < trim.bottom; piece.top += PIECE)
        for (piece.left = trim.left; piece.left < trim.right; piece.left += PIECE, key.variant++)
            draw_piece(atlas, key, &piece, &sprite.pose, sprite.whole, ink);
}

bool sprites_outline(Pictures *pictures, const FrameOutput *frame, const FrameDraw *draw, Place at,
                     Place zoom, Outline *touched, Outline *solid)
{
    Sprite sprite;
    lay_out(&sprite, pictures, frame, draw, at, zoom, touched->box);
    if (sprite.picture && !sprite.level) touched->box = (Box){0};
    if (!sprite.level) return false;
    const SheetShape *shape = sheet_shape(sprite.level, draw->sprite.frame);
    const Pose *pose = &sprite.pose;
    Box box = pose_bounds(pose, sprite.whole);
    box = box_overlap(touched->box,
                      (Box){below(box.left), below(box.top), above(box.right), above(box.bottom)});
    *touched = (Outline){box, &shape->touched, mapping_of(pose, 0, 0)};
    // Half a texel at the end of a halved frame would count as a whole one.
    if (sprite.whole.right == sprite.level->width && sprite.whole.bottom == sprite.level->height)
        *solid = (Outline){box, &shape->solid, touched->mapping};
    return !pose->square || (fabs(pose->across.x) == 1 && fabs(pose->down.y) == 1);
}
