// The shape that an instance collides with.

#include "units/rooms/world.h"

enum { MOST_STRETCH = 1000000 };

// The upright box of a frame, about its origin.
static Mask frame_box(const char *sprite)
{
    const FrameFile *frame = &core_picture(sprite, 0)->facts;
    double half_width = frame->width / 2.0, half_height = frame->height / 2.0;
    return (Mask){half_width - frame->origin_x, half_height - frame->origin_y, half_width,
                  half_height, false};
}

// A box that holds the frame however it is turned.
static Mask turning_box(const char *sprite, double scale)
{
    Mask box = sprite ? frame_box(sprite) : (Mask){0};
    double across = fabs(box.x) + box.half_width, down = fabs(box.y) + box.half_height;
    double reach = sqrt(across * across + down * down) * scale;
    return (Mask){0, 0, reach, reach, false};
}

void masks_get_ready(TObject object)
{
    const TObjectOptions *options = &object->options;
    Mask mask = {0, 0, options->maskWidth / 2, options->maskHeight / 2, false};
    MaskKind kind = MASK_FIXED;
    if (options->maskRadius > 0)
        mask = (Mask){0, 0, options->maskRadius, options->maskRadius, true};
    else if (options->maskFromPixels)
        kind = MASK_PIXELS, mask = turning_box(options->sprite, 1);
    else if (options->maskWidth == 0 && options->sprite)
        kind = MASK_FRAME, mask = frame_box(options->sprite);
    else if (options->maskWidth == 0)
        kind = MASK_NONE;
    mask.x += options->maskX, mask.y += options->maskY;
    object->mask = mask;
    object->mask_kind = kind;
}

void masks_check_stretch(const Slot *slot)
{
    const TInstance *self = &slot->instance;
    if (fabs(self->stretchX) <= MOST_STRETCH && fabs(self->stretchY) <= MOST_STRETCH) return;
    core_fail("an instance of %s has a stretchX or stretchY that is not a number, or is over %d. "
              "Look at the calculations in its events.",
              slot->object->options.name, MOST_STRETCH);
}

static bool is_usual(const Slot *slot)
{
    MaskKind kind = slot->object->mask_kind;
    return kind < MASK_FRAME ||
           (kind == MASK_FRAME && slot->instance.stretchX == 1 && slot->instance.stretchY == 1);
}

Mask masks_bound(const Slot *slot)
{
    const TInstance *self = &slot->instance;
    Mask mask = slot->object->mask;
    if (is_usual(slot)) return mask;
    masks_check_stretch(slot);
    double across = fabs(self->stretchX), down = fabs(self->stretchY);
    if (slot->object->mask_kind == MASK_PIXELS)
        return turning_box(self->sprite, fabs(self->scale) * Max(across, down));
    return (Mask){mask.x * self->stretchX, mask.y * self->stretchY, mask.half_width * across,
                  mask.half_height * down, false};
}

static bool follows_pixels(const Slot *slot)
{
    return slot && slot->object->mask_kind == MASK_PIXELS;
}

inline Body masks_body(const Slot *slot, double x, double y)
{
    Mask own;
    const Mask *mask = &slot->object->mask;
    if (!is_usual(slot))
        own = follows_pixels(slot) ? pixels_box(slot) : masks_bound(slot), mask = &own;
    return (Body){
        slot, x, y, {mask->x + x, mask->y + y, mask->half_width, mask->half_height, mask->round}};
}

// Each is a box, which for a circle is a point, grown by its radius.
static inline bool overlap(Mask a, Mask b)
{
    double radius = (a.round ? a.half_width : 0) + (b.round ? b.half_width : 0);
    double across = fabs(a.x - b.x) - (a.round ? 0 : a.half_width) - (b.round ? 0 : b.half_width);
    double down = fabs(a.y - b.y) - (a.round ? 0 : a.half_height) - (b.round ? 0 : b.half_height);
    if (across < 0 && down < 0) return true;
    across = across < 0 ? 0 : across, down = down < 0 ? 0 : down;
    return across * across + down * down < radius * radius;
}

static bool is_stretched_to_nothing(const Body *body)
{
    return (body->mask.half_width == 0 || body->mask.half_height == 0) && body->slot &&
           (body->slot->instance.stretchX == 0 || body->slot->instance.stretchY == 0);
}

bool masks_overlap(const Body *body, const Slot *slot)
{
    Body other = masks_body(slot, slot->instance.x, slot->instance.y);
    if (!overlap(body->mask, other.mask)) return false;
    if (is_stretched_to_nothing(body) || is_stretched_to_nothing(&other)) return false;
    return !(follows_pixels(slot) || follows_pixels(body->slot)) || pixels_overlap(body, &other);
}
