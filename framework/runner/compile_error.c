#include "runner/compile_error.h"

#include <stdlib.h>

Problem *compile_error_explain(const char *source, const char *compiler_output)
{
    g_autofree char *output = g_utf8_make_valid(compiler_output, -1);
    g_auto(GStrv) parts =
        g_regex_split_simple("^(.+?):(\\d+):(?:(\\d+):)? (?:fatal )?error: (.*?)(?: \\[-W.*)?$",
                             output, G_REGEX_MULTILINE, 0);
    Problem *problem = g_strv_length(parts) > 4
                           ? problem_at(parts[1], (int)strtol(parts[2], NULL, 10),
                                        (int)strtol(parts[3], NULL, 10), "%s", parts[4])
                           : problem_at(source, 0, 0, "this file cannot be built: %s", output);
    problem->details = g_steal_pointer(&output);
    return problem;
}
