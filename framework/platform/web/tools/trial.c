#include "platform/trial.h"

#include "platform/file.h"

#include <string.h>

bool toolchain_try(const char *text, ToolchainJob job, ToolchainOutcome *outcome, OsError *error)
{
    // A build is kept under the name of its source.
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, job.source, -1);
    g_autofree char *path = g_strconcat("/cache/", sum, ".c", NULL);
    job.source = path;
    return os_write_file(job.source, text, strlen(text), error) &&
           toolchain_build(&job, outcome, error);
}
