// Judges a class's work by the teacher's checks. Each piece is judged in a copy of its own, so
// nothing is written into what was handed in.

#ifndef CLI_MARKING_H
#define CLI_MARKING_H

#include "tools/check/report.h"
#include "tools/cli/learners.h"
#include "tools/run/lesson.h"

// One learner's, for one lesson.
typedef struct {
    char *file;           // within what they handed in; NULL if there is none
    const char *obstacle; // why it was not checked, if the learner's notes have the cause
    const Report *report; // otherwise NULL only if there is no file
} Mark;

typedef struct {
    const GPtrArray *course;  // all of the teacher's lessons
    const GPtrArray *lessons; // those of them to mark: all, or one
    GPtrArray *learners;
    bool confined;

    Mark *marks;       // a row for each learner, made by marking_run
    GHashTable *works; // holds their reports
} Class;

#define MARKING_WAY_ROUND                                                                          \
    "If this computer is isolated already, such as a virtual machine with nothing to lose and no " \
    "network, add --unconfined."

// False if the computer cannot do it.
bool marking_run(Class *class, OsError *error);
void marking_free(Class *class);

static inline const Mark *marking_row(const Class *class, guint learner)
{
    return &class->marks[(size_t)learner * class->lessons->len];
}

#endif
