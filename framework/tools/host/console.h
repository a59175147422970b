// A plain C program in the host: its main is one long Draw, which hands over a record whenever it
// has printed, sleeps or needs a line. Its arguments and its input are texts of the start record.

#ifndef HOST_CONSOLE_H
#define HOST_CONSOLE_H

#include "engine/api/core.h"
#include "tools/host/wire.h"

// The kinds of text, each in order. An input is called a line, the end, or never: no more will
// come, and to ask for more is a mistake.
#define CONSOLE_ARGUMENT "argument"
#define CONSOLE_INPUT "input"
#define CONSOLE_LINE "line"
#define CONSOLE_END "end"
#define CONSOLE_NEVER "never"
#define CONSOLE_CLOCK "clock" // may come before an input: the seconds since the start

// The notes in its records.
#define CONSOLE_SLEEPS "sleeps" // for so many seconds, which take no time here
#define CONSOLE_WAITS                                                                              \
    "waits" // for input. With CONSOLE_STOPS, it has to be started again to take it
#define CONSOLE_STOPS "stops"
#define CONSOLE_LEAKS "leaks" // in its last: the four numbers of a Leak

enum { CONSOLE_MOST_MB = 4, CONSOLE_MOST_SLEEPS = 100000 };

// Sends the record so far, and clears it. `fresh` starts the limit on its time again.
typedef void ConsoleSender(bool fresh);

// A program that is attached to the real terminal sends a record only to tell of a leak.
void console_prepare(CoreLesson *lesson, ConsoleSender *send, const WireLoad *load);

// Takes those texts that are its own.
void console_supply(const FrameStart *texts);

// Gives how many bytes it has read: 0 at the end of the input.
size_t console_read(char *text, size_t room);

bool console_input_has_ended(void);

#endif
