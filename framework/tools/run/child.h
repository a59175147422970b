// A lesson running in an instance of its own. Whatever the lesson does there, these calls return in
// time and with either a sound record or a problem.

#ifndef RUN_CHILD_H
#define RUN_CHILD_H

#include "tools/host/packet.h"
#include "tools/run/build.h"
#include "tools/run/recording.h"

typedef struct Child Child;

// Starts the instance, which then waits for child_load: it can get ready while the compiler works.
// If it cannot be started, child_receive says why.
Child *child_start(void);

// The same under AddressSanitizer. A game's records are then blank.
Child *child_start_sanitized(void);

// `allowance` is the seconds of processor time for the whole run, or 0. The program and the start
// must outlive the child. Each file that the game opens is added to the start as it was found, and
// other children with the same start then take it from there.
void child_load(Child *child, const Program *program, FrameStart *start, int allowance);

// Queues frames to be played. Many at once are far faster than one at a time.
void child_send(Child *child, const FrameInput *inputs, size_t count);

// The next frame's record, to be freed. NULL if it has not come by `until`, or with a problem,
// after which the child can only be stopped.
FramePacket *child_receive(Child *child, double until, Problem **problem);

// How long it has computed or slept while its records were awaited, to a tenth of a second.
double child_seconds(const Child *child);

// Whether its problem is that the system or another program has stopped it.
bool child_was_cut_off(const Child *child);
#define CHILD_CUT_OFF                                                                              \
    "The game was stopped from outside, perhaps because the computer is short of memory. That is " \
    "no mistake of the game's: try again."

typedef struct {
    uint64_t stamp; // as the lesson found it
    char path[];
} ChildFile;

// The pictures, sounds and maps that it has used so far: a ChildFile for each name.
GHashTable *child_files(const Child *child);

// Takes the file at that path, as it is now, for the one that the game has used.
void child_restamp(Child *child, const char *path);

// The message that child_send makes; and the problem for the body of a WIRE_FAULT.
GBytes *child_batch(const FrameInput *inputs, size_t count, const char *texts, uint32_t size);
Problem *child_explain(const Program *program, const char *body, size_t size);

void child_stop(Child *child);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Child, child_stop)

#endif
