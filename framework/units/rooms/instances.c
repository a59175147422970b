// The life of an instance. A lesson holds plain pointers, so the slot of a destroyed instance is
// left alone for a long while: until then a stale pointer can be told from a good one.

#include "engine/api/blocks.h"
#include "units/rooms/world.h"

#include <stdlib.h>
#include <string.h>

enum { SLOT_MARK = 0x50554C4B, UNTOUCHED_BYTES = 32 << 20 };

// Present only in the sanitizer, which then catches the lesson's own reads through a stale pointer.
__attribute__((weak)) void __asan_poison_memory_region(void const volatile *start, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(void const volatile *start, size_t size);

static Slot *slot_of(TInstance *instance, const char *procedure)
{
    if (instance == NULL)
        core_fail("%s is given NULL, which is no instance. Test it first: if (Exists(other)) ...",
                  procedure);
    Slot *slot = (Slot *)((char *)instance - offsetof(Slot, instance));
    if (slot->mark != SLOT_MARK)
        core_fail("%s is given a copy of an instance. It needs the pointer itself.", procedure);
    return slot;
}

Slot *world_slot(TInstance *instance, const char *procedure)
{
    Slot *slot = slot_of(instance, procedure);
    if (slot->swept)
        core_fail("%s is given an instance of %s that has been destroyed, or was in an earlier "
                  "room. Test "
                  "it first with Exists.",
                  procedure, slot->object->options.name);
    return slot;
}

static Slot *fresh_slot(void)
{
    Slot *slot = world.first_dead;
    if ((size_t)world.dead * world.slot_size < UNTOUCHED_BYTES) {
        slot = malloc(world.slot_size);
        if (slot == NULL) core_fail("there is no memory left for another instance.");
        blocks_note(slot); // it may hold joined texts
    } else {
        world.first_dead = slot->next;
        world.dead--;
        if (__asan_unpoison_memory_region) __asan_unpoison_memory_region(slot, world.slot_size);
    }
    return memset(slot, 0, world.slot_size);
}

static bool has_events(TObject object)
{
    const TObjectOptions *events = &object->options;
    return events->alarm || events->step || events->outsideRoom || events->draw ||
           events->drawGui || events->framesPerSecond != 0 || object->collisions.count > 0;
}

static void make_known(Slot *slot)
{
    if (!slot->known) *FRAME_APPEND(world.known, 1) = slot;
    slot->known = true;
}

Slot *world_add(TObject object, double x, double y, char letter)
{
    if (world.alive++ == WORLD_MOST_INSTANCES)
        core_fail("there are over %d instances. Are some made in every frame and never destroyed?",
                  WORLD_MOST_INSTANCES);
    Slot *slot = fresh_slot();
    *slot = (Slot){.object = object,
                   .birth = world.births++,
                   .mark = SLOT_MARK,
                   .alive = true,
                   .instance = {.x = x,
                                .y = y,
                                .previousX = x,
                                .previousY = y,
                                .layer = object->options.layer,
                                .stretchX = 1,
                                .stretchY = 1,
                                .scale = 1,
                                .framesPerSecond = object->options.framesPerSecond,
                                .loopStart = object->options.loopStart,
                                .loopLength = object->options.loopLength,
                                .sprite = object->options.sprite,
                                .tint = White,
                                .letter = letter}};
    for (TObject ancestor = object; ancestor; ancestor = ancestor->options.parent) {
        *FRAME_APPEND(ancestor->members, 1) = slot;
        ancestor->count++;
    }
    slot->instance.frame = animation_frame(slot);
    places_file(slot);
    if (has_events(object)) *FRAME_APPEND(world.active, 1) = slot, make_known(slot);
    return slot;
}

TInstance *world_hand_over(Slot *slot)
{
    if (slot == NULL) return NULL;
    make_known(slot);
    places_hold(slot);
    if (world.events > 0 && !slot->touched) {
        *FRAME_APPEND(world.touched, 1) = slot;
        slot->touched = true;
    }
    return &slot->instance;
}

void world_enter_event(void)
{
    world.events++;
}

void world_leave_event(void)
{
    if (--world.events > 0) return;
    world.finished++;
    for (uint32_t i = 0; i < world.touched.count; i++) {
        Slot *slot = world.touched.items[i];
        slot->touched = false;
        if (!slot->alive) continue;
        slot->instance.frame = animation_frame(slot);
        places_file(slot);
    }
    world.touched.count = 0;
}

void world_run_event(void (*event)(TInstance *self), Slot *slot)
{
    if (event == NULL) return;
    world_enter_event();
    event(world_hand_over(slot));
    world_leave_event();
}

TInstance *Create(TObject object, Real x, Real y)
{
    CORE_NUMBER(x), CORE_NUMBER(y);
    Slot *slot = world_add(world_object(object, __func__), x, y, 0);
    world_run_event(object->options.create, slot);
    return world_hand_over(slot);
}

static void take_out(Slot *slot)
{
    slot->alive = false;
    world.alive--;
    places_remove(slot);
    for (TObject ancestor = slot->object; ancestor; ancestor = ancestor->options.parent)
        ancestor->count--;
    *FRAME_APPEND(world.dying, 1) = slot;
}

// Two bullets may hit the same thing in one frame, so destroying it again then does nothing.
void Destroy(TInstance *instance)
{
    world_sweep();
    Slot *slot = world_slot(instance, __func__);
    if (!slot->alive) return;
    take_out(slot);
    world_run_event(slot->object->options.destroy, slot);
}

Boolean Exists(TInstance *instance)
{
    return instance && slot_of(instance, __func__)->alive;
}

Boolean Is(TInstance *instance, TObject object)
{
    world_object(object, __func__);
    TObject ancestor = world_slot(instance, __func__)->object;
    while (ancestor && ancestor != object) ancestor = ancestor->options.parent;
    return ancestor != NULL;
}

static void drop_dead(Slots *slots)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < slots->count; i++)
        if (slots->items[i]->alive) slots->items[kept++] = slots->items[i];
    slots->count = kept;
}

