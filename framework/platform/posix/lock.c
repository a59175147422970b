#include "platform/lock.h"

#include "platform/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define PATIENCE_SECONDS 0.25

int os_lock_folder_of(const char *path)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    double until = os_now() + PATIENCE_SECONDS;
    while (folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
           os_now() < until)
        os_sleep_until(os_now() + 0.0005);
    return folder;
}

void os_unlock(int lock)
{
    if (lock < 0) return;
    flock(lock, LOCK_UN); // closing is not enough while a child that is being started shares it
    close(lock);
}
