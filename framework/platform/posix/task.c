#include "platform/task.h"

#include "platform/locale.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

struct OsTask {
    pthread_t thread;
    void (*work)(void *data);
    void *data;
    atomic_bool done;
};

static void *run(void *argument)
{
    os_fix_locale();
    OsTask *task = argument;
    task->work(task->data);
    task->done = true;
    return NULL;
}

OsTask *os_task_start(void (*work)(void *data), void *data)
{
    OsTask *task = malloc(sizeof *task);
    if (task == NULL) return NULL;
    *task = (OsTask){.work = work, .data = data};
    // A thread inherits what is blocked, and signals are for the one that draws the frames.
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(&task->thread, NULL, run, task);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (failure == 0) return task;
    free(task);
    return NULL;
}

bool os_task_is_done(const OsTask *task)
{
    return task->done;
}

void os_task_end(OsTask *task)
{
    pthread_join(task->thread, NULL);
    free(task);
}