static const Slots *living_members(TObject object)
{
    if (object->members.count != (uint32_t)object->count) drop_dead(&object->members);
    return &object->members;
}

Integer CountOf(TObject object)
{
    return world_object(object, __func__)->count;
}

TInstance *InstanceOf(TObject object, Integer number)
{
    const Slots *members = living_members(world_object(object, __func__));
    if (object->count == 0)
        core_fail("there is no %s in the room just now. Test first: if (CountOf(%s) > 0) ...",
                  object->options.name, object->options.name);
    if (number < 0 || number >= object->count)
        core_fail("there is no %s number %d: they go from 0 to %d.", object->options.name, number,
                  object->count - 1);
    return world_hand_over(members->items[number]);
}

void world_sweep(void)
{
    bool due = world.swept_in != core_frames() && world.dying.count > 0;
    world.swept_in = core_frames();
    if (!due) return;
    drop_dead(&world.active);
    drop_dead(&world.known);
    for (uint32_t i = 0; i < world.objects.count; i++) {
        living_members(world.objects.items[i]);
        places_drop_dead(world.objects.items[i]);
    }
    for (uint32_t i = 0; i < world.dying.count; i++) {
        Slot *slot = world.dying.items[i];
        slot->swept = true;
        slot->next = NULL;
        *(world.dead++ > 0 ? &world.last_dead->next : &world.first_dead) = slot;
        world.last_dead = slot;
        if (__asan_poison_memory_region)
            __asan_poison_memory_region(&slot->instance,
                                        world.slot_size - offsetof(Slot, instance));
    }
    world.dying.count = 0;
}

void world_remove_all(void)
{
    world_sweep();
    for (uint32_t i = 0; i < world.objects.count; i++) {
        const Slots *members = &world.objects.items[i]->members;
        for (uint32_t k = 0; k < members->count; k++)
            if (members->items[k]->alive) take_out(members->items[k]);
    }
}
