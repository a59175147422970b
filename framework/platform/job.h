// The seam for work that is done apart: a named job takes arguments and gives a reply. It may
// count on nothing else from its caller, it starts with its own module's variables at zero, and if
// it crashes no other is harmed.

#ifndef PLATFORM_JOB_H
#define PLATFORM_JOB_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name;
    GVariant *(*run)(GVariant *arguments); // gives a floating reply, and need free nothing
} OsJob;

// ---- Many, and waiting for them ----

// `reply` is NULL if the job has crashed. Return false to start no more.
typedef bool OsJobDone(int index, GVariant *reply, void *data);

// Runs the job once for each child of `each`, which is consumed if it is floating, and keeps every
// core busy. Not for a program that has a window: that starts one job which does it.
void os_job_run_each(const OsJob *job, GVariant *each, OsJobDone *done, void *data);

// ---- One, in the background ----

// A program that starts jobs in the background calls this first, with all those jobs and a NULL.
// In the copy of the program that is to do a job, it does that, and never returns.
void os_job_serve(const OsJob *const jobs[]);

typedef struct OsRunningJob OsRunningJob;

// Someone is waiting for an urgent job; any other gives way to the game, and may have to wait for
// those that were started before it.
OsRunningJob *os_job_start(const char *name, GVariant *arguments, bool urgent);

// Gets ready for the next urgent job, so that it starts at once.
void os_job_prepare(void);

// Whether the job has ended. Waits for that until `until` at most, and in a browser not at all.
bool os_job_has_ended(OsRunningJob *job, double until);

// Stops the job, which may be NULL, and frees it. Gives its reply, to be unreferenced, if it had
// ended with one.
GVariant *os_job_finish(OsRunningJob *job);

// The same when the reply is not wanted.
static inline void os_job_stop(OsRunningJob *job)
{
    g_autoptr(GVariant) unwanted = os_job_finish(job);
}

#endif
