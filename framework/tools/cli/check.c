// The commands that report on the checks: check and list.

#include "tools/cli/check.h"

#include "platform/toolkit.h"
#include "tools/check/judge.h"
#include "tools/run/fields.h"
#include "tools/studio/terminal.h"

#include <string.h>

static bool is_error(const Verdict *verdict)
{
    return verdict->outcome == VERDICT_ERROR || verdict->outcome == VERDICT_TIMEOUT ||
           verdict->outcome == VERDICT_BROKEN;
}

// Each different error in the learner's program, once, on standard error.
static void print_errors(const Report *report)
{
    if (*report->error) terminal_error(report->error);
    for (int i = 0; i < report->count; i++) {
        const Verdict *verdict = &report->verdicts[i];
        bool said = !is_error(verdict);
        size_t place = strcspn(verdict->message, " ");
        for (int k = 0; k < i && !said; k++)
            said = strncmp(report->verdicts[k].message, verdict->message, place + 1) == 0;
        if (!said) terminal_error(verdict->message);
    }
}

static void print_verdict(const Verdict *verdict)
{
    bool to_do = verdict->task > 0 && verdict->outcome == VERDICT_FAILED;
    if (verdict->outcome == VERDICT_PASSED)
        terminal_print(stdout, TERMINAL_GOOD, "  ✓ ");
    else if (to_do || verdict->outcome == VERDICT_NOT_RUN)
        terminal_print(stdout, TERMINAL_TO_DO, "  ○ ");
    else
        terminal_print(stdout, TERMINAL_BAD, "  ✗ ");
    if (verdict->task) printf("Task %d: ", verdict->task);
    terminal_print(stdout, TERMINAL_PLAIN, "%s", verdict->name);
    terminal_print(stdout, TERMINAL_TO_DO, "%s", to_do ? " (to do)" : "");
    printf("%s\n", verdict->outcome == VERDICT_NOT_RUN ? " (not checked)" : "");

    if (verdict->outcome == VERDICT_FAILED) terminal_paragraph(stdout, 6, verdict->message);
    if (is_error(verdict)) terminal_paragraph(stdout, 6, "It stopped with the error below.");
    if (*verdict->replay)
        terminal_print(stdout, TERMINAL_FAINT, "      Watch it: %s\n", verdict->replay);
}

static void print_advice(const Lesson *lesson, const Report *report)
{
    int done = 0, tasks = report_task_count(report);
    for (int task = 1; task <= tasks; task++) done += report_task_done(report, task);
    if (report_status(report) == 0) {
        terminal_print(stdout, TERMINAL_GOOD, "\nAll done. Well played!");
        printf(" To go on: %s run\n", toolkit_command());
    } else if (!report_task_done(report, 0)) {
        printf("\nSomething that worked at the start no longer does. Mend that first.\n");
    } else {
        g_autofree char *readme = g_build_filename(lesson->folder, "README.md", NULL);
        g_autofree char *path = toolkit_short_path(readme);
        terminal_print(stdout, TERMINAL_PLAIN, "\n%d of %d tasks done. They are set out in %s\n",
                       done, tasks, path);
        printf("For a hint: %s hint %s %d\n", toolkit_command(), lesson->handle,
               report_next_task(report));
    }
}

static void print_report(const Lesson *lesson, const Report *report, bool alone)
{
    g_autofree char *title = lesson_title(lesson);
    terminal_print(stdout, TERMINAL_STRONG, "%s", title);
    terminal_print(stdout, TERMINAL_FAINT, "  %s\n", lesson->source);
    bool errors = *report->error;
    for (int i = 0; i < report->count && !*report->error; i++) {
        print_verdict(&report->verdicts[i]);
        errors |= is_error(&report->verdicts[i]);
    }
    if (errors || !alone) printf("\n");
    if (!errors && alone) print_advice(lesson, report);
}

int cli_present(const Lesson *lesson, const Report *report, const Arguments *arguments)
{
    g_autofree char *json = arguments->options[OPTION_JSON] ? report_to_json(report) : NULL;
    if (json)
        puts(json);
    else
        print_report(lesson, report,
                     !arguments->options[OPTION_ALL] && !arguments->options[OPTION_TASK] &&
                         !arguments->options[OPTION_CLASS]);
    print_errors(report);
    if (*report->details && arguments->options[OPTION_COMPILER])
        terminal_print(stderr, TERMINAL_PLAIN, "\n%s", report->details);
    else if (*report->details)
        terminal_print(stderr, TERMINAL_FAINT, "For the compiler's own words, add --compiler.\n");
    if (*report->slip) terminal_warning(report->slip);
    return report_status(report);
}

