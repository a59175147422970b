// Compiles a lesson, or its checks, into a module.

#ifndef RUN_BUILD_H
#define RUN_BUILD_H

#include "platform/toolchain.h"
#include "tools/explain/problem.h"
#include "tools/run/lesson.h"

typedef struct {
    char *source;
    char **folders; // where its pictures, sounds and maps are looked for
    char **headers; // the full paths of the learner's own that it includes, at any depth
    GBytes *module;
    Problem *slip;   // the first thing in it that is allowed but nearly always a mistake, or NULL
    bool given_away; // so it is played without the level editor
} Program;

// With run-time checks, for the host. NULL and a problem on failure, which then has the headers
// as far as they are known.
Program *build_lesson(const Lesson *lesson, Problem **problem);

// The C file that is the lesson, to be freed. For a game of rules it is written for the purpose, in
// the work folder. NULL if it cannot be.
char *build_c_source(const Lesson *lesson, OsError *error);

// With AddressSanitizer too. NULL for a game of rules, or if it does not build.
Program *build_sanitized(const Lesson *lesson);

// The lesson's check.c, for loading into Pulka itself.
Program *build_checks(const Lesson *lesson, Problem **problem);

void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

#endif
