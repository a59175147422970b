#include "checker/judge.h"

#include "checker/cache.h"
#include "checker/inputs.h"
#include "checker/trial.h"
#include "os/file.h"
#include "os/jobs.h"
#include "os/library.h"

#include <limits.h>
#include <string.h>

struct Checks {
    Program *program;
    void *library;
    GArray *list;     // of PulkaCheck, in the order of their tasks
    Problem *problem; // why they cannot be used
};

// Filled in while a library of checks is being loaded.
static GArray *registered;

void PulkaRegister(const PulkaCheck *check)
{
    guint place = registered->len;
    while (place > 0 && g_array_index(registered, PulkaCheck, place - 1).task > check->task)
        place--;
    g_array_insert_vals(registered, place, check, 1);
}

// Checks may share code through files beside their folders, or in folders that are no lesson's.
uint64_t judge_checks_stamp(const Lesson *lesson)
{
    uint64_t stamp = inputs_tools_stamp() + inputs_folder_stamp(lesson->checks);
    g_autofree char *all_checks = g_path_get_dirname(lesson->checks);
    g_autoptr(GDir) entries = g_dir_open(all_checks, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(all_checks, name, NULL);
        g_autofree char *check = g_build_filename(path, "check.c", NULL);
        stamp += os_file_stamp(check) ? lesson_folder_stamp(path) : inputs_folder_stamp(path);
    }
    return stamp;
}

static Program *compiled_checks(const Lesson *lesson, Problem **problem)
{
    uint64_t stamp = judge_checks_stamp(lesson);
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
                    "The check itself has crashed, or was stopped from outside. If that happens "
                    "again, the mistake is in check.c, not in the game.",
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

static void run_checks(const GArray *list, const Lesson *lesson, int first, int last,
                       bool witnessed, Report *report)
{
    const PulkaCheck *checks = NULL;
    for (guint i = 0; i < list->len; i++) {
        const PulkaCheck *check = &g_array_index(list, PulkaCheck, i);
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
    // The file has just been built, so a failure is likely the computer's, and would hide overruns.
    if (witnessed && watched == NULL) watched = build_for_witness(lesson);
    Hearing hearing = {lesson, program, watched, checks, report};
    os_run_jobs((OsJobs){report->count, &hearing, run_check, note_verdict});
}

Checks *judge_load_checks(const Lesson *lesson)
{
    Checks *checks = g_new0(Checks, 1);
    checks->program = compiled_checks(lesson, &checks->problem);
    checks->list = registered = g_array_new(false, false, sizeof(PulkaCheck));
    OsError error = {"it has no Basic and no Task"};
    if (checks->program) checks->library = os_library_open(checks->program->library.path, &error);
    registered = NULL;
    if (checks->program && checks->list->len == 0)
        checks->problem =
            problem_in_setup("%s/check.c cannot be used: %s.", lesson->checks, error.text);
    return checks;
}

void judge_free_checks(Checks *checks)
{
    if (checks == NULL) return;
    if (checks->library) os_library_close(checks->library);
    program_free(checks->program);
    problem_free(checks->problem);
    g_array_unref(checks->list);
    g_free(checks);
}

static Report *judge(const Checks *checks, const Lesson *lesson, int first, int last,
                     bool witnessed)
{
    Report *report = report_new(lesson->name);
    if (checks->problem)
        note_problem(report, checks->problem, true);
    else
        run_checks(checks->list, lesson, first, last, witnessed, report);
    return report;
}

Report *judge_with(const Checks *checks, const Lesson *work)
{
    return judge(checks, work, 0, INT_MAX, true);
}

Report *judge_tasks(const Lesson *lesson, int first, int last, bool witnessed)
{
    Checks *checks = judge_load_checks(lesson);
    Report *report = judge(checks, lesson, first, last, witnessed);
    judge_free_checks(checks);
    return report;
}

static uint64_t report_stamp(const Lesson *lesson)
{
    return judge_checks_stamp(lesson) + inputs_folder_stamp(lesson->folder);
}

Report *judge_lesson(const Lesson *lesson)
{
    uint64_t stamp = report_stamp(lesson);
    Report *report = judge_tasks(lesson, 0, INT_MAX, true);
    if (!inputs_are_scattered(lesson)) cache_put_report(lesson, "report", stamp, report);
    return report;
}

Report *judge_recall(const Lesson *lesson)
{
    return lesson->other_file ? NULL : cache_get_report(lesson, "report", report_stamp(lesson));
}

Report *judge_progress(const Lesson *lesson)
{
    Report *report = judge_recall(lesson);
    return report ? report : judge_lesson(lesson);
}
