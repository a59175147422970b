// Compiled code loaded into the running program.

#ifndef OS_LIBRARY_H
#define OS_LIBRARY_H

#include "os/error.h"

// NULL if it cannot be loaded, or uses a name that nothing defines.
void *os_library_open(const char *path, OsError *error);
void os_library_close(void *library);

// NULL if the library has no such name.
void *os_library_find(void *library, const char *name);

#endif
