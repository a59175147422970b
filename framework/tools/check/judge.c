#include "tools/check/judge.h"

#include "platform/file.h"
#include "platform/library.h"
#include "tools/check/advice.h"
#include "tools/check/cache.h"
#include "tools/check/inputs.h"
#include "tools/check/trial.h"
#include "tools/run/fields.h"

#include <limits.h>
#include <string.h>

// A lesson's checks, loaded.
typedef struct {
    OsLibrary *library;
    GArray *list; // of PulkaCheck, in the order of their tasks
} Checks;

// Filled in while they are being loaded.
static GArray *registered;

void PulkaRegister(const PulkaCheck *check)
{
    guint place = registered->len;
    while (place > 0 && g_array_index(registered, PulkaCheck, place - 1).task > check->task)
        place--;
    g_array_insert_vals(registered, place, check, 1);
}

static Checks load_checks(const Program *program, OsError *error)
{
    Checks checks = {.list = registered = g_array_new(false, false, sizeof(PulkaCheck))};
    checks.library = os_library_open(program->module, error);
    registered = NULL;
    return checks;
}

// Checks may share code through files beside their folders, or in folders that are no lesson's.
uint64_t judge_checks_stamp(const Lesson *lesson)
{
    uint64_t stamp = inputs_tools_stamp() + inputs_folder_stamp(lesson->checks);
    g_autofree char *all_checks = g_path_get_dirname(lesson->checks);
    g_auto(GStrv) names = os_folder_names(all_checks);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(all_checks, *name, NULL);
        g_autofree char *check = g_build_filename(path, "check.c", NULL);
        stamp += os_file_stamp(check) ? lesson_folder_stamp(path) : inputs_folder_stamp(path);
    }
    return stamp;
}

Program *judge_build_checks(const Lesson *lesson, Problem **problem)
{
    uint64_t stamp = judge_checks_stamp(lesson);
    size_t size;
    char *code = cache_get(lesson, "checks", stamp, &size);
    if (code) {
        Program *kept = g_new0(Program, 1);
        kept->module = g_bytes_new_take(code, size);
        return kept;
    }
    Program *program = build_checks(lesson, problem);
    if (program)
        cache_put(lesson, "checks", stamp, g_bytes_get_data(program->module, NULL),
                  g_bytes_get_size(program->module));
    return program;
}

// ---- One check ----

// The lesson, its checks, its program, the same sanitized, and which check.
#define TRIAL_ARGUMENTS "(" FIELDS FIELDS FIELDS FIELDS "u)"

static GVariant *run_trial(GVariant *arguments)
{
    guint index;
    g_variant_get_child(arguments, 4, "u", &index);
    OsError ignored;
    Checks checks = load_checks(program_unpack(arguments, 1), &ignored);
    if (index >= checks.list->len) return g_variant_new_bytestring("");
    const PulkaCheck *check = &g_array_index(checks.list, PulkaCheck, index);
    char *name = check->task ? g_strdup_printf("task-%d", check->task)
                             : g_strdup_printf("basic-%u", index + 1);
    return report_pack(trial_run(lesson_unpack(arguments, 0), program_unpack(arguments, 2),
                                 program_unpack(arguments, 3), check, name));
}

static const OsJob trial_job = {"trial", run_trial};

static bool note_verdict(int index, GVariant *reply, void *data)
{
    Report *report = data;
    Verdict *verdict = &report->verdicts[index];
    g_autoptr(Report) single = report_unpack(reply);
    if (single && !*report->slip) report_set_text(&report->slip, single->slip);
    if (single)
        verdict_set(verdict, single->verdicts->outcome, single->verdicts->message,
                    single->verdicts->replay);
    else
        verdict_set(verdict, VERDICT_BROKEN,
                    "The check itself has crashed, or was stopped from outside. If that happens "
                    "again, the mistake is in check.c, not in the game.",
                    "");
    return single == NULL || !*single->error;
}

// ---- A lesson ----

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

typedef struct {
    int first, last; // tasks
    bool sanitized;
} Scope;

// Adds a verdict for each check in the scope, and gives the place of the first among all.
static guint list_checks(const Program *program, const Lesson *lesson, Scope scope, Report *report)
{
    OsError error = {"it has no Basic and no Task"};
    Checks checks = load_checks(program, &error);
    guint before = 0;
    for (guint i = 0; i < checks.list->len; i++) {
        const PulkaCheck *check = &g_array_index(checks.list, PulkaCheck, i);
        before += check->task < scope.first;
        if (check->task >= scope.first && check->task <= scope.last)
            report_add(report, check->name, check->task);
    }
    if (checks.list->len == 0) {
        g_autoptr(Problem) problem =
            problem_in_setup("%s/check.c cannot be used: %s.", lesson->checks, error.text);
        note_problem(report, problem, true);
    }
    os_library_close(checks.library);
    g_array_unref(checks.list);
    return before;
}

static Report *judge(const Program *checks, const Lesson *lesson, Scope scope)
{
    Report *report = report_new(lesson->name);
    guint first = list_checks(checks, lesson, scope, report);
    g_autoptr(Problem) problem = NULL;
    g_autoptr(Program) program = report->broken ? NULL : build_lesson(lesson, &problem);
    if (problem) note_problem(report, problem, false);
    if (program == NULL) return report;
    if (program->slip) note_text(&report->slip, program->slip);

    g_autoptr(Program) sanitized = scope.sanitized ? build_sanitized(lesson) : NULL;
    GVariantBuilder each = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_TUPLE);
    for (guint i = first; i < first + (guint)report->count; i++)
        g_variant_builder_add(&each, TRIAL_ARGUMENTS, lesson_pack(lesson), program_pack(checks),
                              program_pack(program), program_pack(sanitized), i);
    os_job_run_each(&trial_job, g_variant_builder_end(&each), note_verdict, report);
    advice_add_slip(report);
    return report;
}

Report *judge_with(const Program *checks, const Lesson *work)
{
    return judge(checks, work, (Scope){0, INT_MAX, true});
}

Report *judge_tasks(const Lesson *lesson, int first, int last, bool sanitized)
{
    g_autoptr(Problem) problem = NULL;
    Program *checks = judge_build_checks(lesson, &problem);
    Report *report =
        problem ? report_new(lesson->name) : judge(checks, lesson, (Scope){first, last, sanitized});
    if (problem) note_problem(report, problem, true);
    program_free(checks);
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

static GVariant *run_judge(GVariant *arguments)
{
    return report_pack(judge_lesson(lesson_unpack(arguments, 0)));
}

const OsJob judge_job = {JUDGE_JOB, run_judge};

Report *judge_recall(const Lesson *lesson)
{
    return lesson->other_file ? NULL : cache_get_report(lesson, "report", report_stamp(lesson));
}

Report *judge_progress(const Lesson *lesson)
{
    Report *report = judge_recall(lesson);
    return report ? report : judge_lesson(lesson);
}
