// A report as `pulka check` shows it.

#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "tools/check/report.h"
#include "tools/cli/cli.h"

// Prints it in the form that the options ask for, and gives the exit status.
int cli_present(const Lesson *lesson, const Report *report, const Arguments *arguments);

#endif
