// Masks that follow the opaque pixels. Each pixel counts as the rectangle that it is drawn as, so
// the answer is exact at any scale and angle. Two frames are halved again and again, only where
// they overlap, until two wholly opaque pieces meet.

#include "engine/assets/image.h"
#include "units/rooms/world.h"

#include <stdlib.h>

// Pieces that only touch must not collide, although a sine or a scale is rounded.
#define LEEWAY 1e-9

// How a picture lies in the room. A mask that is not a picture's is one opaque pixel.
typedef struct {
    const uint32_t *counts; // see Stencil; NULL for such a mask
    int stride;
    double x, y;               // in the room,
    double origin_x, origin_y; // of this place in the picture
    double across, down;       // the size of a pixel; negative if it is mirrored
    double cos, sin;
    double radius; // of a circle, whose pixel has no size
} Pose;

// A rectangle of a picture's pixels.
typedef struct {
    const Pose *pose;
    int left, top, width, height;
} Piece;

// A pixel is opaque if it is at least half as much so as any in the picture, so that a ghost has a
// mask too.
static uint32_t *count_pixels(const Image *image)
{
    size_t width = (size_t)image->width, height = (size_t)image->height, stride = width + 1;
    uint32_t *counts = calloc(stride * (height + 1), sizeof *counts);
    if (counts == NULL) return NULL;
    int most = 1;
    for (size_t i = 0; i < width * height; i++) most = Max(most, (int)image->pixels[4 * i + 3]);
    for (size_t y = 0; y < height; y++) {
        uint32_t in_row = 0;
        for (size_t x = 0; x < width; x++) {
            in_row += 2 * image->pixels[4 * (y * width + x) + 3] >= most;
            counts[(y + 1) * stride + x + 1] = counts[y * stride + x + 1] + in_row;
        }
    }
    return counts;
}

static const uint32_t *counts_of(const CoreFile *file)
{
    for (uint32_t i = 0; i < world.stencils.count; i++)
        if (world.stencils.items[i].file == file) return world.stencils.items[i].counts;
    core_file_index(core_file(file->name)); // the game depends on it, even if it is never drawn
    Image image;
    OsError error;
    if (!image_load(file->path, &image, &error)) core_fail("%s", error.text);
    bool same = image.width == file->width && image.height == file->height;
    uint32_t *counts = same ? count_pixels(&image) : NULL;
    image_free(&image);
    if (!same) core_fail("\"%s\" has changed its size since the game began.", file->name);
    if (counts == NULL) core_fail("there is no memory left for the mask of \"%s\".", file->name);
    *FRAME_APPEND(world.stencils, 1) = (Stencil){file, counts};
    return counts;
}

// The frame that an instance shows. With no sprite or no size, it is a piece with no pixels.
static Piece frame_of(const Slot *slot, double x, double y, Pose *pose)
{
    const TInstance *self = &slot->instance;
    *pose = (Pose){.x = x, .y = y};
    if (!isfinite(self->angle + self->scale))
        core_fail("an instance of %s has an angle or scale that is not a number. Look at the "
                  "calculations in its events.",
                  slot->object->options.name);
    masks_check_stretch(slot);
    pose->across = self->scale * (self->flipX ? -self->stretchX : self->stretchX);
    pose->down = self->scale * (self->flipY ? -self->stretchY : self->stretchY);
    if (self->sprite == NULL || pose->across == 0 || pose->down == 0) return (Piece){.pose = pose};

    int frame = animation_frame(slot);
    const CoreFile *file = animation_picture(slot, frame);
    const FrameFile *sheet = &file->facts;
    Piece piece = {pose, frame % sheet->columns * sheet->width,
                   frame / sheet->columns * sheet->height, sheet->width, sheet->height};
    pose->counts = counts_of(file), pose->stride = file->width + 1;
    pose->origin_x = piece.left + (double)sheet->origin_x;
    pose->origin_y = piece.top + (double)sheet->origin_y;
    pose->cos = cos(self->angle), pose->sin = sin(self->angle);
    return piece;
}

