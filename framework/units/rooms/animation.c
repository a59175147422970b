// An instance's frame, and how it goes round by itself. The line of a mistake here is that of
// StepRoom or DrawRoom, so only the object's name leads to its cause.

#include "units/rooms/world.h"

typedef struct {
    int first, count;
} Loop;

static int frames_of(const TInstance *self)
{
    const FrameFile *sheet = &core_picture(self->sprite, 0)->facts;
    return sheet->columns * sheet->rows;
}

const CoreFile *animation_picture(const Slot *slot, int frame)
{
    const char *sprite = slot->instance.sprite, *name = slot->object->options.name;
    const CoreFile *file = core_picture(sprite, 0);
    int frames = file->facts.columns * file->facts.rows;
    if (frame >= 0 && frame < frames) return file;
    if (frames == 1)
        core_fail("an instance of %s has frame %d, but \"%s\" has only frame 0. If it is a sheet, "
                  "say in Setup how to cut it up, with DefineSprite.",
                  name, frame, sprite);
    core_fail("an instance of %s has frame %d, but the frames of \"%s\" go from 0 to %d. Look at "
              "where its frame is set: to go round and round them, use %% %d, or set its "
              "framesPerSecond in place of that.",
              name, frame, sprite, frames - 1, frames);
}

// A still picture may stand in for a sheet, whatever the loop.
static Loop loop_of(const Slot *slot)
{
    const TInstance *self = &slot->instance;
    int frames = frames_of(self), first = self->loopStart, count = self->loopLength;
    if (frames == 1) return (Loop){0, 1};
    if (first < 0 || first >= frames || count < 0 || count > frames - first)
        core_fail("an instance of %s has loopStart %d and loopLength %d, but the frames of \"%s\" "
                  "go from 0 to %d.",
                  slot->object->options.name, first, count, self->sprite, frames - 1);
    return (Loop){first, count > 0 ? count : frames - first};
}

static int frame_within(Loop loop, int frame)
{
    return frame >= loop.first && frame < loop.first + loop.count ? frame : loop.first;
}

int animation_frame(const Slot *slot)
{
    const TInstance *self = &slot->instance;
    if (self->sprite == NULL) return self->frame;
    if (self->framesPerSecond != 0) return frame_within(loop_of(slot), self->frame);
    bool left_over = slot->animated && self->frame == slot->animated_to;
    return left_over && self->frame >= frames_of(self) ? 0 : self->frame;
}

// The frame that is so many steps from the one where the loop begins, in that direction.
static int frame_after(Loop loop, double steps, bool forwards)
{
    int within = (int)fmod(steps, loop.count);
    return loop.first + (forwards ? within : loop.count - 1 - within);
}

// The event sees the last frame, and the loop begins again only if the event leaves it running.
static void end_loop(Slot *slot, Loop loop, double steps_over, bool forwards)
{
    TInstance *self = &slot->instance;
    int last = self->frame = slot->animated_to = frame_after(loop, loop.count - 1, forwards);
    world_run_event(slot->object->options.animationEnd, slot);
    bool goes_on = forwards ? self->framesPerSecond > 0 : self->framesPerSecond < 0;
    if (slot->alive && self->sprite && self->frame == last && goes_on)
        self->frame = frame_after(loop_of(slot), steps_over, forwards);
}

void animation_step(Slot *slot, Real dt)
{
    TInstance *self = &slot->instance;
    if (self->framesPerSecond == 0 || self->sprite == NULL) return;
    if (!(fabs(self->framesPerSecond) <= FRAME_FARTHEST))
        core_fail("an instance of %s has a framesPerSecond that is not a number, or is far too "
                  "large. Look at the calculations in its events.",
                  slot->object->options.name);
    Loop loop = loop_of(slot);
    self->frame = frame_within(loop, self->frame);
    if (self->frame != slot->animated_to) slot->progress = 0; // a frame that is set gets its time
    slot->animated = true;
    slot->progress += fabs(self->framesPerSecond) * Max(dt, 0.0);
    double steps = floor(slot->progress + 1e-9);
    slot->progress -= steps;
    bool forwards = self->framesPerSecond > 0;
    steps += forwards ? self->frame - loop.first : loop.first + loop.count - 1 - self->frame;
    if (steps < loop.count)
        self->frame = frame_after(loop, steps, forwards);
    else
        end_loop(slot, loop, steps - loop.count, forwards);
    slot->animated_to = self->frame;
}
