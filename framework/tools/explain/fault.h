// Turns the host's last message into a problem with a line of the lesson.

#ifndef EXPLAIN_FAULT_H
#define EXPLAIN_FAULT_H

#include "tools/explain/problem.h"
#include "tools/host/wire.h"

// `module` is what `source` was built into. Trusts nothing in the fault.
Problem *fault_explain(const char *source, GBytes *module, Fault fault);

#endif
