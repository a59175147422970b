// The host's memory, which it shares with the module: a stretch that only NULL leads to, the stack,
// the host's variables, and then the module's and the heap. make_toolchain.ts has the same sizes.

#ifndef PLATFORM_WEB_GUEST_INSIDE_H
#define PLATFORM_WEB_GUEST_INSIDE_H

#include "platform/guest.h"

enum {
    GUEST_NULL_REACH = 64 << 10,
    GUEST_STACK_TOP = GUEST_NULL_REACH + (8 << 20),
    GUEST_MEMORY = OS_GUEST_MEMORY_MB << 20,
};

_Noreturn void guest_bad_access(OsBadAccess access);

#endif
