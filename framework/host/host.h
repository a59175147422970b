// The host is the process that a lesson runs in while it is being learnt: it loads the compiled
// lesson, trades records with Pulka, and reports how the lesson went wrong before it dies.

#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "transport/wire.h"

#include <stdbool.h>

// Weak, and defined only in the host that has AddressSanitizer.
extern const bool host_is_witness __attribute__((weak));

// Adds the stack, tells Pulka, and ends the process.
_Noreturn void host_fault(Fault fault);

#endif
