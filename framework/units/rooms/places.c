// Finds instances by place, in a grid. A lesson moves an instance by writing to a plain field,
// through a pointer that it may have kept anywhere, and nothing tells Pulka. So a search first
// compares the places of all the instances that the lesson has had a pointer to with the grid's.

#include "units/rooms/world.h"

#include <stdlib.h>
#include <string.h>

// So few are quicker to search one by one.
enum { FEW = 16 };

// Instances that share a bucket but not a cell cost a trip to memory each, so buckets are many.
enum { BUCKETS_EACH = 8 };

// The box about (x, y) that holds the mask of any instance at that level.
static Mask bound_at(TObject object, int level)
{
    if (level == 0) return object->mask;
    double half = object->cell * (double)(1ull << (level - 1)) / 2;
    return (Mask){0, 0, half, half, false};
}

static int level_of(const Slot *slot)
{
    if (slot->object->mask_kind < MASK_FRAME) return 0;
    Mask own = masks_bound(slot);
    for (int level = 0;; level++) {
        Mask bound = bound_at(slot->object, level);
        if (level == PLACES_LEVELS - 1 ||
            (fabs(own.x - bound.x) + own.half_width <= bound.half_width &&
             fabs(own.y - bound.y) + own.half_height <= bound.half_height))
            return level;
    }
}

// A column or a row. Its cells are as wide, or as high, as the level's bound.
static int32_t cell_of(double half_bound, double place)
{
    double cell = place / (2 * half_bound > PLACES_LEAST_CELL ? 2 * half_bound : PLACES_LEAST_CELL);
    if (!(fabs(cell) < 1e9)) return cell > 0 ? 1000000000 : -1000000000;
    return (int32_t)cell - ((int32_t)cell > cell);
}

// The buckets are laid over the room as a tile, each time shifted by a different amount. So no two
// cells of a tile share one, and neighbouring cells have neighbouring buckets.
static uint32_t *bucket_of(TObject object, int32_t column, int32_t row)
{
    int bits = __builtin_ctz(object->buckets.count), across = bits - bits / 2;
    uint32_t x = (uint32_t)column, y = (uint32_t)row;
    uint32_t shift = (x >> across) * 0x9E3779B1u + (y >> bits / 2) * 0x85EBCA6Bu;
    return &object->buckets.items[((y << across) + x + shift) & (object->buckets.count - 1)];
}

static Place *place_at(TObject object, uint32_t number)
{
    return &object->places.items[number - 1];
}

static void join_bucket(Slot *slot)
{
    TObject object = slot->object;
    Place *place = place_at(object, slot->place);
    uint32_t *bucket = bucket_of(object, place->column, place->row);
    if (*bucket) place_at(object, *bucket)->slot->place_before = slot->place;
    place->next = *bucket;
    slot->place_before = 0;
    *bucket = slot->place;
    object->filed_at_level[place->level]++;
    object->levels |= 1ull << place->level;
}

static void leave_bucket(Slot *slot)
{
    TObject object = slot->object;
    const Place *place = place_at(object, slot->place);
    *(slot->place_before ? &place_at(object, slot->place_before)->next
                         : bucket_of(object, place->column, place->row)) = place->next;
    if (place->next) place_at(object, place->next)->slot->place_before = slot->place_before;
    if (--object->filed_at_level[place->level] == 0) object->levels &= ~(1ull << place->level);
}

static void grow(TObject object)
{
    uint32_t more = object->buckets.count ? object->buckets.count : BUCKETS_EACH * FEW;
    (void)FRAME_APPEND(object->buckets, more);
    memset(object->buckets.items, 0, object->buckets.count * sizeof(uint32_t));
    memset(object->filed_at_level, 0, sizeof object->filed_at_level);
    for (uint32_t i = 0; i < object->places.count; i++)
        if (object->places.items[i].slot) join_bucket(object->places.items[i].slot);
}

// Gives it a place, which is in no bucket yet.
static void make_place(Slot *slot)
{
    TObject object = slot->object;
    if ((uint32_t)++object->filed * BUCKETS_EACH > object->buckets.count) grow(object);
    if (object->vacant == 0) {
        *FRAME_APPEND(object->places, 1) = (Place){0};
        object->vacant = object->places.count;
    }
    slot->place = object->vacant;
    object->vacant = place_at(object, slot->place)->next;
}

