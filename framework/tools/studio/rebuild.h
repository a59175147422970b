// Follows the saves of a lesson, and compiles it in the background so that the window stays alive.

#ifndef STUDIO_REBUILD_H
#define STUDIO_REBUILD_H

#include "platform/job.h"
#include "tools/run/build.h"

// For os_job_serve.
extern const OsJob rebuild_job;

typedef struct Rebuild Rebuild;

// The first build starts at once.
Rebuild *rebuild_new(const Lesson *lesson);
void rebuild_free(Rebuild *rebuild);

// Starts a build if the file has been saved, and waits for one in progress, but not past `until`.
// True when a build has ended: the caller then owns its program or else its problem.
bool rebuild_poll(Rebuild *rebuild, double until, Program **program, Problem **problem);

bool rebuild_is_building(const Rebuild *rebuild);

// The same code for the sanitizer, once, when it has been built after the last program; or NULL.
Program *rebuild_take_sanitized(Rebuild *rebuild);

// Also follows the pictures, sounds and maps in a table from child_files.
void rebuild_follow(Rebuild *rebuild, GHashTable *files);

// The game is about to start. If it stops at once, on a file that is still being saved, the rest of
// that save counts as a change.
void rebuild_note_start(Rebuild *rebuild);

// What the game has just written to its folder is no reason to start it again.
void rebuild_note_own_write(Rebuild *rebuild);

// Builds the lesson as if it had been saved.
void rebuild_again(Rebuild *rebuild);

// Whether one of those has changed. With `any`, whether anything has where they are looked for,
// which is how a missing file is noticed when it arrives.
bool rebuild_files_changed(Rebuild *rebuild, bool any);

#endif
