// Which other .c files a game is made of. One is taken when it makes a name that the game declares
// and does not make itself. So other games in the folder, old copies and files that the game
// includes are left alone, and a game in one file never looks at its folder.

#ifndef RUN_OTHER_FILES_H
#define RUN_OTHER_FILES_H

#include "tools/explain/outline.h"
#include "tools/explain/problem.h"

enum { OTHER_FILES_MOST = 200 };

typedef struct {
    GPtrArray *taken;    // of Outline: the game's .c files and headers so far
    GPtrArray *spare;    // of Outline: the .c files in their folders that may yet be taken
    GHashTable *folders; // that have been looked in
} OtherFiles;

OtherFiles other_files_new(void);
void other_files_clear(OtherFiles *files);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OtherFiles, other_files_clear)

// Takes a file that has been compiled, with the headers that the compiler listed.
void other_files_take(OtherFiles *files, const char *source, char **headers);

// The full path of a file that is still needed, to be freed. NULL when there is none; or with a
// problem, when two would do.
char *other_files_next(OtherFiles *files, Problem **problem);

#endif