void places_remove(Slot *slot)
{
    TObject object = slot->object;
    leave_bucket(slot);
    *place_at(object, slot->place) = (Place){.next = object->vacant};
    object->vacant = slot->place;
    if (--object->filed == 0) object->places.count = object->vacant = 0;
}

// How many pairs of variables decide where an instance is filed: x and y, then the two stretches,
// and then scale and sprite.
static uint32_t pairs_of(TObject object)
{
    _Static_assert(offsetof(TInstance, stretchX) == 1 * sizeof(Pair) &&
                       offsetof(TInstance, scale) == 2 * sizeof(Pair) &&
                       offsetof(TInstance, sprite) < 3 * sizeof(Pair),
                   "the order of BuiltInVariables");
    return object->mask_kind == MASK_PIXELS ? 3 : object->mask_kind == MASK_FRAME ? 2 : 1;
}

static Pair pair_of(const Slot *slot, uint32_t number)
{
    Pair pair;
    memcpy(&pair, (const char *)&slot->instance + number * sizeof pair, sizeof pair);
    return pair;
}

void places_file(Slot *slot)
{
    TObject object = slot->object;
    for (uint32_t i = 0, pairs = pairs_of(object); slot->held && i < pairs; i++)
        object->filed_as.items[(slot->held - 1) * pairs + i] = pair_of(slot, i);
    int level = level_of(slot);
    Mask bound = bound_at(object, level);
    double x = slot->instance.x, y = slot->instance.y;
    int32_t column = cell_of(bound.half_width, x), row = cell_of(bound.half_height, y);
    bool is_new = slot->place == 0;
    if (is_new) make_place(slot);
    Place *place = place_at(object, slot->place);
    place->x = (float)x, place->y = (float)y;
    if (!is_new && column == place->column && row == place->row && level == place->level) return;
    if (!is_new) leave_bucket(slot);
    place->slot = slot, place->column = column, place->row = row, place->level = level;
    join_bucket(slot);
}

void places_hold(Slot *slot)
{
    if (slot->held) return;
    TObject object = slot->object;
    *FRAME_APPEND(object->held, 1) = slot;
    slot->held = object->held.count;
    for (uint32_t i = 0; i < pairs_of(object); i++)
        *FRAME_APPEND(object->filed_as, 1) = pair_of(slot, i);
}

void places_drop_dead(TObject object)
{
    uint32_t kept = 0, pairs = pairs_of(object);
    Pair *filed_as = object->filed_as.items;
    for (uint32_t i = 0; i < object->held.count; i++) {
        Slot *slot = object->held.items[i];
        if (!slot->alive) continue;
        for (uint32_t k = 0; k < pairs; k++) filed_as[kept * pairs + k] = filed_as[i * pairs + k];
        object->held.items[kept++] = slot;
        slot->held = kept;
    }
    object->held.count = kept;
    object->filed_as.count = kept * pairs;
}

// Compares bits, so that an x that is not a number equals itself.
static inline bool any_moved(Slot *const *slots, const Pair *filed_as, uint32_t count,
                             uint32_t pairs)
{
    Pair changes = {0};
#pragma GCC unroll 8
    for (uint32_t i = 0; i < count; i++) {
#pragma GCC unroll 3
        for (uint32_t k = 0; k < pairs; k++) changes |= pair_of(slots[i], k) ^ *filed_as++;
    }
    return changes[0] | changes[1];
}

// This is where a crowd's searches spend their time. So it looks at several instances for each
// branch, and is compiled once for each number of pairs.
__attribute__((always_inline)) static inline uint32_t next_moved(TObject object, uint32_t from,
                                                                 uint32_t pairs)
{
    enum { AT_ONCE = 8 };
    Slot *const *slots = object->held.items;
    const Pair *filed_as = object->filed_as.items;
    size_t i = from, count = object->held.count;
    while (i + AT_ONCE <= count && !any_moved(slots + i, filed_as + i * pairs, AT_ONCE, pairs))
        i += AT_ONCE;
    while (i < count && !any_moved(slots + i, filed_as + i * pairs, 1, pairs)) i++;
    return (uint32_t)i;
}

bool places_check(TObject object)
{
    object->checked_after = world.finished;
    bool moved = false;
    for (uint32_t i = 0, pairs = pairs_of(object);; i++) {
        i = pairs == 1   ? next_moved(object, i, 1)
            : pairs == 2 ? next_moved(object, i, 2)
                         : next_moved(object, i, 3);
        if (i == object->held.count) return moved;
        Slot *slot = object->held.items[i];
        if (!slot->alive) continue;
        if (world.colliding && !slot->touched) world.collisions_move_others = true;
        places_file(slot);
        moved = true;
    }
}

