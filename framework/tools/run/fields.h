// Lessons, programs and problems as the arguments and replies of jobs. Each `pack` gives a floating
// value of the type FIELDS, also for NULL. Each `unpack` takes the child of a tuple at that index,
// and gives a copy of what was packed, to be freed.

#ifndef RUN_FIELDS_H
#define RUN_FIELDS_H

#include "tools/run/build.h"

#define FIELDS "@a{sv}" // in a format for g_variant_new

GVariant *lesson_pack(const Lesson *lesson);
Lesson *lesson_unpack(GVariant *tuple, size_t index);

// Without its slip.
GVariant *program_pack(const Program *program);
Program *program_unpack(GVariant *tuple, size_t index);

GVariant *problem_pack(const Problem *problem);
Problem *problem_unpack(GVariant *tuple, size_t index);

#endif
