// Without its built-in functions, clang checks a format only where the declaration asks it to.

#include_next <stdio.h>

int printf(const char *, ...) __attribute__((__format__(__printf__, 1, 2)));
int fprintf(FILE *, const char *, ...) __attribute__((__format__(__printf__, 2, 3)));
int sprintf(char *, const char *, ...) __attribute__((__format__(__printf__, 2, 3)));
int snprintf(char *, size_t, const char *, ...) __attribute__((__format__(__printf__, 3, 4)));
int scanf(const char *, ...) __attribute__((__format__(__scanf__, 1, 2)));
int fscanf(FILE *, const char *, ...) __attribute__((__format__(__scanf__, 2, 3)));
int sscanf(const char *, const char *, ...) __attribute__((__format__(__scanf__, 2, 3)));
