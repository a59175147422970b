// A plain C program that runs in the user's terminal, as it would if gcc had built it: it has
// Pulka's own standard streams and environment, and the real disk. Only on the desktop.

#ifndef PLATFORM_ATTACHED_H
#define PLATFORM_ATTACHED_H

#include "platform/error.h"

#include <glib.h>

typedef struct {
    int status;   // as a shell gives it: 128 and a signal's number for one that a signal has ended
    GBytes *said; // all that the guest has sent
} OsAttachedEnd;

// Runs a MODULE_ATTACHED_PROGRAM in a guest, which takes the messages in turn, and waits for its
// end. `messages` ends with NULL. `folder` is its working folder, or NULL for Pulka's.
bool os_run_attached(GBytes *module, GBytes *const messages[], const char *folder,
                     OsAttachedEnd *end, OsError *error);

#endif
