// A learner's work on one lesson, as plain files to be put in a folder of their own. That copy is
// all that their program can see, so two with the same key get the same report.

#ifndef CLI_WORK_COPY_H
#define CLI_WORK_COPY_H

#include "tools/cli/learners.h"
#include "tools/run/lesson.h"

enum { WORK_LARGEST_FILE_MB = 32, WORK_LARGEST_MB = 64 };

typedef struct {
    GTree *files; // from a path to its GBytes
    char *source; // the path of the program
    char *key;
    size_t size;
} WorkCopy;

// Takes the folder that `source` is in; or all the learner's files, if one in it names a path with
// "../". Where they lack a file of the teacher's lesson that is not a program, that is added. NULL
// if it cannot be had; that, and each file that is left out, is noted.
WorkCopy *work_copy_new(Learner *learner, const Handed *source, const Lesson *lesson);

bool work_copy_write(const WorkCopy *copy, const char *folder, OsError *error);

void work_copy_free(WorkCopy *copy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorkCopy, work_copy_free)

#endif
