// toolkit.h in a browser, where there is no working folder and no shell: every path is a full one.

#include "platform/toolkit.h"

#include <glib.h>

const Toolkit *toolkit(void)
{
    static char none[] = "/none", root[] = "/pulka", cache[] = "/cache";
    static const Toolkit parts = {.program = none,
                                  .host = none,
                                  .sanitized_host = none,
                                  .lib = none,
                                  .compiler = none,
                                  .root = root,
                                  .cache = cache,
                                  .installed = true};
    return &parts;
}

bool toolkit_owns(const char *path)
{
    return g_str_has_prefix(path, "/pulka/");
}

char *toolkit_short_path(const char *path)
{
    return g_canonicalize_filename(path, "/");
}

char *toolkit_quote(const char *word)
{
    return g_shell_quote(word);
}

const char *toolkit_command(void)
{
    return "pulka";
}