static Piece whole(const Body *body, Pose *pose)
{
    if (body->slot && body->slot->object->mask_kind == MASK_PIXELS)
        return frame_of(body->slot, body->x, body->y, pose);
    Mask mask = body->mask;
    *pose = (Pose){.x = mask.x, .y = mask.y, .origin_x = 0.5, .origin_y = 0.5, .cos = 1};
    if (mask.round)
        pose->radius = mask.half_width;
    else
        pose->across = 2 * mask.half_width, pose->down = 2 * mask.half_height;
    return (Piece){pose, 0, 0, 1, 1};
}

static int opaque_in(const Piece *piece)
{
    const Pose *pose = piece->pose;
    if (pose->counts == NULL) return piece->width;
    const uint32_t *top = pose->counts + (ptrdiff_t)piece->top * pose->stride + piece->left;
    const uint32_t *bottom = top + (ptrdiff_t)piece->height * pose->stride;
    return (int)(bottom[piece->width] - bottom[0] - top[piece->width] + top[0]);
}

// Its middle in the room, and its half sizes before it is turned.
static Mask box_of(const Piece *piece)
{
    const Pose *pose = piece->pose;
    double x = (piece->left + piece->width / 2.0 - pose->origin_x) * pose->across;
    double y = (piece->top + piece->height / 2.0 - pose->origin_y) * pose->down;
    return (Mask){pose->x + x * pose->cos - y * pose->sin, pose->y + x * pose->sin + y * pose->cos,
                  fabs(piece->width * pose->across) / 2, fabs(piece->height * pose->down) / 2,
                  false};
}

Mask pixels_box(const Slot *slot)
{
    Pose pose;
    Piece piece = frame_of(slot, 0, 0, &pose);
    Mask box = box_of(&piece);
    double c = fabs(pose.cos), s = fabs(pose.sin);
    return (Mask){box.x, box.y, box.half_width * c + box.half_height * s,
                  box.half_width * s + box.half_height * c, false};
}

// Whether the second reaches into the first, as seen along the first's two sides. Rectangles
// overlap if that holds both ways round.
static bool reaches(const Pose *pose, const Mask *box, const Pose *other, const Mask *other_box)
{
    if (pose->radius > 0) return true; // the other way round decides
    double x = other_box->x - box->x, y = other_box->y - box->y;
    double c = fabs(pose->cos * other->cos + pose->sin * other->sin);
    double s = fabs(pose->cos * other->sin - pose->sin * other->cos);
    double across = fabs(x * pose->cos + y * pose->sin) - box->half_width -
                    other_box->half_width * c - other_box->half_height * s;
    double down = fabs(y * pose->cos - x * pose->sin) - box->half_height -
                  other_box->half_width * s - other_box->half_height * c;
    if (other->radius == 0) return across < -LEEWAY && down < -LEEWAY;
    return hypot(Max(across, 0.0), Max(down, 0.0)) < other->radius - LEEWAY;
}

static bool pieces_overlap(const Piece *a, const Piece *b)
{
    int in_a = opaque_in(a), in_b = opaque_in(b);
    if (in_a == 0 || in_b == 0) return false;
    Mask box_a = box_of(a), box_b = box_of(b);
    if (!reaches(a->pose, &box_a, b->pose, &box_b) || !reaches(b->pose, &box_b, a->pose, &box_a))
        return false;
    bool a_is_full = in_a == a->width * a->height, b_is_full = in_b == b->width * b->height;
    if (a_is_full && b_is_full) return true;
    bool a_is_larger = box_a.half_width + box_a.half_height > box_b.half_width + box_b.half_height;
    bool halve_a = b_is_full || (!a_is_full && a_is_larger);
    Piece first = halve_a ? *a : *b, second = first;
    if (first.width >= first.height)
        first.width /= 2, second.left += first.width, second.width -= first.width;
    else
        first.height /= 2, second.top += first.height, second.height -= first.height;
    return pieces_overlap(&first, halve_a ? b : a) || pieces_overlap(&second, halve_a ? b : a);
}

bool pixels_overlap(const Body *a, const Body *b)
{
    Pose poses[2];
    Piece first = whole(a, &poses[0]), second = whole(b, &poses[1]);
    return pieces_overlap(&first, &second);
}
