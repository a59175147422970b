#include "export/names.h"

#include <string.h>

enum { LONGEST_NAME = 255 };

#define CONVERSION "%[-+ #0-9.*]*[hlzjt]*[a-zA-Z]"

struct Names {
    GHashTable *pieces;
    GPtrArray *patterns; // with '?' for a letter and '*' for any text
    GRegex *gap, *conversion;
};

Names *names_new(void)
{
    Names *names = g_new(Names, 1);
    *names = (Names){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     g_ptr_array_new_with_free_func(g_free),
                     g_regex_new(CONVERSION "|[0-9/]+", G_REGEX_RAW, 0, NULL),
                     g_regex_new(CONVERSION, G_REGEX_RAW, 0, NULL)};
    return names;
}

void names_free(Names *names)
{
    g_hash_table_unref(names->pieces);
    g_ptr_array_unref(names->patterns);
    g_regex_unref(names->gap);
    g_regex_unref(names->conversion);
    g_free(names);
}

void names_add(Names *names, const char *text)
{
    g_autofree char **pieces = g_regex_split(names->gap, text, 0);
    for (char **piece = pieces; *piece; piece++) g_hash_table_add(names->pieces, *piece);
    if (strstr(text, "%c") == NULL || strchr(text, '.') == NULL || strpbrk(text, "*?")) return;
    g_autoptr(GString) letters = g_string_new(text);
    g_string_replace(letters, "%c", "?", 0);
    char *pattern = g_regex_replace_literal(names->conversion, letters->str, -1, 0, "*", 0, NULL);
    if (pattern) g_ptr_array_add(names->patterns, pattern);
}

void names_add_changeable(Names *names, const char *text)
{
    if (strlen(text) > LONGEST_NAME || strpbrk(text, "*")) return;
    for (const char *c = text; strchr(c, '.'); c++) {
        char *pattern = g_strdup(text);
        pattern[c - text] = '?';
        g_ptr_array_add(names->patterns, pattern);
    }
}

bool names_can_spell(const Names *names, const char *name)
{
    for (guint i = 0; i < names->patterns->len; i++)
        if (g_pattern_match_simple(names->patterns->pdata[i], name)) return true;

    size_t length = strlen(name);
    if (length > LONGEST_NAME) return false;
    bool spelt[LONGEST_NAME + 1] = {true}; // whether so many first bytes can be
    for (size_t start = 0; start < length; start++) {
        if (!spelt[start]) continue;
        spelt[start + 1] |= g_ascii_isdigit(name[start]) || name[start] == '/';
        for (size_t end = start + 1; end <= length; end++) {
            g_autofree char *piece = g_strndup(name + start, end - start);
            spelt[end] |= g_hash_table_contains(names->pieces, piece);
        }
    }
    return spelt[length];
}
