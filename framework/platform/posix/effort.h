// How long a program has kept Pulka waiting by its own doing: the seconds in which it has computed
// or slept. Time in which it was ready but got no processor, or the computer was suspended, is left
// out, so a limit on this means the same on a busy computer as on an idle one.

#ifndef PLATFORM_POSIX_EFFORT_H
#define PLATFORM_POSIX_EFFORT_H

#include "platform/process.h"

// Start from all zeros.
typedef struct {
    double seconds;
    bool abandoned; // something has stopped the program, and not let it go on for a minute
    double last_look, asleep, stopped;
} OsEffort;

// os_process_wait for a program that owes an answer. It may return early, to be called again.
void os_effort_wait(OsEffort *effort, const OsProcess *process, bool writing, double until);

#endif
