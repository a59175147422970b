// For a process that builds and runs somebody else's code, and so must not lend it the user's
// rights. There is no way back: confine a job, not the program itself.

#ifndef PLATFORM_CONFINE_H
#define PLATFORM_CONFINE_H

#include "platform/error.h"

// Whether this system can confine, and if not, why. Call it before os_confine; once does for all
// the jobs that are started later.
bool os_confine_prepare(OsError *error);

// From now on this process reads only the system's programs and libraries, and the files and
// folders in `readable`, which ends with NULL. So do the programs that it starts. Those also write
// to nothing but an OsScratch made from now on, have no network, and reach no other process.
bool os_confine(const char *const readable[], OsError *error);

// ---- For platform/posix/process.c ----

bool os_is_confined(void);

// Called in a new process before it becomes another program, and safe after vfork. Only a tool may
// start more processes.
bool os_confine_new_program(bool is_tool);

#endif
