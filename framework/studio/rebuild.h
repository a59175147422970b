// Follows the saves of a lesson, and compiles it in the background so that the window stays alive.

#ifndef STUDIO_REBUILD_H
#define STUDIO_REBUILD_H

#include "runner/build.h"

typedef struct Rebuild Rebuild;

// The first build starts at once.
Rebuild *rebuild_new(const Lesson *lesson);
void rebuild_free(Rebuild *rebuild);

// Starts a build if the file has been saved, and waits for one in progress, but not past `until`.
// True when a build has ended: the caller then owns its program or else its problem.
bool rebuild_poll(Rebuild *rebuild, double until, Program **program, Problem **problem);

#endif
