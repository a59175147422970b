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
    uint64_t birth;      // counts up, so the smaller is the older
    double progress;     // from 0 to 1: how much of its time `animated_to` has had
    int32_t animated_to; // the frame at which the animation left it
    uint32_t mark;       // tells a slot from what a stray pointer points at
    struct Slot *next;   // in the queue of the dead
    TObject object;
    uint32_t place, place_before; // its own in the grid, and the one before that in the bucket
    uint32_t held;                // its number in its object's `held`, from 1; 0 if it is not there
    bool alive;
    bool swept;    // it was destroyed in an earlier frame
    bool known;    // it is in world.known
    bool touched;  // it is in world.touched
    bool animated; // it has ever been
    TInstance instance;
} Slot;

// Where an instance is filed. These lie close together, so that a search in a crowd can pass over
// most instances without fetching them from memory. They are numbered from 1, and 0 is none.
typedef struct {
    Slot *slot;
    float x, y;
    int32_t column, row, level;
    uint32_t next; // in its bucket, or among the vacant
} Place;

typedef FRAME_LIST(Slot *) Slots;

// Half sizes. A circle has `round`, and its radius in both.
typedef struct {
    double x, y, half_width, half_height;
    bool round;
} Mask;

// An instance at a place, which need not be where it is now.
typedef struct {
    const Slot *slot; // NULL for a bare point
    double x, y;
    Mask mask; // if it follows the pixels, a box round them
} Body;

typedef enum { MASK_NONE, MASK_FIXED, MASK_FRAME, MASK_PIXELS } MaskKind;

// Which pixels of a picture are opaque.
typedef struct {
    const CoreFile *file;
    uint32_t *counts; // at each corner of a pixel: how many opaque ones are above and left of it
} Stencil;

// The bits of two of an instance's first variables.
typedef uint64_t Pair __attribute__((vector_size(16), aligned(8)));

enum { PLACES_LEVELS = 64, PLACES_LEAST_CELL = 32 };

typedef struct {
    TObject other;
    void (*event)(TInstance *self, TInstance *other);
    int generation; // of the object that it was given to; 1 has no parent
} Collision;

struct PulkaObject {
    TObjectOptions options; // with the parent's filled in
    bool is_ready;          // its mask is known, which takes the sprite's DefineSprite
    bool needs_sheet;       // it was itself given both a sprite and a rate
    MaskKind mask_kind;
    Mask mask;                        // about the (x, y) of an instance of the usual size
    FRAME_LIST(Collision) collisions; // its own and its ancestors'
    FRAME_LIST(TObject) family;       // itself and its descendants

    // Of the whole family, oldest first. It may still hold the dead; `count` does not.
    Slots members;
    int count;

    // Its own instances by place: a hashed grid whose cells are as large as the mask. Those
    // whose masks have grown are at higher levels, each with cells twice as large as the last.
    FRAME_LIST(uint32_t) buckets;
    FRAME_LIST(Place) places;
    uint32_t vacant;
    double cell; // the longer side of one at level 0
    int filed;
    uint64_t levels; // a bit for each that is in use
    int filed_at_level[PLACES_LEVELS];

    // Its own instances that the lesson has had a pointer to, and so may move at any time. No other
    // can be in the wrong cell. It may still hold the dead.
    Slots held;
    FRAME_LIST(Pair) filed_as; // for each of those, the variables that it was last filed by
    uint64_t checked_after;    // world.finished, when they were last compared with the grid
};

typedef struct {
    FRAME_LIST(TObject) objects;
    FRAME_LIST(Stencil) stencils;
    size_t slot_size;
    uint64_t births;
    int alive;

    Slots active;  // those with events, oldest first
    Slots known;   // the same, and among them the others that are held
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

// ---- Animation (animation.c) ----

// The frame that it shows: its own, unless that has been left outside its loop or its sheet.
int animation_frame(const Slot *slot);

// Moves its frame on, and gives it the Animation End event.
void animation_step(Slot *slot, Real dt);

// The picture of an instance that has a sprite. A frame that it lacks is the lesson's mistake.
const CoreFile *animation_picture(const Slot *slot, int frame);

// ---- Masks (masks.c) ----

// Works out the object's mask, which takes its sprite's DefineSprite.
void masks_get_ready(TObject object);

// A stretch that is not a number, or is absurd, is the lesson's mistake.
void masks_check_stretch(const Slot *slot);

// A box about the instance's (x, y) that holds its mask, whatever its frame, angle and flips.
Mask masks_bound(const Slot *slot);

Body masks_body(const Slot *slot, double x, double y);

// Whether the body overlaps the instance where that is now.
bool masks_overlap(const Body *body, const Slot *slot);

// ---- Masks that follow the pixels (pixels.c) ----

Mask pixels_box(const Slot *slot);
bool pixels_overlap(const Body *a, const Body *b);

// ---- Places (places.c) ----

// Files the instance under the cell where it is now.
void places_file(Slot *slot);
void places_remove(Slot *slot);

// Notes that the lesson has a pointer to it, and forgets those that are dead.
void places_hold(Slot *slot);
void places_drop_dead(TObject object);

// Files anew each of just that object's instances that the lesson has moved, through whatever
// pointer, and says whether there was one. Until then the searches below may miss those.
bool places_check(TObject object);
bool places_check_family(TObject object);

// Lists the instances of just that object whose (x, y) may be in the box. Gives false if that was
// all of them, whatever the box.
bool places_gather(TObject object, Mask box, Slots *found);

// Lists the others of the family whose masks overlap the body, oldest first.
void places_overlapping(TObject object, const Body *body, Slots *found);

// Lists those whose masks have the point, in the same way. It misses none.
void places_at(TObject object, double x, double y, Slots *found);

#endif
