// An exported page is one program, whose variables the linker puts between two names of its own.

#include "platform/variables.h"

#include <stdint.h>

extern char __global_base[], __data_end[]; // NOLINT

void os_visit_variables(void (*draw)(double dt), OsMemoryVisitor *visit, void *data)
{
    (void)draw;
    visit(__global_base, (uintptr_t)__data_end - (uintptr_t)__global_base, data);
}
