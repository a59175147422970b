// platform/lock.h in a browser, whose storage has no lock that a frame could wait for.

#include "platform/lock.h"

int os_lock_folder_of(const char *path)
{
    (void)path;
    return -1;
}

void os_unlock(int lock)
{
    (void)lock;
}
