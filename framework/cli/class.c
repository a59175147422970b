// `pulka check --class`: a folder of learners' copies of the course, judged by the teacher's
// checks. Nothing is written into their folders.

#include "checker/judge.h"
#include "cli/cli.h"
#include "os/console.h"
#include "os/file.h"
#include "os/jobs.h"
#include "os/toolkit.h"
#include "studio/terminal.h"

#include <string.h>

enum { MOST_LEARNERS = 10000 };

typedef struct {
    Lesson *lesson; // NULL if the learner has no such file
    Report *report; // NULL until it has been checked
} Work;

typedef struct {
    GPtrArray *lessons, *learners;
    Work *works; // a row for each learner
    GArray *due; // of the works to be checked, by index
    guint finished;
} Class;

static int by_name(const void *a, const void *b)
{
    g_autofree char *first = g_utf8_make_valid(*(char *const *)a, -1),
                    *second = g_utf8_make_valid(*(char *const *)b, -1);
    g_autofree char *first_key = g_utf8_casefold(first, -1),
                    *second_key = g_utf8_casefold(second, -1);
    return strcmp(first_key, second_key);
}

// Every folder is a learner, so that one who has handed in the wrong thing is not overlooked.
static GPtrArray *learners_in(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (entries == NULL) cli_refuse("There is no folder %s.", folder);
    GPtrArray *learners = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (*name == '.' || g_str_has_suffix(name, ".csv")) continue;
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(learners, g_strdup(name));
        else
            terminal_print(stderr, TERMINAL_TO_DO, "%s is not a folder, so it is not checked.\n",
                           path);
    }
    if (learners->len == 0 || learners->len > MOST_LEARNERS)
        cli_refuse("%s should hold a folder for each learner, from 1 to %d of them, with their "
                   "lessons/ in it.",
                   folder, MOST_LEARNERS);
    g_ptr_array_sort(learners, by_name);
    return learners;
}

static GPtrArray *teachers_lessons(const Arguments *arguments, const char *folder)
{
    GPtrArray *lessons = arguments->words[0]
                             ? g_ptr_array_new_with_free_func((GDestroyNotify)lesson_free)
                             : lesson_list();
    if (arguments->words[0]) g_ptr_array_add(lessons, cli_course_lesson(arguments));
    if (lessons->len == 0) cli_refuse("This course has no lessons.");
    g_autofree char *class = g_canonicalize_filename(folder, NULL);
    g_autofree char *above_course =
        g_canonicalize_filename("../../../..", ((Lesson *)lessons->pdata[0])->checks);
    if (strcmp(class, above_course) == 0)
        cli_refuse("This course is itself in %s, so its checks may be a learner's. Run the command "
                   "in your own copy, "
                   "and keep that outside the class's folder.",
                   folder);
    return lessons;
}

static void check_work(int job, void *data)
{
    const Class *class = data;
    os_job_reply(
        report_to_json(judge_lesson(class->works[g_array_index(class->due, guint, job)].lesson)));
}

static void show_progress(const Class *class)
{
    enum { WIDTH = 40 };
    if (os_console_columns(stderr) == 0 || class->due->len == 0) return;
    fputs("\r", stderr);
    for (guint i = 0; i < WIDTH; i++)
        fputs(i < class->finished * WIDTH / class->due->len ? "█" : "░", stderr);
    fprintf(stderr, " %u of %u%s", class->finished, class->due->len,
            class->finished == class->due->len ? "\n" : "");
}

static bool note_work(int job, const char *reply, void *data)
{
    Class *class = data;
    class->works[g_array_index(class->due, guint, job)].report = report_from_json(reply);
    class->finished++;
    show_progress(class);
    return true;
}

static void check_all(Class *class, const char *folder)
{
    guint count = class->lessons->len;
    for (guint i = 0; i < class->learners->len * count; i++) {
        Work *work = &class->works[i];
        g_autofree char *copy = g_build_filename(folder, class->learners->pdata[i / count], NULL);
        work->lesson = lesson_in_copy(class->lessons->pdata[i % count], copy);
        work->report = work->lesson ? judge_recall(work->lesson) : NULL;
        if (work->lesson && work->report == NULL) g_array_append_val(class->due, i);
    }
    show_progress(class);
    os_run_jobs((OsJobs){(int)class->due->len, class, check_work, note_work});
}

static int tasks_done(const Work *work)
{
    int done = 0;
    for (int task = 1; work->report && task <= report_task_count(work->report); task++)
        done += report_task_done(work->report, task);
    return done;
}

// What is wrong beyond tasks still to do, or NULL.
static const char *trouble_with(const Work *work)
{
    if (work->lesson == NULL) return "no file";
    if (work->report == NULL || report_status(work->report) == CLI_WRONG_USE)
        return "could not be checked";
    if (*work->report->error) return "does not build";
    for (int i = 0; i < work->report->count; i++) {
        if (work->report->verdicts[i].outcome == VERDICT_TIMEOUT) return "takes too long";
        if (work->report->verdicts[i].outcome == VERDICT_ERROR) return "stops with an error";
    }
    return report_task_done(work->report, 0) ? NULL : "fails a basic check";
}

// The lessons with trouble and what it is; to be freed. Missing files are plain to see without.
static char *notes_on(const Class *class, const Work *row)
{
    guint missing = 0;
    for (guint i = 0; i < class->lessons->len; i++) missing += row[i].lesson == NULL;
    if (missing == class->lessons->len)
        return g_strdup("nothing to check; is lessons/ directly in this learner's folder?");
    GString *notes = g_string_new("");
    for (guint i = 0; i < class->lessons->len; i++)
        if (row[i].lesson && trouble_with(&row[i]))
            g_string_append_printf(notes, "%s%s %s", notes->len ? "; " : "", row[i].lesson->name,
                                   trouble_with(&row[i]));
    return g_string_free(notes, false);
}

