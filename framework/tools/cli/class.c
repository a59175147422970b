// `pulka check --class`: the work that a class has handed in, judged by the teacher's checks.

#include "platform/confine.h"
#include "platform/toolkit.h"
#include "tools/cli/check.h"
#include "tools/cli/class_table.h"
#include "tools/studio/terminal.h"

#include <stdlib.h>
#include <string.h>

static void refuse_wrong_options(const Arguments *arguments)
{
    const char *csv = arguments->options[OPTION_CSV];
    if (arguments->options[OPTION_FILE]) cli_refuse("--class goes without --file.");
    if (csv && arguments->options[OPTION_LEARNER])
        cli_refuse("--csv is for the whole class, so it goes without --learner.");
    if (csv && !g_str_has_suffix(csv, ".csv"))
        cli_refuse("--csv is a file whose name ends in .csv, not \"%s\".", csv);
}

// The lessons stay the course's own.
static GPtrArray *lessons_to_mark(const Arguments *arguments, const GPtrArray *course)
{
    g_autoptr(Lesson) asked = arguments->words[0] ? cli_course_lesson(arguments) : NULL;
    GPtrArray *lessons = g_ptr_array_new();
    for (guint i = 0; i < course->len; i++) {
        Lesson *lesson = course->pdata[i];
        if (asked == NULL || strcmp(asked->checks, lesson->checks) == 0)
            g_ptr_array_add(lessons, lesson);
    }
    if (asked && lessons->len == 0)
        cli_refuse("%s is a lesson of another course. Run the command in that one.", asked->source);
    if (lessons->len == 0) cli_refuse("This course has no lessons.");
    return lessons;
}

static GPtrArray *find_learners(const Arguments *arguments, const Lesson *lesson)
{
    const char *class = arguments->options[OPTION_CLASS],
               *only = arguments->options[OPTION_LEARNER];
    g_autofree char *course = g_canonicalize_filename("../../..", lesson->checks);
    g_autofree char *real_class = realpath(class, NULL), *real_course = realpath(course, NULL);
    if (real_class && real_course && handed_lies_in(real_course, real_class))
        cli_refuse("This course is itself in %s, so its checks may be a learner's. Run the command "
                   "in your own copy, and keep that outside the class's folder.",
                   class);
    OsError error;
    GPtrArray *learners = learners_in(class, course, &error);
    if (learners == NULL) cli_refuse("%s", error.text);
    for (guint i = learners->len; only && i-- > 0;)
        if (strcmp(((const Learner *)learners->pdata[i])->name, only) != 0)
            g_ptr_array_remove_index(learners, i);
    if (learners->len == 0) cli_refuse("%s has no learner called \"%s\".", class, only);
    return learners;
}

static void present_learner(const Class *class, const Arguments *arguments)
{
    for (guint i = 0; i < class->lessons->len; i++) {
        const Mark *mark = &marking_row(class, 0)[i];
        Lesson lesson = *(const Lesson *)class->lessons->pdata[i];
        lesson.source = mark->file;
        if (mark->report) cli_present(&lesson, mark->report, arguments);
    }
}

// The table has no room for the cause, and it is the teacher's to mend.
static void say_what_is_broken(const Class *class)
{
    for (size_t i = 0; i < (size_t) class->learners->len * class->lessons->len; i++) {
        const Report *report = class->marks[i].report;
        if (report == NULL || report_status(report) != CLI_WRONG_USE) continue;
        const char *cause = report->error;
        for (int k = 0; k < report->count && *cause == '\0'; k++)
            if (report->verdicts[k].outcome == VERDICT_BROKEN) cause = report->verdicts[k].message;
        terminal_error(cause);
        return;
    }
}

static void save_table(const Class *class, const Arguments *arguments)
{
    g_autofree char *usual = lesson_work_file(class->lessons->pdata[0], "../../class.csv");
    const char *path = arguments->options[OPTION_CSV] ? arguments->options[OPTION_CSV] : usual;
    OsError error;
    if (!class_table_save(class, path, &error)) cli_refuse("%s", error.text);
    g_autofree char *short_path = toolkit_short_path(path);
    if (!arguments->options[OPTION_JSON])
        terminal_print(stdout, TERMINAL_PLAIN, "\nThe table is saved as %s\n", short_path);
}

int cli_check_class(const Arguments *arguments)
{
    refuse_wrong_options(arguments);
    g_autoptr(GPtrArray) course = lesson_list();
    g_autoptr(GPtrArray) lessons = lessons_to_mark(arguments, course);
    g_autoptr(GPtrArray) learners = find_learners(arguments, lessons->pdata[0]);
    Class class = {course, lessons, learners, .confined = !arguments->options[OPTION_UNCONFINED]};
    OsError error;
    if (class.confined && !os_confine_prepare(&error))
        cli_refuse("Pulka cannot confine the learners' programs, so it has run none. %s\n%s",
                   error.text, MARKING_WAY_ROUND);
    if (!marking_run(&class, &error)) cli_refuse("%s", error.text);

    bool alone = arguments->options[OPTION_LEARNER], json = arguments->options[OPTION_JSON];
    if (alone && !json) present_learner(&class, arguments);
    (json ? class_table_print_json : class_table_print)(&class);
    if (!alone) say_what_is_broken(&class);
    if (!alone) save_table(&class, arguments);

    int status = CLI_WELL;
    for (size_t i = 0; i < (size_t)learners->len * lessons->len; i++) {
        const Report *report = class.marks[i].report;
        status = MAX(status, report ? report_status(report) : CLI_LESSON_FAILED);
    }
    marking_free(&class);
    return status;
}
