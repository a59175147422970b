#include "tools/explain/problem.h"

#include "platform/file.h"
#include "tools/explain/source.h"
#include "tools/explain/texts.h"

#include <string.h>

enum { MOST_LETTERS = 400 };

// Of a very long line, only the part round the column is kept.
static void shorten_source_line(Problem *problem)
{
    g_autofree char *whole = problem->source_line;
    int length = letters_count(whole);
    int skipped = MAX(MIN(problem->column - MOST_LETTERS / 2, length - MOST_LETTERS), 0);
    problem->source_line = letters_part(whole, skipped, MOST_LETTERS);
    problem->column -= skipped;
}

static void read_source_line(Problem *problem, int byte)
{
    OsError ignored;
    g_autofree char *text = os_read_file(problem->file, SOURCE_MOST_BYTES, NULL, &ignored);
    const char *line = text ? text + os_mark_size(text) : NULL;
    for (int i = 1; line && i < problem->line; i++) {
        line += strcspn(line, "\r\n");
        line = *line ? line + (g_str_has_prefix(line, "\r\n") ? 2 : 1) : NULL;
    }
    if (line == NULL) line = "";
    int length = (int)strcspn(line, "\r\n");
    problem->source_line = g_strchomp(g_strdelimit(g_utf8_make_valid(line, length), "\t", ' '));
    if (byte > 0) problem->column = letters_between(line, line + MIN(byte - 1, length)) + 1;
    shorten_source_line(problem);
}

G_GNUC_PRINTF(1, 0) static Problem *problem_new(const char *format, va_list arguments)
{
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    Problem *problem = g_new0(Problem, 1);
    problem->message = g_utf8_make_valid(message, -1);
    return problem;
}

Problem *problem_at(const char *file, int line, int byte, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Problem *problem = problem_new(format, arguments);
    va_end(arguments);
    problem->file = g_strdup(file);
    problem->line = MAX(line, 1);
    read_source_line(problem, byte);
    if (line < 1) problem->source_line[0] = '\0';
    return problem;
}

Problem *problem_in_setup(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Problem *problem = problem_new(format, arguments);
    va_end(arguments);
    problem->source_line = g_strdup("");
    return problem;
}

void problem_free(Problem *problem)
{
    if (problem == NULL) return;
    g_free(problem->file);
    g_free(problem->message);
    g_free(problem->source_line);
    g_free(problem->values);
    g_free(problem->details);
    g_free(problem->printed);
    g_free(problem->replay);
    g_strfreev(problem->headers);
    g_free(problem);
}

char *problem_text(const Problem *problem)
{
    if (problem->file == NULL) return g_strdup(problem->message);
    GString *text = g_string_new("");
    g_string_printf(text, "%s:%d: %s", problem->file, problem->line, problem->message);
    if (problem->source_line[0] == '\0') return g_string_free(text, false);

    g_string_append_printf(text, "\n%5d | %s", problem->line, problem->source_line);
    if (problem->column > 0) {
        g_autofree char *before = letters_part(problem->source_line, 0, problem->column - 1);
        g_string_append_printf(text, "\n      | %*s^", letters_columns(before), "");
    }
    g_autoptr(GString) values = g_string_new(problem->values);
    g_string_replace(values, "\n", "\n        ", 0);
    g_string_append(text, values->str);
    return g_string_free(text, false);
}
