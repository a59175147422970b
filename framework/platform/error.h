// An error as a value: a sentence for the person, which travels up to whoever may speak.

#ifndef PLATFORM_ERROR_H
#define PLATFORM_ERROR_H

#include <stdbool.h>

typedef struct {
    char text[2048];
} OsError;

// Words the error and returns false, for `return os_fail(error, ...);`.
__attribute__((format(printf, 2, 3))) bool os_fail(OsError *error, const char *format, ...);

#endif
