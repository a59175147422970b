// Who has handed in what. A class is a folder or a zip, and each thing at its top is a learner's.

#ifndef CLI_LEARNERS_H
#define CLI_LEARNERS_H

#include "tools/cli/handed.h"

typedef struct {
    char *name;       // valid UTF-8, on one line
    char *entry;      // the name of their folder or file
    bool is_folder;   // and not a zip or a lone file
    char *on_disk;    // unless the class is a zip
    GPtrArray *files; // of Handed, once opened; paths start inside their folder or zip
    GPtrArray *notes; // for the teacher
} Learner;

// In the order of their names; the list frees them. `course` is the teacher's folder. NULL on
// failure.
GPtrArray *learners_in(const char *class, const char *course, OsError *error);

// Lists their files, with those in zips, and notes what cannot be opened. That may hold much memory
// until learner_close.
void learner_open(Learner *learner);
void learner_close(Learner *learner);

// The same note is made only once.
G_GNUC_PRINTF(2, 3) void learner_note(Learner *learner, const char *format, ...);

#endif
