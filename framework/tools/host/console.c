#include "tools/host/console.h"

#include "engine/api/disk.h"
#include "engine/api/libc.h"
#include "platform/guest.h"
#include "tools/host/watch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK = 4096, EAGER_PRINTS = 200 };

static struct {
    ConsoleSender *send;
    bool attached;
    bool watched;   // someone is waiting to read each line
    bool succeeded; // main has returned 0
    FRAME_LIST(char *) arguments;
    FrameStart inputs;
    uint32_t taken;    // bytes of those texts
    size_t start, end; // of what is left of the line in them
    bool ended;
    size_t printed;
    int prints, sleeps; // the prints are those since it last paused
} console;

void console_supply(const FrameStart *texts)
{
    for (FrameText text = {0}; frame_next_text(texts, &text);) {
        if (strcmp(text.kind, CONSOLE_INPUT) == 0)
            frame_add_text(&console.inputs, text.kind, text.name, text.text);
        if (strcmp(text.kind, CONSOLE_ARGUMENT) == 0)
            *FRAME_APPEND(console.arguments, 1) = strdup(text.text);
    }
}

// A program that leaves by exit, or gives up, may well have its blocks still in hand.
static void note_leak(void)
{
    Leak leak = leaks_find();
    if (leak.blocks == 0) return;
    char numbers[100];
    snprintf(numbers, sizeof numbers, "%" PRIu64 " %zu %zu %d", leak.call, leak.blocks, leak.bytes,
             leak.lost && console.succeeded);
    frame_add_note(core_output(), CONSOLE_LEAKS, numbers);
    if (console.attached) console.send(true);
}

int PulkaAtExit(void (*handler)(void))
{
    return console.attached ? atexit(handler) : Pulka_atexit(handler);
}

static void run_main(Real dt)
{
    (void)dt;
    Pulka_srand(1); // as C has it
    *FRAME_APPEND(console.arguments, 1) = NULL;
    PulkaAtExit(note_leak); // so after the program's own
    int status = os_guest_call_main((int)console.arguments.count - 1, console.arguments.items);
    console.succeeded = status == 0;
    if (!console.attached) Pulka_exit(status);
    exit(status);
}

// The files are left alone, since to flush them here would print again.
static void on_print(const char *text, size_t size)
{
    (void)text;
    console.printed += size;
    if (console.printed >> 20 >= CONSOLE_MOST_MB)
        core_fail("this goes on printing without end: there are %d MB so far. %s", CONSOLE_MOST_MB,
                  console.ended ? FAULT_AFTER_INPUT
                  : console.taken > 0
                      ? "Can the loop's condition ever become false? If scanf meets what it cannot "
                        "read, it leaves that there, and fails on it again."
                      : "Can the loop's condition ever become false?");
    if (core_output()->printed.count >= BLOCK ||
        (console.watched && ++console.prints <= EAGER_PRINTS))
        console.send(false);
}

static void pause_with(const char *note, const char *text)
{
    frame_add_note(core_output(), note, text);
    disk_report();
    console.prints = 0;
    console.send(true);
}

static void on_sleep(double seconds)
{
    if (++console.sleeps > CONSOLE_MOST_SLEEPS)
        core_fail("this has slept %d times. Can the loop's condition ever become false?",
                  CONSOLE_MOST_SLEEPS);
    char digits[32];
    snprintf(digits, sizeof digits, "%g", seconds);
    pause_with(CONSOLE_SLEEPS, digits);
}

void console_prepare(CoreLesson *lesson, ConsoleSender *send, const WireLoad *load)
{
    console.send = send;
    console.attached = load->attached;
    console.watched = load->allowance == 0;
    lesson->setup = NULL;
    lesson->draw = run_main;
    lesson->print = on_print;
    lesson->sleep = on_sleep;
}

static bool has_input(void)
{
    return console.taken < console.inputs.texts.count;
}

// It pauses though the line is there, so that a run which is started again has the same records.
static void take_input(void)
{
    bool stops = !has_input() && !os_guest_can_wait();
    pause_with(CONSOLE_WAITS, stops ? CONSOLE_STOPS : "");
    while (!has_input()) os_guest_wait();
    const char *texts = console.inputs.texts.items;
    FrameStart rest = {.texts = {console.inputs.texts.items + console.taken,
                                 console.inputs.texts.count - console.taken}};
    FrameText input = {0};
    while (frame_next_text(&rest, &input) && strcmp(input.name, CONSOLE_CLOCK) == 0)
        core_move_clock_on(strtod(input.text, NULL));
    console.start = (size_t)(input.text - texts);
    console.end = console.start + strlen(input.text);
    console.taken = (uint32_t)console.end + 1;
    console.ended = strcmp(input.name, CONSOLE_END) == 0;
    if (strcmp(input.name, CONSOLE_NEVER) == 0)
        core_fail("the program waits for more input here, when it should have come to its end.");
}

size_t console_read(char *text, size_t room)
{
    while (console.send && !console.ended && console.start == console.end) take_input();
    size_t size = console.end - console.start < room ? console.end - console.start : room;
    if (size > 0) memcpy(text, console.inputs.texts.items + console.start, size);
    console.start += size;
    return size;
}

bool console_input_has_ended(void)
{
    return console.ended;
}
