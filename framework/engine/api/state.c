#include "engine/api/state.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Core core;

const FrameInput *core_input(void)
{
    return &core.input;
}

FrameOutput *core_output(void)
{
    return &core.output;
}

uint64_t core_frames(void)
{
    return core.frames;
}

const CoreLesson *core_lesson(void)
{
    return &core.lesson;
}

const char *core_start_text(const char *kind, const char *name)
{
    return frame_find_text(&core.start, kind, name);
}

uint64_t core_seed(void)
{
    return core.start.seed;
}

void core_set_seed(uint64_t seed)
{
    core.start.seed = seed;
}

float core_pen(void)
{
    return core.style.pen;
}

float core_text_size(void)
{
    return core.style.text_size;
}

CoreFile *core_font(void)
{
    return core.style.font;
}

void core_set_font(CoreFile *font)
{
    core.style.font = font;
}

void core_after_frames(void (*tidy)(void))
{
    core.tidy = tidy;
}

void core_want_mouse(bool wanted)
{
    core.wants_mouse = wanted;
}

bool core_in_setup(void)
{
    return core.in_setup;
}

void core_grow_draws(void)
{
    FrameOutput *output = &core.output;
    if (output->draws.count >= CORE_MOST_DRAWS)
        core_fail("this frame has drawn over %d things. Does a loop here never end?",
                  CORE_MOST_DRAWS);
    output->draws.items = frame_grow(output->draws.items, sizeof(FrameDraw),
                                     output->draws.count + 1, &output->draws.capacity);
    if (output->draws.capacity > CORE_MOST_DRAWS) output->draws.capacity = CORE_MOST_DRAWS;
}

FrameDraw *core_add_draw(FrameKind kind, FrameColor color, float x, float y)
{
    return core_draw(kind, color, x, y);
}

void core_draw_text(FrameDraw draw, const char *text)
{
    draw.text.string = frame_add_string(&core.output, text);
    core_draw(FRAME_TEXT, draw.color, draw.x, draw.y)->text = draw.text;
}

void *core_allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (memory == NULL) core_fail("there is no memory left.");
    return memory;
}

// ---- The game's mistakes ----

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
