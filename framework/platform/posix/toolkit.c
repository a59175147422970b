#include "platform/toolkit.h"

#include "platform/file.h"
#include "platform/toolchain.h"

#include <glib.h>
#include <string.h>

const Toolkit *toolkit(void)
{
    static Toolkit parts;
    static void *once;
    if (g_once_init_enter(&once)) {
        parts.program = os_own_path();
        parts.lib = g_canonicalize_filename("../../lib", parts.program);
        parts.host = g_build_filename(parts.lib, "pulka", "host", NULL);
        parts.sanitized_host = g_strconcat(parts.host, "-sanitized", NULL);
        g_autofree char *shared = g_canonicalize_filename("../../share/pulka", parts.program);
        parts.installed = g_file_test(shared, G_FILE_TEST_IS_DIR);
        parts.root =
            parts.installed ? g_strdup(shared) : g_canonicalize_filename("../../..", parts.program);
        parts.cache = g_build_filename(g_get_user_cache_dir(), "pulka", NULL);
        parts.compiler = g_find_program_in_path(toolchain_compiler());
        if (parts.compiler == NULL) parts.compiler = g_strdup("");
        g_once_init_leave(&once, &parts);
    }
    return &parts;
}

bool toolkit_owns(const char *path)
{
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    size_t length = strlen(toolkit()->root);
    return toolkit()->installed && strncmp(full, toolkit()->root, length) == 0 &&
           (full[length] == '/' || full[length] == '\0');
}

char *toolkit_short_path(const char *path)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *full = g_canonicalize_filename(path, here);
    size_t length = strlen(here);
    if (strncmp(full, here, length) != 0 || full[length] != '/') return g_steal_pointer(&full);
    const char *rest = full + length + 1;
    return g_strconcat(strchr("-@", *rest) ? "./" : "", rest, NULL);
}

char *toolkit_quote(const char *word)
{
    for (const char *c = word; *c; c++)
        if (!g_ascii_isalnum(*c) && !strchr("_-./", *c) && !(*c & 0x80)) return g_shell_quote(word);
    return g_strdup(word);
}

const char *toolkit_command(void)
{
    static char *command;
    if (g_once_init_enter(&command)) {
        g_autofree char *found = g_find_program_in_path("pulka");
        const char *link = "build/bin/pulka"; // a learner's copy has one
        bool linked = os_file_stamp(link) == os_file_stamp(toolkit()->program);
        g_autofree char *path = toolkit_short_path(linked ? link : toolkit()->program);
        g_autofree char *runnable = g_strconcat(strchr(path, '/') ? "" : "./", path, NULL);
        bool on_path = found && os_file_stamp(found) == os_file_stamp(toolkit()->program);
        g_once_init_leave(&command, toolkit_quote(on_path ? "pulka" : runnable));
    }
    return command;
}
