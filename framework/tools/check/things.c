// The things of check.h. A game draws only anonymous shapes; this works out which shape of one
// frame is which of the next, by giving every likely pair a cost and taking the cheapest first.

#include "tools/check/shapes.h"
#include "tools/check/trial.h"

#include <stdlib.h>
#include <string.h>

// A thing that was drawn in the previous frame.
typedef struct {
    guint thing;
    TShape shape;
    Real step_x, step_y, step_z; // its last move
    bool taken;
} Live;

typedef struct {
    TShape shape;
    const Live *was; // NULL for a newcomer
} Seen;

typedef struct {
    Real cost;
    Live *live;
    Seen *seen;
} Pair;

typedef struct {
    Integer frame;
    GArray *things, *live, *seen, *pairs;
    GPtrArray *indexes; // a GArray for each thing
    Real reach;
    // How the last move stretches into this one, if the game moves before it draws, or after.
    Real stretches[2];
} Tracker;

static Real apart(const TShape *a, const TShape *b)
{
    return sqrt(Sqr(a->x - b->x) + Sqr(a->y - b->y) + Sqr(a->z - b->z));
}

// A moving shape may turn into one of another kind, if that takes over just where it was.
static bool may_turn_into(const Tracker *tracker, const Live *live, const TShape *shape)
{
    Real step = hypot(live->step_x, live->step_y) * Max(tracker->stretches[0], 1.0);
    return (live->shape.kind & AnyShape) && (shape->kind & AnyShape) && step > 0 &&
           apart(&live->shape, shape) <= 2 * (step + Min(live->shape.radius, shape->radius));
}

// In pixels, or in what a change of looks is worth in pixels.
static Real cost_of(const Tracker *tracker, const Live *live, const TShape *shape)
{
    const TShape *old = &live->shape;
    Real moved = apart(old, shape);
    bool reshaped = shape->kind != old->kind;
    if (moved > tracker->reach || (reshaped && !may_turn_into(tracker, live, shape)))
        return INFINITY;
    Real miss = moved + 1; // it may have stopped or turned
    for (int i = 0; i < 2; i++) {
        Real stretch = tracker->stretches[i];
        miss = Min(miss, sqrt(Sqr(old->x + live->step_x * stretch - shape->x) +
                              Sqr(old->y + live->step_y * stretch - shape->y) +
                              Sqr(old->z + live->step_z * stretch - shape->z)));
    }
    Real resized = fabs(shape->radius - old->radius) / (shape->radius + old->radius);
    Real recolored = shape->color == old->color ? 0 : 0.1 + ColorDistance(shape->color, old->color);
    Real looks = resized * 4 + recolored + fabs(shape->opacity - old->opacity) * 2 +
                 (shape->outline != old->outline) + (strcmp(shape->file, old->file) != 0);
    if (reshaped) looks += 100; // more than any pair of one kind can cost
    return miss + looks * tracker->reach + 0.001 * Min(abs(shape->index - old->index), 50);
}

static int by_cost(const void *a, const void *b)
{
    return Sign(((const Pair *)a)->cost - ((const Pair *)b)->cost);
}

static int by_x(const void *a, const void *b)
{
    return Sign((*(Live *const *)a)->shape.x - (*(Live *const *)b)->shape.x);
}

static void join(Live *live, Seen *seen)
{
    live->taken = true;
    seen->was = live;
}

// Most shapes keep their place in the drawing order and go on as they were going.
static void match_obvious(Tracker *tracker)
{
    for (guint i = 0; i < MIN(tracker->live->len, tracker->seen->len); i++) {
        Live *live = &g_array_index(tracker->live, Live, i);
        Seen *seen = &g_array_index(tracker->seen, Seen, i);
        if (cost_of(tracker, live, &seen->shape) < 0.1) join(live, seen);
    }
}

static void add_pairs(Tracker *tracker, const GPtrArray *by_place, Seen *seen)
{
    Live *const *lives = (Live *const *)by_place->pdata;
    guint first = 0;
    for (guint end = by_place->len; first < end;) {
        guint middle = (first + end) / 2;
        if (lives[middle]->shape.x < seen->shape.x - tracker->reach)
            first = middle + 1;
        else
            end = middle;
    }
    for (guint i = first; i < by_place->len && lives[i]->shape.x <= seen->shape.x + tracker->reach;
         i++) {
        Pair pair = {cost_of(tracker, lives[i], &seen->shape), lives[i], seen};
        if (isfinite(pair.cost)) g_array_append_val(tracker->pairs, pair);
    }
}

