// The course of a run: its start, each frame, and its end.

#include "engine/api/state.h"

#include <stdlib.h>

_Static_assert(+ScreenWidth == +FRAME_WIDTH && +ScreenHeight == +FRAME_HEIGHT, "one canvas");

void core_start(CoreLesson lesson, const FrameStart *start)
{
    frame_free(&core.output);
    free(core.scratch.items);
    for (uint32_t i = 0; i < core.values.count; i++) free(core.values.items[i].text);
    free(core.values.items);
    core_files_free(&core.files);
    disk_free(&core.disk);
    core = (Core){.lesson = lesson,
                  .start = *start,
                  .random = start->seed,
                  .width = FRAME_WIDTH,
                  .height = FRAME_HEIGHT,
                  .style = {.pen = 2, .text_size = 24}};
    disk_supply(start);
}

static const FrameOutput *finish_frame(void)
{
    if (core.title[0]) core.output.title = frame_add_string(&core.output, core.title);
    if (core.music_file) {
        core.output.tune = core.tunes;
        core.output.music = core.music;
        core.output.music.file = core_file_index(core.music_file);
    }
    core.output.wants_mouse = core.wants_mouse;
    core.output.asked = core.asked;
    disk_report();
    core.frames++;
    return &core.output;
}

// Of what it draws, only what is kept is ever seen.
static void set_up(void)
{
    core.in_setup = true;
    if (core.lesson.setup) core.lesson.setup();
    core.in_setup = false;
    core.first_style = core.style;
    core_erase(false);
    if (core.output.draws.count == 0) core.output.views.count = 0;
    core.output.solids.count = 0;
    core.output.scene.shown = false;
}

const FrameOutput *core_frame(const FrameInput *input)
{
    FrameKeys held_before = core.input.held;
    core.input = *input;
    core_add_gamepads(held_before);
    core.seconds += input->dt;
    for (int key = KeyLeft; key < FRAME_KEY_COUNT; key++) {
        bool still_held =
            frame_has_key(core.input.held, key) && !frame_has_key(core.input.pressed, key);
        core.held_before[key] = core.held_seconds[key];
        core.held_seconds[key] = still_held ? core.held_seconds[key] + input->dt : 0;
    }
    if (input->rewound) disk_distrust();
    frame_clear(&core.output);
    core.output.width = core.width;
    core.output.height = core.height;
    if (core.frames == 0) set_up();
    core.output.background = core.paper;
    core.style = core.first_style;
    if (core.style.manner || core.output.views.count > 0) core_set_view(frame_screen(&core.output));
    core.lesson.draw(input->dt);
    if (core.tidy) core.tidy();
    return finish_frame();
}

void core_move_clock_on(double seconds)
{
    core.seconds = fmax(core.seconds, seconds);
}

void core_end(int status)
{
    core.output.ended = true;
    core.output.exit_status = status;
    core.lesson.end(finish_frame());
    abort();
}
