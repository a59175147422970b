// A plain C program that Pulka talks to, in a check or in a page. All that it takes and gives goes
// through the records, so its files are private copies, and its sleep takes no time.

#ifndef RUN_DIALOGUE_H
#define RUN_DIALOGUE_H

#include "tools/run/child.h"

typedef enum { DIALOGUE_RUNS, DIALOGUE_WAITS, DIALOGUE_ENDED, DIALOGUE_FAILED } DialogueState;

typedef struct {
    DialogueState state;
    int status;        // once it has ended
    Problem *problem;  // once it has failed
    Problem *leak;     // once it has ended: memory that it has never freed, or NULL
    bool leak_is_lost; // which is worth a warning, though no check has asked
    double sleep;      // the seconds for which it sleeps after the latest record
    // The rest is private.
    const Program *program;
    FrameStart *start;
    int allowance;
    Child *child;
    bool has_stopped;
    uint64_t records, repeats; // that have been given out, and that a new child has yet to repeat
} Dialogue;

// Adds the program's name and its arguments, which end with NULL, to a start.
void dialogue_add_arguments(FrameStart *start, const Program *program,
                            const char *const *arguments);

// As child_load. What is typed is added to the start.
Dialogue *dialogue_start(const Program *program, FrameStart *start, int allowance);
void dialogue_stop(Dialogue *dialogue);

// The next record, to be freed: it has what was printed, and the files that were written. NULL if
// there is none by `until`, or the state is not DIALOGUE_RUNS.
FramePacket *dialogue_listen(Dialogue *dialogue, double until);

// The leak that a program's last record tells of, or NULL.
Problem *dialogue_find_leak(const Program *program, const FrameOutput *output, bool *lost);

// Moves its clock on to so many seconds after its start, when it takes the next input.
void dialogue_set_clock(Dialogue *dialogue, double seconds);

// Each is for a program that waits. After the last, it fails at the line that asks.
void dialogue_type(Dialogue *dialogue, const char *text);
void dialogue_end_input(Dialogue *dialogue);
void dialogue_refuse_input(Dialogue *dialogue);

#endif
