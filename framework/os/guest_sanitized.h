// What the host has only when it is linked with AddressSanitizer.

#ifndef OS_GUEST_SANITIZED_H
#define OS_GUEST_SANITIZED_H

#include "os/guest.h"

__attribute__((weak)) void os_guest_listen_to_sanitizer(const OsGuest *guest);

#endif
