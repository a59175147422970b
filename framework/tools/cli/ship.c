// `pulka ship`: an author says that a lesson, as it is now, is the original.

#include "platform/file.h"
#include "platform/toolkit.h"
#include "tools/cli/cli.h"
#include "tools/cli/copy.h"
#include "tools/run/shipped.h"
#include "tools/studio/terminal.h"

// Pulka's own lessons have their originals in git, or in the installation.
static bool is_teachers(const Lesson *lesson)
{
    g_autofree char *own =
        g_build_filename(toolkit()->root, "tests", "lessons", lesson->name, NULL);
    return os_file_kind(own) == OS_NOTHING;
}

static void keep_copies(const Lesson *lesson)
{
    OsError error;
    g_autofree char *root = g_canonicalize_filename("../..", lesson->folder);
    g_autofree char *copies =
        g_build_filename("tests/lessons", lesson->name, SHIPPED_COPIES, "/", NULL);
    g_autoptr(GHashTable) files = shipped_own_lesson(root, lesson->name, &error);
    if (files == NULL) cli_refuse("%s", error.text);
    GHashTableIter each;
    g_hash_table_iter_init(&each, files);
    for (void *name, *bytes; g_hash_table_iter_next(&each, &name, &bytes);) {
        g_autofree char *path = g_build_filename(root, name, NULL);
        size_t size;
        const char *data = g_bytes_get_data(bytes, &size);
        if (g_str_has_prefix(name, copies)) copy_write_file(path, size ? data : "", size);
    }
}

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
    bool changed = g_strcmp0(before, sums) != 0;
    if (changed) copy_write_file(path, sums, strlen(sums));
    if (is_teachers(lesson)) keep_copies(lesson);
    if (!changed)
        terminal_print(stdout, TERMINAL_FAINT, "%s has not changed.\n", lesson->name);
    else
        terminal_print(stdout, TERMINAL_PLAIN,
                       "lessons/%s is now the original. %s tests/lessons/%s.\n", lesson->name,
                       is_teachers(lesson) ? "Keep it together with" : "Commit it with",
                       lesson->name);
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
