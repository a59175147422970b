#include "platform/trial.h"

#include "platform/file.h"

#include <string.h>

bool toolchain_try(const char *text, const char *folder, ToolchainOutcome *outcome, OsError *error)
{
    ToolchainJob job = {MODULE_CHECKS, "/cache/trial.c", .folder = folder}; // the quickest kind
    return os_write_file(job.source, text, strlen(text), error) &&
           toolchain_build(&job, outcome, error);
}