static void match_rest(Tracker *tracker)
{
    g_autoptr(GPtrArray) by_place = g_ptr_array_new();
    for (guint i = 0; i < tracker->live->len; i++) {
        Live *live = &g_array_index(tracker->live, Live, i);
        if (!live->taken) g_ptr_array_add(by_place, live);
    }
    g_ptr_array_sort(by_place, by_x);

    g_array_set_size(tracker->pairs, 0);
    for (guint i = 0; i < tracker->seen->len; i++) {
        Seen *seen = &g_array_index(tracker->seen, Seen, i);
        if (seen->was == NULL) add_pairs(tracker, by_place, seen);
    }
    g_array_sort(tracker->pairs, by_cost);
    for (guint i = 0; i < tracker->pairs->len; i++) {
        const Pair *pair = &g_array_index(tracker->pairs, Pair, i);
        if (!pair->live->taken && pair->seen->was == NULL) join(pair->live, pair->seen);
    }
}

static Live carry_on(Tracker *tracker, const Seen *seen)
{
    const TShape *shape = &seen->shape;
    Live live = {.thing = seen->was ? seen->was->thing : tracker->things->len, .shape = *shape};
    if (seen->was) {
        live.step_x = shape->x - seen->was->shape.x;
        live.step_y = shape->y - seen->was->shape.y;
        live.step_z = shape->z - seen->was->shape.z;
    } else {
        TThing born = {tracker->frame, 0, shape->x, shape->x, shape->y, shape->y, 0, NULL};
        g_array_append_val(tracker->things, born);
        g_ptr_array_add(tracker->indexes, g_array_new(false, false, sizeof(Integer)));
    }
    TThing *thing = &g_array_index(tracker->things, TThing, live.thing);
    thing->last = tracker->frame;
    thing->minX = Min(thing->minX, shape->x), thing->maxX = Max(thing->maxX, shape->x);
    thing->minY = Min(thing->minY, shape->y), thing->maxY = Max(thing->maxY, shape->y);
    thing->path += seen->was ? apart(&seen->was->shape, shape) : 0;
    g_array_append_vals(tracker->indexes->pdata[live.thing], &shape->index, 1);
    return live;
}

static void follow_frame(Tracker *tracker, ShapeFilter filter)
{
    Integer frame = tracker->frame;
    Real dts[] = {DtOf(frame), DtOf(Max(frame - 1, 0)), DtOf(Max(frame - 2, 0))};
    tracker->reach = 20 + 2000 * Max(dts[0], dts[1]);
    tracker->stretches[0] = dts[0] / dts[1];
    tracker->stretches[1] = dts[1] / dts[2];

    g_array_set_size(tracker->seen, 0);
    for (Integer i = 0; i < ShapeCount(frame); i++) {
        Seen seen = {shape_if(frame, i, filter), NULL};
        if (seen.shape.radius > 0 && seen.shape.opacity > 0)
            g_array_append_val(tracker->seen, seen);
    }
    match_obvious(tracker);
    match_rest(tracker);

    GArray *next = g_array_sized_new(false, false, sizeof(Live), tracker->seen->len);
    for (guint i = 0; i < tracker->seen->len; i++) {
        Live live = carry_on(tracker, &g_array_index(tracker->seen, Seen, i));
        g_array_append_val(next, live);
    }
    g_array_unref(tracker->live);
    tracker->live = next;
}

static TThings follow(ShapeFilter filter, Integer firstFrame, Integer lastFrame)
{
    g_autoptr(GArray) seen = g_array_new(false, false, sizeof(Seen));
    g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(Pair));
    g_autoptr(GPtrArray) indexes = g_ptr_array_new();
    Tracker tracker = {.things = g_array_new(false, false, sizeof(TThing)),
                       .live = g_array_new(false, false, sizeof(Live)),
                       .seen = seen,
                       .pairs = pairs,
                       .indexes = indexes};
    for (tracker.frame = firstFrame; tracker.frame <= lastFrame; tracker.frame++)
        follow_frame(&tracker, filter);

    g_array_unref(tracker.live);
    for (guint i = 0; i < indexes->len; i++)
        g_array_index(tracker.things, TThing, i).indexes =
            trial_keep(g_array_free(indexes->pdata[i], false));
    return (TThings){(Integer)indexes->len, trial_keep(g_array_free(tracker.things, false))};
}

TThings Follow(Integer kinds, Integer firstFrame, Integer lastFrame)
{
    return follow((ShapeFilter){kinds, NULL}, firstFrame, lastFrame);
}

TThings FollowSprites(String file, Integer firstFrame, Integer lastFrame)
{
    return follow((ShapeFilter){PICTURED, file}, firstFrame, lastFrame);
}

TShape ShapeOf(TThing thing, Integer frame)
{
    if (thing.indexes == NULL || frame < thing.first || frame > thing.last) return NO_SHAPE;
    return ShapeAt(frame, thing.indexes[frame - thing.first]);
}

Real SpeedOf(TThing thing, Integer firstFrame, Integer lastFrame)
{
    Integer first = Max(firstFrame, thing.first), last = Min(lastFrame, thing.last);
    if (last <= first) return 0;
    Real path = 0;
    TShape before = ShapeOf(thing, first);
    for (Integer frame = first + 1; frame <= last; frame++) {
        TShape shape = ShapeOf(thing, frame);
        path += apart(&before, &shape);
        before = shape;
    }
    return path / (TimeOf(last) - TimeOf(first));
}
