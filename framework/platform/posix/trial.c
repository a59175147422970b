#include "platform/trial.h"

#include "platform/process.h"

#include <string.h>

bool toolchain_try(const char *text, ToolchainJob job, ToolchainOutcome *outcome, OsError *error)
{
    OsScratch file;
    if (!os_scratch_open(&file, text, strlen(text), error)) return false;
    job.source = file.path;
    bool ran = toolchain_build(&job, outcome, error);
    os_scratch_close(&file);
    return ran;
}
