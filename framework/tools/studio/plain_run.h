// A plain C program that someone watches in a page. The program is far ahead of them, since its
// sleep takes no time; this takes its records at the pace of a terminal, and keeps what it writes.

#ifndef STUDIO_PLAIN_RUN_H
#define STUDIO_PLAIN_RUN_H

#include "tools/run/dialogue.h"
#include "tools/studio/text_screen.h"

typedef struct {
    const char *state;  // a ConsoleState of contract.ts
    int status;         // once it has ended
    TextScreen *screen; // of the latest run
    // The rest is private.
    char **arguments;
    GPtrArray *typed; // lines that it has yet to ask for; an empty one ends the input
    Dialogue *dialogue;
    FrameStart start;
    double started, wakes; // by os_now
} PlainRun;

PlainRun *plain_run_new(void);

// Splits them as a shell does, for the runs from now on. False if a quote is left open.
bool plain_run_set_arguments(PlainRun *run, const char *words);

// Clears the screen, and starts the program if there is one. It must outlive the run.
void plain_run_start(PlainRun *run, const Program *program);

// Also forgets what has been typed ahead.
void plain_run_stop(PlainRun *run);

// It is given to the program when that asks. "" ends the input.
void plain_run_type(PlainRun *run, const char *text);

// A frame's share of the run. Gives what has stopped it, once, to be freed. A leak is told as
// a slip.
Problem *plain_run_step(PlainRun *run);

#endif
