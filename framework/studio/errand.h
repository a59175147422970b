// Another pulka command, run in the background at a low priority so that the game never waits.

#ifndef STUDIO_ERRAND_H
#define STUDIO_ERRAND_H

#include "os/process.h"
#include "runner/lesson.h"

// Start from all zeros.
typedef struct {
    OsProcess process;
    GString *output; // NULL unless it is running
} Errand;

// Runs `pulka COMMAND` on the lesson, in place of any errand that is running. `options` ends with
// NULL.
void errand_start(Errand *errand, const char *command, const Lesson *lesson,
                  const char *const *options);

// All that it printed, once, when it has ended; to be freed. Otherwise NULL.
char *errand_poll(Errand *errand);

// The same, but waits for the end.
char *errand_finish(Errand *errand);

void errand_stop(Errand *errand);

#endif
