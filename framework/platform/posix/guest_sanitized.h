// What the host has only when it is linked with AddressSanitizer.

#ifndef PLATFORM_POSIX_GUEST_SANITIZED_H
#define PLATFORM_POSIX_GUEST_SANITIZED_H

#include "platform/guest.h"

__attribute__((weak)) void os_guest_listen_to_sanitizer(const OsGuest *guest);
__attribute__((weak)) bool os_guest_is_forbidden(const void *start, size_t size);

// A local variable with margins round it, of the innermost call of the procedure that starts at
// `code`, whose stack lies between `low` and `high`. NULL if it has no such variable.
__attribute__((weak)) const void *os_guest_find_local(const char *name, int line, uintptr_t code,
                                                      uintptr_t low, uintptr_t high);

#endif
