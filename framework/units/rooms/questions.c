// What a game can ask about where instances are.

#include "units/rooms/world.h"

static Slots answers;

static TObject checked_family(TObject object, const char *procedure)
{
    world_object(object, procedure);
    for (uint32_t i = 0; i < object->family.count; i++) places_check(object->family.items[i]);
    return object;
}

static Slot *oldest_overlapping(TObject object, Mask mask, const Slot *except,
                                const char *procedure)
{
    core_number(mask.x, procedure, "x"), core_number(mask.y, procedure, "y");
    places_overlapping(checked_family(object, procedure), mask, except, &answers);
    return answers.count > 0 ? answers.items[0] : NULL;
}

Boolean Meets(TInstance *self, Real x, Real y, TObject object)
{
    const Slot *slot = world_slot(self, __func__);
    return oldest_overlapping(object, places_mask(slot, x, y), slot, __func__) != NULL;
}

TInstance *Meeting(TInstance *self, Real x, Real y, TObject object)
{
    const Slot *slot = world_slot(self, __func__);
    return world_hand_over(oldest_overlapping(object, places_mask(slot, x, y), slot, __func__));
}

// Nudged, so that a point on the seam between two masks is in the one to its right or below.
TInstance *InstanceAt(Real x, Real y, TObject object)
{
    return world_hand_over(
        oldest_overlapping(object, (Mask){.x = x + 1e-7, .y = y + 1e-7}, NULL, __func__));
}

// Looks in ever larger boxes, until the best in one is nearer than anything outside it can be.
TInstance *NearestInstance(Real x, Real y, TObject object)
{
    CORE_NUMBER(x), CORE_NUMBER(y);
    for (double reach = checked_family(object, __func__)->cell;; reach *= 2) {
        bool more_outside = false;
        answers.count = 0;
        for (uint32_t i = 0; i < object->family.count; i++)
            more_outside |=
                places_gather(object->family.items[i], (Mask){x, y, reach, reach, false}, &answers);
        Slot *best = NULL;
        double least = INFINITY;
        for (uint32_t i = 0; i < answers.count; i++) {
            Slot *slot = answers.items[i];
            double distance = Distance(x, y, slot->instance.x, slot->instance.y);
            if (best == NULL || distance < least ||
                (distance == least && slot->birth < best->birth))
                best = slot, least = distance;
        }
        if (least < reach || !more_outside || reach > 4.0 * FRAME_FARTHEST)
            return world_hand_over(best);
    }
}
