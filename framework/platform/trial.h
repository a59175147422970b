// Asks the compiler about a text that is in no file of the user's.

#ifndef PLATFORM_TRIAL_H
#define PLATFORM_TRIAL_H

#include "platform/toolchain.h"

// As toolchain_build, with `text` in place of what the job's source holds. The job's folder has the
// headers that it includes.
bool toolchain_try(const char *text, ToolchainJob job, ToolchainOutcome *outcome, OsError *error);

#endif
