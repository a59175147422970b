#include "tools/explain/plain.h"

static bool has(const Source *source, const char *pattern)
{
    g_autoptr(GMatchInfo) match = source_find(source, pattern, 0, source->size);
    return match != NULL;
}

bool plain_is_program(const Source *source)
{
    if (has(source, "(?i)#\\s*include\\s*<\\s*pulka")) return false;
    return has(source, "\\bmain\\s*\\(") ||
           (has(source, "#\\s*include\\s*<") && !has(source, "(?i)\\b(?:draw|setup)\\s*\\("));
}

bool plain_is_program_at(const char *path)
{
    g_autoptr(Source) source = source_read(path);
    return plain_is_program(source);
}

// In this order.
static const struct {
    const char *pattern, *plain;
} words[] = {
    {"Integer, Real, Boolean, String and TColor", "int, double, char and bool"},
    {"\\bInteger(s?)\\b", "int\\1"},
    {"\\bReal(s?)\\b", "double\\1"},
    {"\\bBoolean(s?)\\b", "bool\\1"},
    {"\\bprocedure(s?)\\b", "function\\1"},
    {"\\b(the|a|this) game\\b", "\\1 program"},
    {" Does something grow in every frame\\?", ""},
};

void plain_reword(Problem *problem)
{
    for (size_t i = 0; problem && i < G_N_ELEMENTS(words); i++) {
        g_autoptr(GRegex) regex = g_regex_new(words[i].pattern, 0, 0, NULL);
        g_autofree char *before = problem->message;
        problem->message = g_regex_replace(regex, before, -1, 0, words[i].plain, 0, NULL);
    }
}
