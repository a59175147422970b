// Compiles a lesson, or its checks, into a module.

#ifndef RUN_BUILD_H
#define RUN_BUILD_H

#include "platform/toolchain.h"
#include "tools/explain/problem.h"
#include "tools/run/lesson.h"

typedef struct {
    char *source;
    char **folders; // where its pictures, sounds and maps are looked for
    char **others;  // the full paths of the other .c files that it is made of
    char **headers; // those, and the learner's own files that any of them includes, at any depth
    GBytes *module;
    bool plain;    // C with a main, which runs in one instance with all the checks: see dialogue.h
    Problem *slip; // the first thing in it that is allowed but nearly always a mistake, or NULL
    bool given_away; // so it is played without the level editor
} Program;

// With run-time checks, for the host. NULL and a problem on failure, which then has the headers
// as far as they are known.
Program *build_lesson(const Lesson *lesson, Problem **problem);

// A plain program, with the real C library.
Program *build_for_terminal(const Lesson *lesson, Problem **problem);

// With AddressSanitizer too. NULL for a game of rules or a plain program, or if it does not build.
Program *build_sanitized(const Lesson *lesson);

// The lesson's check.c, for loading into Pulka itself.
Program *build_checks(const Lesson *lesson, Problem **problem);

// Words the loader's refusal of the program, if that is for a name which is made nowhere; or NULL.
Problem *build_explain_load(const Program *program, const char *said);

void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

#endif
