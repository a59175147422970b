// Turns what the compiler said into one problem: the first, since the rest usually follow from it.

#ifndef RUNNER_COMPILE_ERROR_H
#define RUNNER_COMPILE_ERROR_H

#include "runner/problem.h"

Problem *compile_error_explain(const char *source, const char *compiler_output);

#endif
