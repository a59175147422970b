// The system calls that a confined program may make. Any other fails as if Linux did not have it.

#ifndef PLATFORM_POSIX_FILTER_H
#define PLATFORM_POSIX_FILTER_H

#include "platform/error.h"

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
