// The inside of pulka/rooms.h: its objects and their instances.

#ifndef ROOMS_WORLD_H
#define ROOMS_WORLD_H

#include "engine/api/core.h"

#include <pulka/rooms.h>

enum { WORLD_MOST_OBJECTS = 256, WORLD_MOST_INSTANCES = 1000000, WORLD_LARGEST_INSTANCE = 1 << 20 };

// The part that Pulka knows. The lesson's own struct TInstance goes on from here.
struct TInstance {
    BuiltInVariables;
};

// An instance and its bookkeeping, which stays readable after the instance is destroyed.
typedef struct Slot {
    TObject object;
    uint64_t birth;               // counts up, so the smaller is the older
    struct Slot *next, **to_here; // in its bucket of the grid, or in the queue of the dead
    int32_t column, row;          // the cell that it is filed under
    uint32_t mark;                // tells a slot from what a stray pointer points at
    bool alive;
    bool swept;         // it was destroyed in an earlier frame
    bool known;         // it is in world.known
    bool held;          // it is in its object's `held`
    bool touched;       // it is in world.touched
    double filed_at[2]; // its x and y when it was last filed
    TInstance instance;
} Slot;

typedef FRAME_LIST(Slot *) Slots;

// Half sizes. A circle has `round`, and its radius in both.
typedef struct {
    double x, y, half_width, half_height;
    bool round;
} Mask;

typedef struct {
    TObject other;
    void (*event)(TInstance *self, TInstance *other);
    int generation; // of the object that it was given to; 1 has no parent
} Collision;

struct PulkaObject {
    TObjectOptions options;           // with the parent's filled in
    bool is_ready;                    // its mask is known, which takes the sprite's DefineSprite
    Mask mask;                        // about an instance's (x, y)
    FRAME_LIST(Collision) collisions; // its own and its ancestors'
    FRAME_LIST(TObject) family;       // itself and its descendants

    // Of the whole family, oldest first. It may still hold the dead; `count` does not.
    Slots members;
    int count;

    // Its own instances by place: a hashed grid whose cells are as large as the mask.
    Slots buckets;
    double cell;
    int filed;

    // Its own instances that the lesson has had a pointer to, and so may move at any time. No other
    // can be in the wrong cell. It may still hold the dead.
    Slots held;
    uint64_t checked_after; // world.finished, when they were last compared with the grid
};

typedef struct {
    FRAME_LIST(TObject) objects;
    size_t slot_size;
    uint64_t births;
    int alive;

    Slots known;   // those with events, oldest first, and among them the others that are held
    Slots touched; // handed to the lesson during the present event
    Slots dying;   // destroyed in this frame
    Slot *first_dead, *last_dead;
    int dead;
    uint64_t swept_in;           // the frame of the last world_sweep
    int events;                  // in progress, one inside another
    uint64_t finished;           // counts the events that have ended
    bool colliding;              // StepRoom is giving out Collision events
    bool collisions_move_others; // one has moved an instance that it was not handed
} World;

extern World world;

// Checks that the lesson's value is an object, and gets it ready for use.
TObject world_object(TObject object, const char *procedure);
TObject world_object_called(const char *name, int length);

// Checks that the lesson's pointer is to an instance that it may still use.
Slot *world_slot(TInstance *instance, const char *procedure);

// Makes an instance without running its Create event.
Slot *world_add(TObject object, double x, double y, char letter);

// Gives an instance to the lesson, which may move it. NULL stays NULL.
TInstance *world_hand_over(Slot *slot);

// Brackets a call of the lesson's event, after which what it was handed is filed anew.
void world_enter_event(void);
void world_leave_event(void);
void world_run_event(void (*event)(TInstance *self), Slot *slot);

// Takes what was destroyed in earlier frames off the lists. Comes before anything is destroyed in
// this one.
void world_sweep(void);
void world_remove_all(void);

// ---- Places (places.c) ----

// Files the instance under the cell where it is now.
void places_file(Slot *slot);
void places_remove(Slot *slot);

// Files anew each of just that object's instances that the lesson has moved, through whatever
// pointer. The searches below are right only if none has moved since.
void places_check(TObject object);

// Lists the instances of just that object whose (x, y) may be in the box. Gives false if that was
// all of them, whatever the box.
bool places_gather(TObject object, Mask box, Slots *found);

// Lists the family's instances whose masks overlap the mask, oldest first.
void places_overlapping(TObject object, Mask mask, const Slot *except, Slots *found);

Mask places_mask(const Slot *slot, double x, double y);
bool places_still_overlap(const Slot *a, const Slot *b);

#endif
