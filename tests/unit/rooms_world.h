// A fresh world for each test of pulka/rooms.h.

#ifndef TESTS_ROOMS_WORLD_H
#define TESTS_ROOMS_WORLD_H

#include "mistake.h"
#include "scratch.h"
#include "units/rooms/room.h"

static void idle(Real dt)
{
    (void)dt;
}

static void next_frame(void)
{
    FrameInput input = frame_first_input();
    core_frame(&input);
}

static int begin(void **state)
{
    (void)state;
    // A game never frees its world, so those of earlier tests are kept in sight of the leak
    // checker.
    static struct {
        World world;
        Room room;
    } earlier[32] __attribute__((used));
    static int tests;
    earlier[tests].world = world, earlier[tests++].room = room;
    world = (World){0}, room = (Room){0};
    static const char *const folders[] = {".", NULL};
    core_start((CoreLesson){.draw = idle, .fail = note_mistake, .folders = folders},
               &(FrameStart){0});
    next_frame();
    return 0;
}

#endif