static int columns_of(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += g_unichar_iszerowidth(g_utf8_get_char(text))
                     ? 0
                     : 1 + g_unichar_iswide(g_utf8_get_char(text));
    return width;
}

static char *name_of(const Class *class, guint learner)
{
    return g_strdelimit(g_utf8_make_valid(class->learners->pdata[learner], -1), "\r\n\t", ' ');
}

static void print_row(const Class *class, const Work *row)
{
    int total = 0;
    for (guint i = 0; i < class->lessons->len; i++) {
        int done = tasks_done(&row[i]);
        total += done;
        if (row[i].lesson == NULL)
            terminal_print(stdout, TERMINAL_FAINT, " - ");
        else if (trouble_with(&row[i]))
            terminal_print(stdout, TERMINAL_BAD, "%2d!", done);
        else
            terminal_print(stdout,
                           report_status(row[i].report) == 0 ? TERMINAL_GOOD
                           : done                            ? TERMINAL_TO_DO
                                                             : TERMINAL_FAINT,
                           "%2d ", done);
    }
    printf(" %5d\n", total);
}

static void print_table(const Class *class)
{
    int width = (int)strlen("Learner");
    for (guint i = 0; i < class->learners->len; i++) {
        g_autofree char *name = name_of(class, i);
        width = MAX(width, columns_of(name));
    }
    terminal_print(stdout, TERMINAL_STRONG, "%-*s ", width, "Learner");
    for (guint i = 0; i < class->lessons->len; i++)
        terminal_print(stdout, TERMINAL_STRONG, "%.2s ",
                       ((const Lesson *)class->lessons->pdata[i])->name);
    terminal_print(stdout, TERMINAL_STRONG, " Total\n");
    g_autoptr(GString) troubles = g_string_new("");
    for (guint i = 0; i < class->learners->len; i++) {
        const Work *row = &class->works[(size_t)i * class->lessons->len];
        g_autofree char *name = name_of(class, i), *notes = notes_on(class, row);
        terminal_print(stdout, TERMINAL_PLAIN, "%s%*s ", name, width - columns_of(name), "");
        print_row(class, row);
        if (*notes) g_string_append_printf(troubles, "%s: %s\n", name, notes);
    }
    terminal_print(stdout, TERMINAL_PLAIN, "\nTasks done in each lesson; - is no file%s\n%s",
                   troubles->len ? ", and ! is trouble:" : ".", troubles->str);
}

// A spreadsheet would run a cell that starts like a formula, even in quotes.
static void add_text_cell(GString *csv, const char *text, const char *after)
{
    g_autoptr(GString) cell =
        g_string_new(*text && strchr("=+-@", text[strspn(text, " ")]) ? "'" : "");
    g_string_append(cell, text);
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(csv, "\"%s\"%s", cell->str, after);
}

static void write_csv(const Class *class, const char *path)
{
    // Without the byte order mark, Excel takes the file for the local code page.
    g_autoptr(GString) csv = g_string_new("\xEF\xBB\xBFlearner,");
    for (guint i = 0; i < class->lessons->len; i++)
        add_text_cell(csv, ((const Lesson *)class->lessons->pdata[i])->name, ",");
    g_string_append(csv, "total,notes\r\n");
    for (guint i = 0; i < class->learners->len; i++) {
        const Work *row = &class->works[(size_t)i * class->lessons->len];
        g_autofree char *name = name_of(class, i), *notes = notes_on(class, row);
        add_text_cell(csv, name, ",");
        int total = 0;
        for (guint k = 0; k < class->lessons->len; k++) {
            total += tasks_done(&row[k]);
            if (row[k].lesson)
                g_string_append_printf(csv, "%d,", tasks_done(&row[k]));
            else
                add_text_cell(csv, trouble_with(&row[k]), ",");
        }
        g_string_append_printf(csv, "%d,", total);
        add_text_cell(csv, notes, "\r\n");
    }
    OsError error;
    if (!os_write_file(path, csv->str, csv->len, &error)) cli_refuse("%s", error.text);
    g_autofree char *short_path = toolkit_short_path(path);
    terminal_print(stdout, TERMINAL_PLAIN, "\nThe table is saved as %s\n", short_path);
}

int cli_check_class(const Arguments *arguments)
{
    const char *folder = arguments->options[OPTION_CLASS], *out = arguments->options[OPTION_CSV];
    if (arguments->options[OPTION_FILE] || arguments->options[OPTION_JSON])
        cli_refuse("--class goes without --file and --json.");
    if (out && !g_str_has_suffix(out, ".csv"))
        cli_refuse("--csv is a file whose name ends in .csv, not \"%s\".", out);
    g_autoptr(GPtrArray) learners = learners_in(folder);
    g_autoptr(GPtrArray) lessons = teachers_lessons(arguments, folder);
    g_autoptr(GArray) due = g_array_new(false, false, sizeof(guint));
    size_t count = (size_t)learners->len * lessons->len;
    g_autofree Work *works = g_new0(Work, count);
    Class class = {lessons, learners, works, due, 0};

    check_all(&class, folder);
    print_table(&class);
    g_autofree char *usual = lesson_work_file(lessons->pdata[0], "../../class.csv");
    write_csv(&class, out ? out : usual);
    int status = CLI_WELL;
    for (size_t i = 0; i < count; i++) {
        int own = works[i].report ? report_status(works[i].report) : CLI_LESSON_FAILED;
        status = MAX(status, own);
        report_free(works[i].report);
        lesson_free(works[i].lesson);
    }
    return status;
}
