// A plain program's source with tests added, for what no sanitizer of gcc's can tell: a value that
// was never set, a text without its zero, a closed file, a leak. They land in tools/host/watch.h.
// Every word of the program stays at its line and column.

#ifndef RUN_WATCHED_H
#define RUN_WATCHED_H

#include <stdbool.h>

// To be freed; NULL if the file has nothing to watch. Without `fully`, only its memory is followed.
// The tests are placed by a rough reading, so the compiler may refuse the result.
char *watched_source(const char *path, char **headers, bool fully);

#endif
