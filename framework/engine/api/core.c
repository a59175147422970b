#include "engine/api/core.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(MouseMiddle + 1 == FRAME_KEY_COUNT, "the input record has a bit for every key");
_Static_assert(+ScreenWidth == +FRAME_WIDTH && +ScreenHeight == +FRAME_HEIGHT, "one canvas");

Core core;

void core_start(CoreLesson lesson, const FrameStart *start)
{
    frame_free(&core.output);
    free(core.scratch.items);
    free(core.values.items);
    core_files_free(&core.files);
    disk_free(&core.disk);
    core = (Core){.lesson = lesson,
                  .start = *start,
                  .random = start->seed,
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
    disk_report();
    core.frames++;
    return &core.output;
}

const FrameOutput *core_frame(const FrameInput *input)
{
    core.input = *input;
    core.seconds += input->dt;
    for (int key = KeyLeft; key <= MouseMiddle; key++) {
        bool still_held = input->held & ~input->pressed & frame_key_bit(key);
        core.held_before[key] = core.held_seconds[key];
        core.held_seconds[key] = still_held ? core.held_seconds[key] + input->dt : 0;
    }
    if (input->rewound) disk_distrust();
    frame_clear(&core.output);
    if (core.frames == 0) {
        if (core.lesson.setup) core.lesson.setup();
        core.first_style = core.style;
        core.output.draws.count = core.output.views.count = core.output.solids.count = 0;
        core.output.scene.shown = false;
        core.output.background = Black;
    }
    core.style = core.first_style;
    core.lesson.draw(input->dt);
    return finish_frame();
}

void core_end(int status)
{
    core.output.ended = true;
    core.output.exit_status = status;
    core.lesson.end(finish_frame());
    abort();
}

void core_fail(const char *format, ...)
{
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    core.lesson.fail(message);
    abort();
}

void core_fault(const char *file, Fault fault)
{
    if (core.lesson.fault) core.lesson.fault(fault);
    char words[FAULT_LONGEST_TEXT];
    fault_words(&fault, words, sizeof words);
    if (file == NULL) core_fail("%s", words);
    const char *slash = strrchr(file, '/');
    core_fail("%s:%u: %s", slash ? slash + 1 : file, fault.line, words);
}

float core_odd_number(Real value, const char *procedure, const char *parameter)
{
    if (isnan(value))
        core_fail("the %s given to %s is NaN, \"not a number\". It comes from a calculation that "
                  "has no answer, such as the sqrt of a negative number.",
                  parameter, procedure);
    if (isinf(value))
        core_fail("the %s given to %s is infinite. Is something multiplied again in every frame?",
                  parameter, procedure);
    return value > 0 ? FRAME_FARTHEST : -FRAME_FARTHEST;
}
