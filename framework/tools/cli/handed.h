// A file that was handed in, whether it lies on the disk or in a zip. Listing reads no contents and
// unpacks nothing, so a file that no lesson needs costs nothing, however large it is.

#ifndef CLI_HANDED_H
#define CLI_HANDED_H

#include "platform/error.h"

#include <glib.h>
#include <stdint.h>

enum { HANDED_MOST_FILES = 20000, HANDED_LARGEST_ZIP_MB = 256 }; // for one learner

typedef struct {
    char *path;          // valid UTF-8 with / between folders; a folder's own entry ends in /
    const char *refusal; // why it is not to be read, such as "is a link that..."; or NULL
    char *on_disk;       // or else:
    struct Zip *zip;
    uint64_t index, size;
} Handed;

// These lists free their files.
GPtrArray *handed_new_list(void);

// Adds the same file to a list under another path.
void handed_add_as(GPtrArray *files, const Handed *file, const char *path);

// Adds a file of the disk under `path`, or all that is in a folder. No link is followed out of that
// folder. Stops soon after HANDED_MOST_FILES.
void handed_add_disk(GPtrArray *files, const char *on_disk, const char *path);

// Adds all that is in a zip, with `prefix` before each path. Gives NULL, or why it cannot.
const char *handed_add_zip(GPtrArray *files, const Handed *zip, const char *prefix);

// NULL if it cannot be read or has more than `most_mb` megabytes; the error then follows its name.
GBytes *handed_read(const Handed *file, int most_mb, OsError *error);

// Whether the path is of something that a system or a tool adds, and is nobody's work.
bool handed_is_clutter(const char *path);

// Whether the name ends so, in capitals or not.
bool handed_ends_with(const char *name, const char *ending);

// Whether a full path, free of links, is that folder or is in it.
bool handed_lies_in(const char *path, const char *folder);

#endif
