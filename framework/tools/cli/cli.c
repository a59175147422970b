#include "tools/cli/cli.h"

#include "platform/toolkit.h"
#include "tools/check/judge.h"
#include "tools/run/replay.h"
#include "tools/studio/terminal.h"

#include <stdlib.h>

void cli_refuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    terminal_print(stderr, TERMINAL_BAD, "%s\n", message);
    exit(CLI_WRONG_USE);
}

// With every lesson finished, the last.
static Lesson *first_unfinished(void)
{
    g_autoptr(GPtrArray) lessons = lesson_list();
    if (lessons->len == 0) cli_refuse("This course has no lessons.");
    guint first = 0;
    for (; first + 1 < lessons->len; first++) {
        g_autoptr(Report) report = judge_progress(lessons->pdata[first]);
        if (report_status(report) != 0) break;
    }
    return g_ptr_array_steal_index(lessons, first);
}

Lesson *cli_lesson(const Arguments *arguments)
{
    OsError error;
    const char *word = arguments->words[0], *file = arguments->options[OPTION_FILE];
    Lesson *lesson = word ? lesson_find(word, &error) : first_unfinished();
    if (lesson == NULL) cli_refuse("%s", error.text);
    if (file) lesson_use_file(lesson, file);
    if (toolkit_owns(lesson->source))
        terminal_print(stderr, TERMINAL_TO_DO,
                       "This lesson is the installed original. For a copy that you can edit: %s "
                       "init my-course\n",
                       toolkit_command());
    return lesson;
}

static void refuse_unchecked(const Lesson *lesson)
{
    g_autofree char *root = g_canonicalize_filename("../..", lesson->folder);
    g_autofree char *name = g_path_get_basename(lesson->folder);
    g_auto(GStrv) unchecked = lesson_list_unchecked(root);
    if (g_strv_contains((const char *const *)unchecked, name))
        cli_refuse(
            "The lesson %s has no check yet, so it has no tasks. Its author puts them in "
            "tests/lessons/%s/check.c, and the hints in hints.md beside that. See \"Writing a "
            "lesson\" in docs/teaching.md.",
            name, name);
}

Lesson *cli_course_lesson(const Arguments *arguments)
{
    Lesson *lesson = cli_lesson(arguments);
    if (lesson->checks == NULL) refuse_unchecked(lesson);
    if (lesson->checks == NULL)
        cli_refuse("%s is not a lesson of a course, so it has no tasks. To judge it as lesson 3: "
                   "pulka check 3 --file %s",
                   lesson->source, lesson->handle);
    return lesson;
}

void cli_need_own_copy(const Lesson *lesson)
{
    if (toolkit_owns(lesson->folder)) cli_refuse("Pulka never changes its installed lessons.");
}

int cli_number(const char *text, const char *what, int usual, int least, int most)
{
    gint64 number = usual;
    if (text && !g_ascii_string_to_signed(text, 10, least, most, &number, NULL))
        cli_refuse("%s is a whole number from %d to %d, not \"%s\".", what, least, most, text);
    return (int)number;
}

Recording cli_recording(const Arguments *arguments, uint64_t usual_seed)
{
    Recording recording = {.start.seed = usual_seed};
    OsError error;
    const char *input = arguments->options[OPTION_INPUT], *seed = arguments->options[OPTION_SEED];
    if (input && !replay_load(input, &recording, &error)) cli_refuse("%s", error.text);
    if (seed && !g_ascii_string_to_unsigned(seed, 10, 0, UINT64_MAX, &recording.start.seed, NULL))
        cli_refuse("--seed is a whole number, 0 or more, not \"%s\".", seed);
    return recording;
}

int cli_problem(const Problem *problem)
{
    terminal_problem(problem);
    return problem->file ? CLI_LESSON_FAILED : CLI_WRONG_USE;
}
