// The system calls that a confined program may make. Any other fails as if Linux did not have it.

#ifndef OS_FILTER_H
#define OS_FILTER_H

#include "os/error.h"

#include <stddef.h>

typedef struct {
    void *code;
    size_t size;
} OsFilter;

// Only a tool may start more processes.
bool os_filter_make(OsFilter *filter, bool for_tool, OsError *error);

// To this process, for good. Safe after vfork.
bool os_filter_apply(const OsFilter *filter);

#endif
