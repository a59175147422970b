// Numbered jobs, each done in a copy of this process, several at once. A job that crashes harms no
// other. Only for a program that has no other threads.

#ifndef OS_JOBS_H
#define OS_JOBS_H

#include <stdbool.h>

typedef struct {
    int count;
    void *data;

    // Runs in the copy, and ends with os_job_reply.
    void (*work)(int job, void *data);

    // Runs here, as each job ends; `reply` is "" if it crashed. Return false to start no more.
    bool (*done)(int job, const char *reply, void *data);
} OsJobs;

// Keeps every core busy. Jobs within a job go one at a time, unless that job is the only one.
void os_run_jobs(OsJobs jobs);

_Noreturn void os_job_reply(const char *reply);

#endif
