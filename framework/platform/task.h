// Work that may have to wait for something, done beside the frames so that they do not.

#ifndef PLATFORM_TASK_H
#define PLATFORM_TASK_H

#include <stdbool.h>

typedef struct OsTask OsTask;

// `data` belongs to the work until os_task_end. NULL if the work cannot be started.
OsTask *os_task_start(void (*work)(void *data), void *data);
bool os_task_is_done(const OsTask *task);

// Waits for the work, and frees the task.
void os_task_end(OsTask *task);

#endif
