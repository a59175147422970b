// The seam for running a game's module apart from Pulka, which it can then neither crash nor hang.
// This is Pulka's side, and guest.h is the game's.

#ifndef PLATFORM_INSTANCE_H
#define PLATFORM_INSTANCE_H

#include "platform/error.h"

#include <glib.h>

typedef struct OsInstance OsInstance;

// It gets ready while the compiler is still at work. One for a MODULE_SANITIZED_GAME gives way to
// other work. NULL if it cannot be started.
OsInstance *os_instance_start(bool sanitized, OsError *error);

// Once, before the first message.
void os_instance_load(OsInstance *instance, GBytes *module);

// Never waits. The guest takes the message whole.
void os_instance_send(OsInstance *instance, const void *message, size_t size);

typedef enum {
    OS_INSTANCE_SPOKE,   // bytes have come
    OS_INSTANCE_NOT_YET, // `until` has come first, or this is a place where nothing may wait
    OS_INSTANCE_STUCK,   // it has taken `patience` seconds without a word
    OS_INSTANCE_CRASHED,
    OS_INSTANCE_CUT_OFF, // by something outside, and not by its own fault
} OsInstanceNews;

// Adds what the guest has sent to the end of `bytes`, in pieces of any size.
OsInstanceNews os_instance_receive(OsInstance *instance, GByteArray *bytes, double until,
                                   double patience);

// For how long it has kept Pulka waiting. Like `patience`, this counts only its own doing, and so
// is the same on a busy computer as on an idle one.
double os_instance_seconds(const OsInstance *instance);

// `instance` may be NULL.
void os_instance_stop(OsInstance *instance);

#endif
