// What a game can ask about where instances are.

#include "units/rooms/world.h"

static Slots answers;

static TInstance *oldest_answer(void)
{
    return world_hand_over(answers.count > 0 ? answers.items[0] : NULL);
}

static Body body_at(TInstance *self, Real x, Real y, const char *procedure)
{
    core_number(x, procedure, "x"), core_number(y, procedure, "y");
    return masks_body(world_slot(self, procedure), x, y);
}

// One that is found is really there, so only the answer "no" needs the check.
Boolean Meets(TInstance *self, Real x, Real y, TObject object)
{
    Body body = body_at(self, x, y, __func__);
    places_overlapping(world_object(object, __func__), &body, &answers);
    if (answers.count == 0 && places_check_family(object))
        places_overlapping(object, &body, &answers);
    return answers.count > 0;
}

TInstance *Meeting(TInstance *self, Real x, Real y, TObject object)
{
    Body body = body_at(self, x, y, __func__);
    places_check_family(world_object(object, __func__));
    places_overlapping(object, &body, &answers);
    return oldest_answer();
}

TInstance *InstanceAt(Real x, Real y, TObject object)
{
    CORE_NUMBER(x), CORE_NUMBER(y);
    places_at(world_object(object, __func__), x, y, &answers);
    return oldest_answer();
}

// Looks in ever larger boxes, until the best in one is nearer than anything outside it can be.
TInstance *NearestInstance(Real x, Real y, TObject object)
{
    CORE_NUMBER(x), CORE_NUMBER(y);
    places_check_family(world_object(object, __func__));
    for (double reach = object->cell;; reach *= 2) {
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
