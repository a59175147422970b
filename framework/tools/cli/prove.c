// The command for a lesson's author: prove.

#include "tools/check/answers.h"
#include "tools/check/proof.h"
#include "tools/cli/cli.h"
#include "tools/studio/terminal.h"

typedef struct {
    int passed, failed;
} Tally;

static void print_claim(const Lesson *lesson, const char *claim, const char *flaw, void *data)
{
    Tally *tally = data;
    ++*(flaw ? &tally->failed : &tally->passed);
    terminal_print(stdout, flaw ? TERMINAL_BAD : TERMINAL_GOOD, "%s", flaw ? "not ok" : "ok");
    terminal_print(stdout, TERMINAL_PLAIN, " - %s: %s\n", lesson->name, claim);
    if (flaw) terminal_paragraph(stdout, 4, flaw);
}

static int convert(const Arguments *arguments)
{
    g_autoptr(Lesson) lesson = cli_course_lesson(arguments);
    const char *from = arguments->options[OPTION_PACK], *to = arguments->options[OPTION_UNPACK];
    OsError error;
    if (from) {
        cli_need_own_copy(lesson);
        if (!answers_pack(lesson, from, &error)) cli_refuse("%s", error.text);
        terminal_print(stdout, TERMINAL_PLAIN, "The answers are now patches in %s\n",
                       lesson->checks);
        return CLI_WELL;
    }
    g_autoptr(GDir) folder = g_dir_open(to, 0, NULL);
    if (folder && g_dir_read_name(folder))
        cli_refuse("%s has files in it. Name a new folder, so that nothing is overwritten.", to);
    g_autoptr(GPtrArray) answers = answers_unpack(lesson, to, &error);
    if (answers == NULL) cli_refuse("%s", error.text);
    terminal_print(stdout, TERMINAL_PLAIN, "Wrote %u answers to %s\n", answers->len, to);
    return CLI_WELL;
}

int cli_prove(const Arguments *arguments)
{
    bool all = arguments->options[OPTION_ALL];
    if (all == (arguments->words[0] != NULL)) cli_refuse("pulka prove needs a LESSON, or --all.");
    bool pack = arguments->options[OPTION_PACK], unpack = arguments->options[OPTION_UNPACK];
    if (all + pack + unpack > 1) cli_refuse("Either --pack or --unpack goes with one LESSON.");
    if (pack || unpack) return convert(arguments);

    g_autoptr(GPtrArray) lessons =
        all ? lesson_list() : g_ptr_array_new_with_free_func((GDestroyNotify)lesson_free);
    if (!all) g_ptr_array_add(lessons, cli_course_lesson(arguments));
    Tally tally = {0};
    for (guint i = 0; i < lessons->len; i++) proof_run(lessons->pdata[i], print_claim, &tally);
    printf("%d passed, %d failed\n", tally.passed, tally.failed);
    return tally.failed ? CLI_LESSON_FAILED : CLI_WELL;
}
