// `pulka ship`: an author says that a lesson, as it is now, is the original.

#include "platform/file.h"
#include "tools/cli/cli.h"
#include "tools/run/shipped.h"
#include "tools/studio/terminal.h"

static void ship(const Lesson *lesson)
{
    cli_need_own_copy(lesson);
    if (!g_file_test(lesson->source, G_FILE_TEST_IS_REGULAR))
        cli_refuse("There is no file %s.", lesson->source);
    OsError error;
    g_autofree char *path = g_build_filename(lesson->checks, SHIPPED_SUMS, NULL);
    g_autofree char *before = os_read_file(path, SHIPPED_MOST_BYTES, NULL, &error);
    g_autofree char *sums = shipped_sums(lesson->folder, &error);
    if (sums == NULL) cli_refuse("%s", error.text);
    if (g_strcmp0(before, sums) == 0) {
        terminal_print(stdout, TERMINAL_FAINT, "%s has not changed.\n", lesson->name);
        return;
    }
    if (!os_write_file(path, sums, strlen(sums), &error)) cli_refuse("%s", error.text);
    terminal_print(stdout, TERMINAL_PLAIN,
                   "lessons/%s is now the original. Commit it with tests/lessons/%s.\n",
                   lesson->name, lesson->name);
}

int cli_ship(const Arguments *arguments)
{
    bool all = arguments->options[OPTION_ALL];
    if (all == (arguments->words[0] != NULL)) cli_refuse("pulka ship needs a LESSON, or --all.");
    g_autoptr(GPtrArray) lessons =
        all ? lesson_list() : g_ptr_array_new_with_free_func((GDestroyNotify)lesson_free);
    if (!all) g_ptr_array_add(lessons, cli_course_lesson(arguments));
    for (guint i = 0; i < lessons->len; i++) ship(lessons->pdata[i]);
    return CLI_WELL;
}
