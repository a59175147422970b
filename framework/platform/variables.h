// Where a game's own variables lie in memory.

#ifndef PLATFORM_VARIABLES_H
#define PLATFORM_VARIABLES_H

#include <stddef.h>

typedef void OsMemoryVisitor(const void *start, size_t size, void *data);

// Visits readable stretches that hold every global and static variable of the game whose Draw this
// is. They may hold more than that.
void os_visit_variables(void (*draw)(double dt), OsMemoryVisitor *visit, void *data);

#endif
