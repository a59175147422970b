#include "tools/studio/terminal.h"

#include "engine/assets/font.h"
#include "engine/assets/letters.h"

#include "platform/console.h"

#include <string.h>

enum { WIDEST_PARAGRAPH = 100 };

static const char *const escapes[] = {
    [TERMINAL_STRONG] = "1", [TERMINAL_FAINT] = "2",  [TERMINAL_GOOD] = "32",
    [TERMINAL_TO_DO] = "33", [TERMINAL_BAD] = "1;31",
};

void terminal_print(FILE *stream, TerminalStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (char *c = text; *c; c++)
        if (g_ascii_iscntrl(*c) && !strchr("\n\r\t", *c)) *c = '?';

    if (stream == stderr) fflush(stdout);
    if (escapes[style] && *text && os_console_has_color(stream))
        fprintf(stream, "\033[%sm%s\033[0m", escapes[style], text);
    else
        fputs(text, stream);
}

// The bytes of `line` that fit in so many letters without breaking a word.
static size_t fitting_part(const char *line, long letters)
{
    size_t all = strcspn(line, "\n"), fits = 0;
    while (fits < all) {
        size_t next = fits + strspn(line + fits, " ");
        next += strcspn(line + next, " \n");
        if (fits > 0 && letters_between(line, line + next) > letters) break;
        fits = next;
    }
    return fits;
}

void terminal_paragraph(FILE *stream, int indent, const char *text)
{
    int columns = os_console_columns(stream);
    while (*text) {
        size_t size = columns > 0 ? fitting_part(text, MIN(columns, WIDEST_PARAGRAPH) - indent - 1)
                                  : strcspn(text, "\n");
        terminal_print(stream, TERMINAL_PLAIN, "%*s%.*s\n", indent, "", (int)size, text);
        text += size + (text[size] != '\0');
    }
}

static void print_with_heading(TerminalStyle style, const char *text)
{
    int first = (int)strcspn(text, "\n");
    terminal_print(stderr, style, "%.*s", first, text);
    terminal_print(stderr, TERMINAL_PLAIN, "%s\n", text + first);
}

void terminal_error(const char *text)
{
    print_with_heading(TERMINAL_BAD, text);
}

void terminal_warning(const char *text)
{
    print_with_heading(TERMINAL_TO_DO, text);
}

void terminal_slip(const Problem *slip)
{
    g_autofree char *text = problem_text(slip);
    terminal_warning(text);
}

void terminal_problem(const Problem *problem)
{
    g_autofree char *text = problem_text(problem);
    terminal_error(text);
    if (problem->printed && *problem->printed)
        terminal_print(stderr, TERMINAL_PLAIN, "Before that, this frame wrote:\n%s",
                       problem->printed);
    if (problem->replay) terminal_print(stderr, TERMINAL_FAINT, "Watch it: %s\n", problem->replay);
}

void terminal_printed(const FrameOutput *output)
{
    if (output->printed.count == 0) return;
    terminal_print(stdout, TERMINAL_PLAIN, "%.*s", (int)output->printed.count,
                   output->printed.items);
    fflush(stdout);
}

void terminal_font_trouble(void)
{
    static bool said;
    OsError error;
    if (said || font_all_well(&error)) return;
    terminal_error(error.text);
    said = true;
}
