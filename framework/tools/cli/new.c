// pulka new: a folder for a game or a program of the learner's own.

#include "platform/file.h"
#include "platform/identity.h"
#include "platform/toolkit.h"
#include "tools/cli/cli.h"
#include "tools/cli/copy.h"
#include "tools/explain/plain.h"
#include "tools/run/blank_game.h"
#include "tools/run/shipped.h"
#include "tools/studio/terminal.h"

#include <string.h>

static Lesson *starting_point(const char *word)
{
    OsError error;
    Lesson *lesson = lesson_find(word, &error);
    if (lesson == NULL) cli_refuse("%s", error.text);
    if (lesson->checks == NULL)
        cli_refuse("--from takes a lesson of the course, and %s is not one.", lesson->source);
    if (!g_file_test(lesson->source, G_FILE_TEST_IS_REGULAR))
        cli_refuse("There is no file %s.", lesson->source);
    return lesson;
}

// The lesson as the learner has it now, without what belongs to its page.
static void offer_lesson(Copy *copy, const Lesson *lesson)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    shipped_walk(names, lesson->folder, "");
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!shipped_is_of_the_game(name)) continue;
        OsError error;
        size_t size;
        g_autofree char *path = g_build_filename(lesson->folder, name, NULL);
        g_autofree char *data = os_read_file(path, SHIPPED_MOST_BYTES, &size, &error);
        if (data == NULL) cli_refuse("%s", error.text);
        copy_offer(copy, name, data, size);
    }
}

int cli_new(const Arguments *arguments)
{
    const char *folder = arguments->words[0], *from = arguments->options[OPTION_FROM_LESSON];
    if (folder == NULL || *folder == '\0')
        cli_refuse("Give your game a name: %s new my-game", toolkit_command());
    const char *blank = arguments->options[OPTION_PLAIN] ? BLANK_PROGRAM : BLANK_GAME;
    if (from && arguments->options[OPTION_PLAIN])
        cli_refuse("Give --from or --plain, and not both.");
    copy_refuse_installation(folder);
    if (copy_is_taken(folder)) cli_refuse("%s is there already. Choose another name.", folder);
    OsError ignored;
    g_autoptr(Lesson) namesake = g_ascii_isdigit(*folder) ? lesson_find(folder, &ignored) : NULL;
    if (namesake) cli_refuse("%s means lesson %s. Choose another name.", folder, namesake->name);
    g_autoptr(Lesson) lesson = from ? starting_point(from) : NULL;

    Copy copy = copy_start(folder);
    if (lesson)
        offer_lesson(&copy, lesson);
    else
        copy_offer(&copy, "lesson.c", blank, strlen(blank));
    g_autofree char *include = g_build_filename(toolkit()->root, "include", NULL);
    copy_offer_editor_files(&copy, include);
    copy_end(&copy);
    os_identity_begin(folder);

    g_autofree char *file = g_path_get_basename(lesson ? lesson->source : "lesson.c");
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *typed = copy_as_typed(folder);
    bool plain = plain_is_program_at(path);
    terminal_print(stdout, TERMINAL_PLAIN, "Your %s is in %s. To %s it:\n\n  %s run %s\n",
                   plain ? "program" : "game", path, plain ? "run" : "play", toolkit_command(),
                   typed);
    return CLI_WELL;
}
