// Turns what the compiler said into plain words. Only the first mistake is told, since the rest
// usually follow from it.

#ifndef EXPLAIN_COMPILE_ERROR_H
#define EXPLAIN_COMPILE_ERROR_H

#include "platform/toolchain.h"
#include "tools/explain/problem.h"

// Of a game, the file that has Draw or another; or any file of a program with a main.
typedef enum { FILE_FIRST, FILE_OTHER, FILE_PLAIN } FileRole;
#include "tools/explain/tree.h"

// Gives the error, or NULL if the lesson may run; then `slip` is set to the first thing in it that
// is legal but nearly always a mistake, if there is one.
Problem *compile_error_explain(const char *path, const ToolchainOutcome *outcome, FileRole role,
                               Problem **slip);

// The first thing in a file that builds which is made and never used, or NULL.
Problem *compile_error_unused(const char *path, const Tree *tree, const Source *source);

#endif