int cli_check(const Arguments *arguments)
{
    if (arguments->options[OPTION_TASK] &&
        (arguments->options[OPTION_ALL] || arguments->options[OPTION_CLASS]))
        cli_refuse("--task is for one lesson, so it goes without --all and --class.");
    if (arguments->options[OPTION_CLASS]) return cli_check_class(arguments);
    if (arguments->options[OPTION_CSV] || arguments->options[OPTION_LEARNER] ||
        arguments->options[OPTION_UNCONFINED])
        cli_refuse("--csv, --learner and --unconfined go with --class.");
    if (!arguments->options[OPTION_ALL]) {
        g_autoptr(Lesson) lesson = cli_course_lesson(arguments);
        int task = cli_number(arguments->options[OPTION_TASK], "--task", -1, 0, 1000);
        g_autoptr(Report) report =
            task < 0 ? judge_lesson(lesson) : judge_tasks(lesson, task, task, true);
        if (report->count == 0 && !*report->error)
            cli_refuse("%s has no task %d.", lesson->name, task);
        return cli_present(lesson, report, arguments);
    }
    if (arguments->words[0] || arguments->options[OPTION_FILE])
        cli_refuse("--all checks every lesson, so it goes without a LESSON or --file.");
    int status = CLI_WELL;
    g_autoptr(GPtrArray) lessons = lesson_list();
    for (guint i = 0; i < lessons->len; i++) {
        g_autoptr(Report) report = judge_lesson(lessons->pdata[i]);
        int outcome = cli_present(lessons->pdata[i], report, arguments);
        status = MAX(status, outcome);
    }
    return status;
}

static void print_progress(const Lesson *lesson, const Report *report, bool next)
{
    g_autofree char *title = lesson_title(lesson);
    terminal_print(stdout, TERMINAL_STRONG, "%s %-26s", next ? "→" : " ", lesson->name);
    for (int task = 1; task <= report_task_count(report); task++) {
        bool done = report_task_done(report, task);
        terminal_print(stdout, done ? TERMINAL_GOOD : TERMINAL_FAINT, "%s ", done ? "✓" : "○");
    }
    terminal_print(stdout, TERMINAL_PLAIN, " %s", title);
    if (!report_task_done(report, 0))
        terminal_print(stdout, TERMINAL_BAD, "  (%s)",
                       *report->error ? "does not build" : "needs mending");
    printf("\n");
    fflush(stdout);
}

typedef struct {
    GPtrArray *lessons;
    Report **reports; // NULL for a lesson that is still being judged
    GArray *changed;  // the indexes of those that had no kept report
    guint shown, finished;
    const Lesson *next;
} Listing;

// Goes on as far as the first lesson that is still being judged.
static void show_judged(Listing *listing)
{
    for (; listing->reports[listing->shown]; listing->shown++) {
        const Lesson *lesson = listing->lessons->pdata[listing->shown];
        g_autoptr(Report) report = listing->reports[listing->shown];
        listing->finished += report_status(report) == 0;
        bool is_next = listing->next == NULL && report_status(report) != 0;
        if (is_next) listing->next = lesson;
        print_progress(lesson, report, is_next);
    }
}

static bool note_judged(int job, GVariant *reply, void *data)
{
    Listing *listing = data;
    guint index = g_array_index(listing->changed, guint, job);
    Report *report = report_unpack(reply);
    listing->reports[index] = report ? report : judge_lesson(listing->lessons->pdata[index]);
    show_judged(listing);
    return true;
}

// Lessons are judged side by side, because one alone leaves cores idle while it compiles.
int cli_list(const Arguments *arguments)
{
    (void)arguments;
    g_autoptr(GPtrArray) lessons = lesson_list();
    g_autoptr(GArray) changed = g_array_new(false, false, sizeof(guint));
    g_autofree Report **reports = g_new0(Report *, lessons->len + 1);
    GVariantBuilder each = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_TUPLE);
    for (guint i = 0; i < lessons->len; i++) {
        reports[i] = judge_recall(lessons->pdata[i]);
        if (reports[i]) continue;
        g_array_append_val(changed, i);
        g_variant_builder_add(&each, "(" FIELDS ")", lesson_pack(lessons->pdata[i]));
    }
    Listing listing = {.lessons = lessons, .reports = reports, .changed = changed};
    show_judged(&listing);
    os_job_run_each(&judge_job, g_variant_builder_end(&each), note_judged, &listing);
    g_autofree char *root = lesson_current_course();
    g_auto(GStrv) unchecked = lesson_list_unchecked(root);
    for (char **name = unchecked; *name; name++)
        terminal_print(stdout, TERMINAL_TO_DO,
                       "%s has no check yet: tests/lessons/%s/check.c is missing.\n", *name, *name);
    printf("\n%u of %u lessons finished.", listing.finished, lessons->len);
    if (listing.next) printf(" Next: %s run %s", toolkit_command(), listing.next->handle);
    printf("\n");
    return CLI_WELL;
}
