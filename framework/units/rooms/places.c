// Finds instances by place, in a grid. A lesson moves an instance by writing to a plain field,
// through a pointer that it may have kept anywhere, and nothing tells Pulka. So a search first
// compares the places of all the instances that the lesson has had a pointer to with the grid's.

#include "units/rooms/world.h"

#include <stdlib.h>
#include <string.h>

// So few are quicker to search one by one.
enum { FEW = 16 };

static int32_t cell_of(TObject object, double place)
{
    double cell = place / object->cell;
    if (!(fabs(cell) < 1e9)) return cell > 0 ? 1000000000 : -1000000000;
    return (int32_t)cell - ((int32_t)cell > cell);
}

// Neighbouring cells of a row have neighbouring buckets, which spares the cache.
static Slot **bucket_of(TObject object, int32_t column, int32_t row)
{
    return &object->buckets.items[((uint32_t)row * 0x9E3779B1u + (uint32_t)column) &
                                  (object->buckets.count - 1)];
}

static void link(Slot *slot)
{
    Slot **bucket = bucket_of(slot->object, slot->column, slot->row);
    slot->next = *bucket;
    slot->to_here = bucket;
    if (*bucket) (*bucket)->to_here = &slot->next;
    *bucket = slot;
}

static void grow(TObject object)
{
    Slots old = object->buckets;
    uint32_t count = old.count ? old.count * 2 : 4 * FEW;
    Slot **empty = calloc(count, sizeof(Slot *));
    if (empty == NULL) core_fail("there is no memory left for another instance.");
    object->buckets = (Slots){.items = empty, .count = count, .capacity = count};
    for (uint32_t i = 0; i < old.count; i++) {
        for (Slot *slot = old.items[i], *next; slot; slot = next) {
            next = slot->next;
            link(slot);
        }
    }
    free(old.items);
}

void places_remove(Slot *slot)
{
    *slot->to_here = slot->next;
    if (slot->next) slot->next->to_here = slot->to_here;
    slot->to_here = NULL;
    slot->object->filed--;
}

void places_file(Slot *slot)
{
    TObject object = slot->object;
    slot->filed_at[0] = slot->instance.x, slot->filed_at[1] = slot->instance.y;
    int32_t column = cell_of(object, slot->instance.x), row = cell_of(object, slot->instance.y);
    if (slot->to_here && column == slot->column && row == slot->row) return;
    if (slot->to_here) places_remove(slot);
    if ((uint32_t)++object->filed * 2 > object->buckets.count) grow(object);
    slot->column = column;
    slot->row = row;
    link(slot);
}

// Compares bits, so that an x that is not a number equals itself.
static bool has_moved(const Slot *slot)
{
    uint64_t then[2], now[2];
    memcpy(then, slot->filed_at, sizeof then);
    memcpy(now, &slot->instance, sizeof now);
    return (then[0] ^ now[0]) | (then[1] ^ now[1]);
}

void places_check(TObject object)
{
    object->checked_after = world.finished;
    Slot *const *held = object->held.items;
    for (uint32_t i = 0, count = object->held.count; i < count; i++) {
        Slot *slot = held[i];
        if (!has_moved(slot) || !slot->alive) continue;
        if (world.colliding && !slot->touched) world.collisions_move_others = true;
        places_file(slot);
    }
}

static void gather_all(TObject object, Slots *found)
{
    // A parent's members are mostly its children's, and the grid has only its own.
    if (object->members.count <= object->buckets.count) {
        for (uint32_t i = 0; i < object->members.count; i++) {
            Slot *slot = object->members.items[i];
            if (slot->alive && slot->object == object) *FRAME_APPEND(*found, 1) = slot;
        }
        return;
    }
    for (uint32_t i = 0; i < object->buckets.count; i++)
        for (Slot *slot = object->buckets.items[i]; slot; slot = slot->next)
            *FRAME_APPEND(*found, 1) = slot;
}

bool places_gather(TObject object, Mask box, Slots *found)
{
    if (object->filed == 0) return false;
    int32_t left = cell_of(object, box.x - box.half_width),
            right = cell_of(object, box.x + box.half_width);
    int32_t top = cell_of(object, box.y - box.half_height),
            bottom = cell_of(object, box.y + box.half_height);
    if (object->filed <= FEW || (right - left + 1.0) * (bottom - top + 1.0) > object->filed) {
        gather_all(object, found);
        return false;
    }
    for (int32_t row = top; row <= bottom; row++)
        for (int32_t column = left; column <= right; column++)
            for (Slot *slot = *bucket_of(object, column, row); slot; slot = slot->next)
                if (slot->column == column && slot->row == row) *FRAME_APPEND(*found, 1) = slot;
    return true;
}

Mask places_mask(const Slot *slot, double x, double y)
{
    Mask mask = slot->object->mask;
    mask.x += x;
    mask.y += y;
    return mask;
}

// Each is a box, which for a circle is a point, grown by its radius.
static bool overlap(Mask a, Mask b)
{
    double radius = (a.round ? a.half_width : 0) + (b.round ? b.half_width : 0);
    double across = fabs(a.x - b.x) - (a.round ? 0 : a.half_width) - (b.round ? 0 : b.half_width);
    double down = fabs(a.y - b.y) - (a.round ? 0 : a.half_height) - (b.round ? 0 : b.half_height);
    if (across < 0 && down < 0) return true;
    across = across < 0 ? 0 : across, down = down < 0 ? 0 : down;
    return across * across + down * down < radius * radius;
}

static int by_age(const void *a, const void *b)
{
    return (*(Slot *const *)a)->birth < (*(Slot *const *)b)->birth ? -1 : 1;
}

void places_overlapping(TObject object, Mask mask, const Slot *except, Slots *found)
{
    found->count = 0;
    for (uint32_t i = 0; i < object->family.count; i++) {
        TObject kind = object->family.items[i];
        const Mask *own = &kind->mask;
        uint32_t kept = found->count;
        if (own->half_width == 0)
            continue; // with neither mask nor sprite, it collides with nothing
        places_gather(kind,
                      (Mask){mask.x - own->x, mask.y - own->y, mask.half_width + own->half_width,
                             mask.half_height + own->half_height, false},
                      found);
        for (uint32_t k = kept; k < found->count; k++) {
            Slot *slot = found->items[k];
            if (slot != except &&
                overlap(mask, places_mask(slot, slot->instance.x, slot->instance.y)))
                found->items[kept++] = slot;
        }
        found->count = kept;
    }
    if (found->count > 1) qsort(found->items, found->count, sizeof(Slot *), by_age);
}

bool places_still_overlap(const Slot *a, const Slot *b)
{
    return a->alive && b->alive &&
           overlap(places_mask(a, a->instance.x, a->instance.y),
                   places_mask(b, b->instance.x, b->instance.y));
}
