// The variables of the environment in which attached.c gives guest.c the paths of its messages, and
// of its answers.

#ifndef PLATFORM_POSIX_GUEST_ATTACHED_H
#define PLATFORM_POSIX_GUEST_ATTACHED_H

#define GUEST_INPUT "PULKA_GUEST_INPUT"
#define GUEST_OUTPUT "PULKA_GUEST_OUTPUT"

#endif