bool places_check_family(TObject object)
{
    bool moved = false;
    for (uint32_t i = 0; i < object->family.count; i++)
        moved |= places_check(object->family.items[i]);
    return moved;
}

static void gather_all(TObject object, Slots *found)
{
    // A parent's members are mostly its children's, and places may be mostly vacant.
    if (object->members.count <= object->places.count) {
        for (uint32_t i = 0; i < object->members.count; i++) {
            Slot *slot = object->members.items[i];
            if (slot->alive && slot->object == object) *FRAME_APPEND(*found, 1) = slot;
        }
        return;
    }
    for (uint32_t i = 0; i < object->places.count; i++)
        if (object->places.items[i].slot) *FRAME_APPEND(*found, 1) = object->places.items[i].slot;
}

// Gives false, and lists none, if the box has more cells than there are instances.
static bool gather_level(TObject object, int level, Mask box, Slots *found)
{
    Mask bound = bound_at(object, level);
    int32_t left = cell_of(bound.half_width, box.x - box.half_width),
            right = cell_of(bound.half_width, box.x + box.half_width);
    int32_t top = cell_of(bound.half_height, box.y - box.half_height),
            bottom = cell_of(bound.half_height, box.y + box.half_height);
    if ((right - left + 1.0) * (bottom - top + 1.0) > object->filed) return false;
    // A little more, since a place is rounded to a float.
    double across = box.half_width + (fabs(box.x) + box.half_width) * 1e-6;
    double down = box.half_height + (fabs(box.y) + box.half_height) * 1e-6;
    for (int32_t row = top; row <= bottom; row++) {
        // A room's instances are made along its rows, so the next to ask is often just to the
        // right.
        __builtin_prefetch(bucket_of(object, right + 32, row));
        for (int32_t column = left; column <= right; column++) {
            for (uint32_t next = *bucket_of(object, column, row); next;) {
                const Place *place = place_at(object, next);
                next = place->next;
                if (place - object->places.items + 6 < object->places.count)
                    __builtin_prefetch(place + 6);
                if ((place->column == column) & (place->row == row) & (place->level == level) &
                    (fabs(place->x - box.x) <= across) & (fabs(place->y - box.y) <= down))
                    *FRAME_APPEND(*found, 1) = place->slot;
            }
        }
    }
    return true;
}

// With `by_mask`, those whose masks may reach into the box.
static bool gather(TObject object, const Mask *box, bool by_mask, Slots *found)
{
    uint32_t before = found->count;
    for (uint64_t levels = object->levels; levels; levels &= levels - 1) {
        int level = __builtin_ctzll(levels);
        Mask bound = by_mask ? bound_at(object, level) : (Mask){0};
        Mask wider = {box->x - bound.x, box->y - bound.y, box->half_width + bound.half_width,
                      box->half_height + bound.half_height, false};
        if (object->filed > FEW && gather_level(object, level, wider, found)) continue;
        found->count = before;
        gather_all(object, found);
        return false;
    }
    return object->filed > 0;
}

bool places_gather(TObject object, Mask box, Slots *found)
{
    return gather(object, &box, false, found);
}

static int by_age(const void *a, const void *b)
{
    return (*(Slot *const *)a)->birth < (*(Slot *const *)b)->birth ? -1 : 1;
}

void places_overlapping(TObject object, const Body *body, Slots *found)
{
    found->count = 0;
    for (uint32_t i = 0; i < object->family.count; i++) {
        TObject kind = object->family.items[i];
        if (kind->mask_kind == MASK_NONE) continue;
        uint32_t kept = found->count;
        gather(kind, &body->mask, true, found);
        for (uint32_t k = kept; k < found->count; k++) {
            Slot *slot = found->items[k];
            if (slot != body->slot && masks_overlap(body, slot)) found->items[kept++] = slot;
        }
        found->count = kept;
    }
    if (found->count > 1) qsort(found->items, found->count, sizeof(Slot *), by_age);
}

// Nudged, so that a point on the seam between two masks is in the one to its right or below.
void places_at(TObject object, double x, double y, Slots *found)
{
    places_check_family(object);
    places_overlapping(object, &(Body){.mask = {.x = x + 1e-7, .y = y + 1e-7}}, found);
}
