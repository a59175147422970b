// What job.c and file_facts.c ask of imports.ts, and what jobs.ts calls.

#ifndef PLATFORM_WEB_TOOLS_IMPORTS_H
#define PLATFORM_WEB_TOOLS_IMPORTS_H

#include "platform/job.h"
#include "platform/web/tools/seams.h"

// In seconds since 1970; 0 if there is no such file, or the page began with it.
double SEAM(seam_file_time)(const char *path);

typedef GVariant *JobBody(GVariant *arguments);

// The job is the one of that name or, with no name, the function at that address in another
// instance of this program. Gives a number for the calls below.
int SEAM(seam_start_job)(const char *name, JobBody *body, const void *arguments, size_t size,
                         bool urgent);
bool SEAM(seam_job_has_ended)(int job);

// Copies the reply, unless `data` is NULL, and gives its size; -1 if there is none.
int SEAM(seam_job_reply)(int job, void *data);
void SEAM(seam_stop_job)(int job);
void SEAM(seam_prepare_job)(void);

// ---- In the instance that does a job ----

// The program's main, which calls os_job_serve.
void web_serve_jobs(void);

// NULL if it serves none of that name.
JobBody *web_find_job(const char *name);

// Ends by calling seam_reply.
void web_run_job(JobBody *body, const void *arguments, size_t size);
void SEAM(seam_reply)(const void *reply, size_t size);

#endif
