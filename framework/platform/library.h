// A MODULE_CHECKS of toolchain.h, loaded into the running program. Its constructors run.

#ifndef PLATFORM_LIBRARY_H
#define PLATFORM_LIBRARY_H

#include "platform/error.h"

#include <glib.h>

typedef struct OsLibrary OsLibrary;

// NULL if it cannot be loaded, or uses a name that nothing defines.
OsLibrary *os_library_open(GBytes *module, OsError *error);

// `library` may be NULL.
void os_library_close(OsLibrary *library);

#endif
