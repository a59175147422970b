// The rooms of pulka/rooms.h: entering one, and the order of its events.

#include "units/room.h"

#include <stdlib.h>
#include <string.h>

Room room;

void room_must_be_open(const char *procedure)
{
    if (room.name == NULL)
        core_fail("%s needs a room. In Setup, call GoToRoom(\"first.room\") first.", procedure);
}

static void place_instances(const RoomLayer *layer, Slots *placed)
{
    double cell = room.file.cell;
    for (uint32_t row = 0; row < layer->rows.count; row++) {
        const Line *line = &layer->rows.items[row];
        for (int column = 0; column < line->length; column++) {
            char letter = line->text[column];
            TObject object = room.file.legend[(int)letter].object;
            if (object == NULL) continue;
            Slot *slot = world_add(object, (column + 0.5) * cell, (row + 0.5) * cell, letter);
            if (object->options.create) *FRAME_APPEND(*placed, 1) = slot;
            if (room.followed == NULL && room.file.followed &&
                Is(&slot->instance, room.file.followed))
                room.followed = slot;
        }
    }
}

// All are in place before the first Create event, so that each can look at the others.
static void enter_wanted_room(void)
{
    world_remove_all();
    room_file_free(&room.file);
    free(room.name);
    room = (Room){.name = room.wanted};
    room_file_read(&room.file, room.name);
    room.zoom = room.file.zoom;

    static Slots placed;
    placed.count = 0;
    for (int i = 0; i < room.file.layer_count; i++)
        if (room.file.layers[i].has_instances) place_instances(&room.file.layers[i], &placed);
    for (uint32_t i = 0; i < placed.count; i++)
        if (placed.items[i]->alive)
            world_run_event(placed.items[i]->object->options.create, placed.items[i]);
}

void GoToRoom(String file)
{
    if (file == NULL || !frame_find_text(&core.start, FRAME_SUPPLIED_FILE, file)) core_file(file);
    char *name = strdup(file);
    free(room.wanted);
    room.wanted = name;
    if (world.events == 0) enter_wanted_room();
}

void RestartRoom(void)
{
    room_must_be_open(__func__);
    GoToRoom(room.name);
}

Boolean HasNextRoom(void)
{
    room_must_be_open(__func__);
    return room.file.next != NULL;
}

void NextRoom(void)
{
    room_must_be_open(__func__);
    if (room.file.next == NULL)
        core_fail("%s has no line \"next: ...\", so no room follows it. Test first: if "
                  "(HasNextRoom()) ...",
                  room.name);
    GoToRoom(room.file.next);
}

Real RoomWidth(void)
{
    room_must_be_open(__func__);
    return room.file.columns * room.file.cell;
}

Real RoomHeight(void)
{
    room_must_be_open(__func__);
    return room.file.rows * room.file.cell;
}

// ---- One kind of event each ----

// An alarm that is set again at once keeps its beat, whatever the frames do.
static void count_down(Slot *slot, Real dt)
{
    TInstance *self = &slot->instance;
    if (!(self->alarm > 0)) return;
    self->alarm -= dt;
    if (self->alarm > 1e-9) return;
    double late = -self->alarm;
    self->alarm = 0;
    world_run_event(slot->object->options.alarm, slot);
    if (self->alarm > 0) self->alarm = Max(self->alarm - late, 1e-9);
}

static void step(Slot *slot, Real dt)
{
    if (slot->object->options.step == NULL) return;
    world_enter_event();
    slot->object->options.step(world_hand_over(slot), dt);
    world_leave_event();
}

static void collide(Slot *slot, Real dt)
{
    (void)dt;
    static Slots others;
    TObject object = slot->object;
    for (uint32_t i = 0; i < object->collisions.count && slot->alive && object->mask.half_width > 0;
         i++) {
        Collision collision = object->collisions.items[i];
        places_overlapping(collision.other, places_mask(slot, slot->instance.x, slot->instance.y),
                           slot, &others);
        for (uint32_t k = 0; k < others.count; k++) {
            if (!places_still_overlap(slot, others.items[k]))
                continue; // an earlier event has seen to it
            world_enter_event();
            TInstance *self = world_hand_over(slot);
            collision.event(self, world_hand_over(others.items[k]));
            world_leave_event();
        }
    }
}

static void look_outside(Slot *slot, Real dt)
{
    (void)dt;
    if (slot->object->options.outsideRoom == NULL) return;
    Mask mask = places_mask(slot, slot->instance.x, slot->instance.y);
    if (mask.x + mask.half_width < 0 || mask.x - mask.half_width > RoomWidth() ||
        mask.y + mask.half_height < 0 || mask.y - mask.half_height > RoomHeight())
        world_run_event(slot->object->options.outsideRoom, slot);
}

void StepRoom(Real dt)
{
    room_must_be_open(__func__);
    if (world.events > 0) core_fail("StepRoom belongs in Draw, and not in an event.");
    CORE_NUMBER(dt);
    if (room.followed && !room.followed->alive) room.followed = NULL;
    world_bury();
    for (uint32_t i = 0; i < world.known.count; i++) {
        TInstance *self = &world.known.items[i]->instance;
        self->previousX = self->x, self->previousY = self->y;
    }
    static void (*const kinds[])(Slot * slot, Real dt) = {count_down, step, collide, look_outside};
    for (int kind = 0; kind <= High(kinds); kind++) {
        if (kinds[kind] != look_outside && kinds[kind] != step) world_refile_known();
        for (uint32_t i = 0, count = world.known.count; i < count; i++)
            if (world.known.items[i]->alive) kinds[kind](world.known.items[i], dt);
    }
    if (room.wanted) enter_wanted_room();
}
