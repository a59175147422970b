// platform/task.h in a browser, which has one thread and never waits: the work is done at once.

#include "platform/task.h"

struct OsTask {
    bool done;
};

OsTask *os_task_start(void (*work)(void *data), void *data)
{
    static OsTask finished = {true};
    work(data);
    return &finished;
}

bool os_task_is_done(const OsTask *task)
{
    return task->done;
}

void os_task_end(OsTask *task)
{
    (void)task;
}
