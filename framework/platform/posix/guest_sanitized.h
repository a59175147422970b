// What the host has only when it is linked with AddressSanitizer.

#ifndef PLATFORM_POSIX_GUEST_SANITIZED_H
#define PLATFORM_POSIX_GUEST_SANITIZED_H

#include "platform/guest.h"

__attribute__((weak)) void os_guest_listen_to_sanitizer(const OsGuest *guest);
__attribute__((weak)) bool os_guest_is_forbidden(const void *start, size_t size);

#endif
