#include "tools/check/inputs.h"

#include "platform/file.h"
#include "platform/toolkit.h"
#include "tools/explain/source.h"

#include <string.h>

enum { MOST_FILES = 3000 };

// Fills an empty list with `top` and all that is in it, at any depth. False if that is too much.
static bool list_all(GPtrArray *paths, const char *top)
{
    g_ptr_array_add(paths, g_strdup(top));
    for (guint next = 0; next < paths->len; next++) {
        const char *folder = paths->pdata[next];
        g_auto(GStrv) names = os_folder_names(folder);
        for (char **name = names; *name; name++) {
            if (paths->len > MOST_FILES) return false;
            if (strcmp(*name, ".git") != 0)
                g_ptr_array_add(paths, g_build_filename(folder, *name, NULL));
        }
    }
    return true;
}

uint64_t inputs_folder_stamp(const char *path)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    list_all(paths, path);
    uint64_t stamp = 0;
    for (guint i = 0; i < paths->len; i++) stamp += os_file_stamp(paths->pdata[i]);
    return stamp;
}

uint64_t inputs_tools_stamp(void)
{
    g_autofree char *assets = g_build_filename(toolkit()->root, "assets", NULL);
    g_autofree char *include = g_build_filename(toolkit()->root, "include", NULL);
    const char *parts[] = {toolkit()->program,  toolkit()->host, toolkit()->sanitized_host,
                           toolkit()->compiler, include,         assets};
    uint64_t stamp = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) stamp += inputs_folder_stamp(parts[i]);
    return stamp;
}

bool inputs_lead_out(const char *name, const char *text, size_t size)
{
    return size > 0 && !g_str_has_suffix(name, ".md") && memchr(text, '\0', size) == NULL &&
           (g_strstr_len(text, (gssize)size, "../") ||
            g_strstr_len(text, (gssize)size, "include \"/") ||
            g_strstr_len(text, (gssize)size, "include </"));
}

bool inputs_are_scattered(const Lesson *lesson)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (lesson->other_file || !list_all(paths, lesson->folder)) return true;
    for (guint i = 0; i < paths->len; i++) {
        OsError ignored;
        size_t size;
        g_autofree char *text = os_read_file(paths->pdata[i], SOURCE_MOST_BYTES, &size, &ignored);
        if (text && inputs_lead_out(paths->pdata[i], text, size)) return true;
    }
    return false;
}
