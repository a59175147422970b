// Which of a learner's files is the program of which lesson.

#ifndef CLI_SORTING_H
#define CLI_SORTING_H

#include "tools/cli/learners.h"
#include "tools/run/lesson.h"

typedef struct Sorter Sorter;

// `course` has all the lessons, and must outlive it. `asked` is the only one to be marked, or NULL.
Sorter *sorter_new(const GPtrArray *course, const Lesson *asked);
void sorter_free(Sorter *sorter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sorter, sorter_free)

typedef struct {
    const Handed *file; // NULL if there is none, or
    bool several;       // there is no telling which
} Choice;

// A choice for each lesson of the course, to be freed. Every guess and doubt becomes a note.
Choice *sorter_choose(const Sorter *sorter, Learner *learner);

#endif
