#include "tools/explain/names.h"

#include "platform/toolkit.h"
#include "tools/explain/plain.h"

#include <string.h>

enum { MOST_HEADERS = 20 };

// Those of C's that a learner has been told of; Pulka's own are read from its headers.
static const char c_names[] =
    "sin cos tan atan2 sqrt pow floor ceil fabs fmod round log exp true false "
    "if else for while do switch case default break continue return void "
    "const static sizeof enum struct typedef char int float double bool unsigned";

static void add_names(GHashTable *names, const Source *source, const char *pattern, int end)
{
    g_autoptr(GMatchInfo) match = source_find(source, pattern, 0, end);
    for (; match && g_match_info_matches(match); g_match_info_next(match, NULL))
        g_hash_table_add(names, g_match_info_fetch(match, 0));
}

GPtrArray *names_included(const Source *source)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GMatchInfo) match = source_find(source, "#\\s*include\\s*\"( +)\"", 0, source->size);
    for (int start, end; match && g_match_info_matches(match) && names->len < MOST_HEADERS &&
                         g_match_info_fetch_pos(match, 1, &start, &end);
         g_match_info_next(match, NULL))
        g_ptr_array_add(names, source_between(source, start, end));
    return names;
}

static GPtrArray *own_headers(const Source *source)
{
    GPtrArray *headers = g_ptr_array_new_with_free_func((GDestroyNotify)source_free);
    g_autoptr(GPtrArray) names = names_included(source);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(source->folder, names->pdata[i], NULL);
        g_ptr_array_add(headers, source_read(path));
    }
    return headers;
}

GPtrArray *names_library_headers(const Source *source)
{
    GPtrArray *headers = g_ptr_array_new_with_free_func((GDestroyNotify)source_free);
    if (plain_is_program(source)) return headers;
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(files, g_strdup("pulka.h"));
    g_autoptr(GPtrArray) own = own_headers(source);
    for (guint i = 0; i <= own->len; i++) {
        const Source *file = i > 0 ? own->pdata[i - 1] : source;
        add_names(files, file, "#\\s*include\\s*<\\Kpulka/\\w+\\.h(?=>)", file->size);
    }
    g_autofree char **names = (char **)g_hash_table_get_keys_as_array(files, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(toolkit()->root, "include", *name, NULL);
        g_ptr_array_add(headers, source_read(path));
    }
    return headers;
}

GPtrArray *names_all_headers(const Source *source)
{
    GPtrArray *headers = names_library_headers(source);
    g_ptr_array_extend_and_steal(headers, own_headers(source));
    return headers;
}

GHashTable *names_of_library(const Source *source)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) headers = names_library_headers(source);
    for (guint i = 0; i < headers->len; i++) {
        const Source *header = headers->pdata[i];
        add_names(names, header, "\\b(?!Pulka|PULKA)[A-Z]\\w+", header->size);
    }
    g_autofree char *library = headers->len == 0 ? plain_library_names() : NULL;
    g_autofree char *all = g_strconcat(c_names, library, NULL);
    g_auto(GStrv) more = g_strsplit(all, " ", 0);
    for (char **name = more; *name; name++) g_hash_table_add(names, g_strdup(*name));
    return names;
}

GHashTable *names_in_sight(const Finding *finding)
{
    GHashTable *names = names_of_library(finding->source);
    add_names(names, finding->source, NAME, source_line_end(finding->source, finding->offset));
    g_autoptr(GPtrArray) headers = names_all_headers(finding->source);
    for (guint i = 0; i < headers->len; i++) {
        const Source *header = headers->pdata[i];
        if (strcmp(header->folder, finding->source->folder) == 0)
            add_names(names, header, NAME, header->size);
    }
    g_hash_table_remove(names, finding->words[1]);
    return names;
}

bool names_have(const Finding *finding, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *pattern =
        g_strconcat("(?<![\\w\\x80-\\xff])", escaped, "(?![\\w\\x80-\\xff])", NULL);
    g_autoptr(GPtrArray) sources = names_all_headers(finding->source);
    for (guint i = 0; i <= sources->len; i++) {
        const Source *source = i > 0 ? sources->pdata[i - 1] : finding->source;
        g_autoptr(GMatchInfo) match = source_find(source, pattern, 0, source->size);
        if (match) return true;
    }
    return word_is(name, c_names);
}
