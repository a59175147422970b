// Turns the host's last message into a problem with a line of the lesson.

#ifndef EXPLAIN_FAULT_H
#define EXPLAIN_FAULT_H

#include "runner/build.h"
#include "transport/wire.h"

// Trusts nothing in the fault.
Problem *fault_explain(const Program *program, WireFault fault);

#endif
