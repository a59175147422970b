// The course as it was shipped: an installation's files, or a checkout's last commit, which has
// none of a learner's edits.

#ifndef RUNNER_SHIPPED_H
#define RUNNER_SHIPPED_H

#include "os/error.h"

#include <glib.h>

// What marks a folder as made by `pulka init`. It lists the files as they were when copied.
#define SHIPPED_RECORD ".pulka-files"

enum { SHIPPED_MOST_BYTES = 128 << 20 };

// Adds the path from `root` of every file in root/folder as it is on the disk, hidden ones aside.
void shipped_walk(GPtrArray *paths, const char *root, const char *folder);

// The same for the files that Pulka ships in one of its folders.
bool shipped_list(GPtrArray *paths, const char *folder, OsError *error);

// One of those files, with a NUL after it; to be freed. `size` may be NULL.
char *shipped_read(const char *path, size_t *size, OsError *error);

// The same for a file of any course: Pulka's own if the course is a copy of it, else that in git.
char *shipped_original(const char *course, const char *path, OsError *error);

#endif
