#include "checker/judge.h"

#include "checker/cache.h"
#include "checker/trial.h"
#include "os/file.h"
#include "os/jobs.h"
#include "os/library.h"
#include "os/toolkit.h"

#include <limits.h>
#include <string.h>

// Filled in while a library of checks is being loaded.
static GArray *registered;

void PulkaRegister(const PulkaCheck *check)
{
    guint place = registered->len;
    while (place > 0 && g_array_index(registered, PulkaCheck, place - 1).task > check->task)
        place--;
    g_array_insert_vals(registered, place, check, 1);
}

// Checks may share code through files beside their folders.
static uint64_t checks_stamp(const Lesson *lesson)
{
    g_autofree char *all_checks = g_path_get_dirname(lesson->checks);
    return lesson_folder_stamp(lesson->checks) + lesson_folder_stamp(all_checks) +
           os_file_stamp(toolkit()->program);
}

static uint64_t report_stamp(const Lesson *lesson)
{
    uint64_t stamp =
        checks_stamp(lesson) + os_file_stamp(lesson->source) + os_file_stamp(toolkit()->host);
    g_auto(GStrv) folders = lesson_folders(lesson);
    for (char **folder = folders; *folder; folder++) stamp += lesson_folder_stamp(*folder);
    return stamp;
}

static Program *compiled_checks(const Lesson *lesson, Problem **problem)
{
    uint64_t stamp = checks_stamp(lesson);
    OsError error;
    size_t size;
    g_autofree char *code = cache_get(lesson, "checks", stamp, &size);
    Program kept = {0};
    if (code && os_scratch_open(&kept.library, code, size, &error))
        return g_memdup2(&kept, sizeof kept);

    Program *program = build_checks(lesson, problem);
    g_autofree char *made =
        program ? os_read_file(program->library.path, 64 << 20, &size, &error) : NULL;
    if (made) cache_put(lesson, "checks", stamp, made, size);
    return program;
}

typedef struct {
    const Lesson *lesson;
    const Program *program, *watched;
    const PulkaCheck *checks; // one for each verdict
    Report *report;
} Hearing;

static void run_check(int job, void *data)
{
    const Hearing *hearing = data;
    const PulkaCheck *check = &hearing->checks[job];
    g_autofree char *name = check->task ? g_strdup_printf("task-%d", check->task)
                                        : g_strdup_printf("basic-%d", job + 1);
    trial_run(hearing->lesson, hearing->program, hearing->watched, check, name);
}

static bool note_verdict(int job, const char *reply, void *data)
{
    Verdict *verdict = &((Hearing *)data)->report->verdicts[job];
    g_autoptr(Report) single = report_from_json(reply);
    if (single)
        verdict_set(verdict, single->verdicts->outcome, single->verdicts->message,
                    single->verdicts->replay);
    else
        verdict_set(verdict, VERDICT_BROKEN,
                    "The check itself has crashed. The mistake is in check.c, not in the game.",
                    "");
    return verdict->outcome != VERDICT_TIMEOUT;
}

static void note_text(char **field, const Problem *problem)
{
    g_autofree char *text = problem_text(problem);
    report_set_text(field, text);
}

static void note_problem(Report *report, const Problem *problem, bool broken)
{
    note_text(&report->error, problem);
    report_set_text(&report->details, problem->details);
    report->broken = broken || problem->file == NULL;
}

static void run_checks(const Lesson *lesson, int first, int last, bool witnessed, Report *report)
{
    const PulkaCheck *checks = NULL;
    for (guint i = 0; i < registered->len; i++) {
        const PulkaCheck *check = &g_array_index(registered, PulkaCheck, i);
        if (check->task < first || check->task > last) continue;
        if (checks == NULL) checks = check;
        report_add(report, check->name, check->task);
    }
    g_autoptr(Problem) problem = NULL;
    g_autoptr(Program) program = build_lesson(lesson, &problem);
    if (program == NULL) {
        note_problem(report, problem, false);
        return;
    }
    if (program->slip) note_text(&report->slip, program->slip);
    g_autoptr(Program) watched = witnessed ? build_for_witness(lesson) : NULL;
    Hearing hearing = {lesson, program, watched, checks, report};
    os_run_jobs((OsJobs){report->count, &hearing, run_check, note_verdict});
}

Report *judge_tasks(const Lesson *lesson, int first, int last, bool witnessed)
{
    Report *report = report_new(lesson->name);
    g_autoptr(Problem) problem = NULL;
    g_autoptr(Program) checks =
        compiled_checks(lesson->original ? lesson->original : lesson, &problem);
    g_autoptr(GArray) list = registered = g_array_new(false, false, sizeof(PulkaCheck));
    OsError error = {"it has no Basic and no Task"};
    void *library = checks ? os_library_open(checks->library.path, &error) : NULL;

    if (checks && list->len == 0)
        problem = problem_in_setup("%s/check.c cannot be used: %s.", lesson->checks, error.text);
    if (problem)
        note_problem(report, problem, true);
    else
        run_checks(lesson, first, last, witnessed, report);
    if (library) os_library_close(library);
    registered = NULL;
    return report;
}

Report *judge_lesson(const Lesson *lesson)
{
    uint64_t stamp = report_stamp(lesson);
    Report *report = judge_tasks(lesson, 0, INT_MAX, true);
    g_autofree char *json = report_to_json(report);
    if (report_status(report) < 2) cache_put(lesson, "report", stamp, json, strlen(json));
    return report;
}

Report *judge_recall(const Lesson *lesson)
{
    g_autofree char *json = cache_get(lesson, "report", report_stamp(lesson), NULL);
    return json ? report_from_json(json) : NULL;
}

Report *judge_progress(const Lesson *lesson)
{
    Report *report = judge_recall(lesson);
    return report ? report : judge_lesson(lesson);
}
