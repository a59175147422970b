#include "tools/cli/marking.h"

#include "platform/confine.h"
#include "platform/console.h"
#include "platform/file.h"
#include "platform/job.h"
#include "platform/toolkit.h"
#include "tools/check/cache.h"
#include "tools/check/judge.h"
#include "tools/cli/sorting.h"
#include "tools/cli/work_copy.h"
#include "tools/run/child.h"
#include "tools/run/fields.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

enum { LEARNERS_MOST_MB = 256, CLASS_MOST_MB = 4000 }; // on the disk, for all the copies

// What one or more learners have handed in for a lesson.
typedef struct {
    guint lesson;
    char *name;   // of its kept report
    char *folder; // of its copy, if it is to be judged
    char *source; // in that
    Report *report;
} Work;

typedef struct {
    Class *class;
    char *copies; // the folder of all the copies
    uint64_t *stamps;
    Program **checks; // for each lesson that has work to be judged
    Work **works;     // for each mark; may be NULL
    GPtrArray *due;
    guint finished;
    uint64_t written; // bytes
    char *sample;     // what came of a program that is known to be right
} Marking;

static void free_work(void *data)
{
    Work *work = data;
    g_free(work->name);
    g_free(work->folder);
    g_free(work->source);
    report_free(work->report);
    g_free(work);
}

static void remove_all(const char *path)
{
    g_autoptr(GDir) entries =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_all(inner);
    }
    g_remove(path);
}

// ---- Gathering ----

static Report *not_checked(const Lesson *lesson, const char *why)
{
    Report *report = report_new(lesson->name);
    report_set_text(&report->error, why);
    report->broken = true;
    return report;
}

// The same work as another learner's, or as in an earlier run, is not judged again. `room` is the
// bytes that this learner may still put on the disk.
static Work *work_for(Marking *marking, guint index, const WorkCopy *copy, size_t *room)
{
    const Lesson *lesson = marking->class->lessons->pdata[index];
    g_autofree char *id = g_strdup_printf("%u-%s", index, copy->key);
    Work *work = g_hash_table_lookup(marking->class->works, id);
    if (work) return work;
    g_autofree char *name =
        g_strconcat(marking->class->confined ? "class/" : "class/unconfined-", copy->key, NULL);
    Report *kept = cache_get_report(lesson, name, marking->stamps[index]);
    if (kept == NULL && copy->size > *room) return NULL;

    work = g_new(Work, 1);
    *work = (Work){.lesson = index, .name = g_steal_pointer(&name), .report = kept};
    g_hash_table_insert(marking->class->works, g_strdup(id), work);
    if (kept) return work;
    *room -= copy->size;
    marking->written += copy->size;
    work->folder = g_build_filename(marking->copies, id, NULL);
    work->source = g_strdup(copy->source);
    OsError error;
    if (work_copy_write(copy, work->folder, &error))
        g_ptr_array_add(marking->due, work);
    else
        work->report = not_checked(lesson, error.text);
    return work;
}

static void gather(Marking *marking, const Sorter *sorter, guint row)
{
    Class *class = marking->class;
    Learner *learner = class->learners->pdata[row];
    learner_open(learner);
    g_autofree Choice *choices = sorter_choose(sorter, learner);
    size_t room = (size_t)LEARNERS_MOST_MB << 20;
    for (guint i = 0, place = 0; i < class->lessons->len; i++) {
        const Lesson *lesson = class->lessons->pdata[i];
        while (class->course->pdata[place] != lesson) place++;
        size_t cell = (size_t)row * class->lessons->len + i;
        Mark *mark = &class->marks[cell];
        if (choices[place].several) mark->obstacle = "several files";
        if (choices[place].file == NULL) continue;
        mark->file = g_strdup(choices[place].file->path);
        g_autoptr(WorkCopy) copy = work_copy_new(learner, choices[place].file, lesson);
        marking->works[cell] = copy ? work_for(marking, i, copy, &room) : NULL;
        if (marking->works[cell] == NULL) mark->obstacle = "not taken";
        if (marking->works[cell] == NULL && copy)
            learner_note(learner, "the work is too large: the limit is %d MB for all lessons",
                         LEARNERS_MOST_MB);
    }
    learner_close(learner);
}

static bool gather_all(Marking *marking, OsError *error)
{
    const Class *class = marking->class;
    g_autoptr(Sorter) sorter =
        sorter_new(class->course, class->lessons->len == 1 ? class->lessons->pdata[0] : NULL);
    for (guint i = 0; i < class->learners->len; i++) {
        gather(marking, sorter, i);
        if (marking->written >> 20 >= CLASS_MOST_MB)
            return os_fail(
                error,
                "The class's work is more than %d MB. Check it in parts, or a lesson at a time.",
                CLASS_MOST_MB);
    }
    return true;
}

// ---- Judging ----

// The teacher's lesson, its checks, the copy's folder, the file in that, and whether to confine.
#define WORK_ARGUMENTS "(" FIELDS FIELDS "^ay^ayb)"

static GVariant *arguments_for(const Marking *marking, const Work *work)
{
    return g_variant_new(WORK_ARGUMENTS, lesson_pack(marking->class->lessons->pdata[work->lesson]),
                         program_pack(marking->checks[work->lesson]), work->folder, work->source,
                         marking->class->confined);
}

// Moves this job into the copy, which makes the paths in its report the learner's own.
static bool enter(GVariant *arguments, Lesson *lesson, OsError *error)
{
    char *folder, *source;
    gboolean confined;
    g_variant_get(arguments, WORK_ARGUMENTS, NULL, NULL, &folder, &source, &confined);
    if (g_chdir(folder) != 0)
        return os_fail(error, "Cannot enter %s: %s.", folder, g_strerror(errno));
    lesson->source = toolkit_short_path(source);
    lesson->folder = g_canonicalize_filename("..", g_canonicalize_filename(source, NULL));
    lesson->work = g_build_filename(folder, ".work", NULL);
    const char *readable[] = {folder, toolkit()->lib,
                              g_build_filename(toolkit()->root, "include", NULL),
                              g_build_filename(toolkit()->root, "assets", NULL), NULL};
    return !confined || os_confine(readable, error);
}

static GVariant *judge_work(GVariant *arguments)
{
    OsError error;
    Lesson *lesson = lesson_unpack(arguments, 0);
    Report *report = enter(arguments, lesson, &error)
                         ? judge_with(program_unpack(arguments, 1), lesson)
                         : not_checked(lesson, error.text);
    // The recordings go with the copy.
    for (int i = 0; i < report->count; i++) report_set_text(&report->verdicts[i].replay, "");
    return report_pack(report);
}

static void show_progress(const Marking *marking)
{
    enum { WIDTH = 40 };
    guint count = marking->due->len;
    if (os_console_columns(stderr) == 0 || count == 0) return;
    fputs("\r", stderr);
    for (guint i = 0; i < WIDTH; i++)
        fputs(i < marking->finished * WIDTH / count ? "█" : "░", stderr);
    fprintf(stderr, " %u of %u%s", marking->finished, count,
            marking->finished == count ? "\n" : "");
}

static bool note_work(int job, GVariant *reply, void *data)
{
    Marking *marking = data;
    Work *work = marking->due->pdata[job];
    const Lesson *lesson = marking->class->lessons->pdata[work->lesson];
    work->report = report_unpack(reply);
    if (work->report == NULL) work->report = not_checked(lesson, "The checking was cut short.");
    cache_put_report(lesson, work->name, marking->stamps[work->lesson], work->report);
    remove_all(work->folder);
    marking->finished++;
    show_progress(marking);
    return true;
}

// ---- A trial with a program that is known to be right ----

// Replies "ok", or with what went wrong.
static GVariant *play_sample(GVariant *arguments)
{
    OsError error;
    Lesson *lesson = lesson_unpack(arguments, 0);
    if (!enter(arguments, lesson, &error)) return g_variant_new_bytestring(error.text);
    Problem *problem = NULL;
    Program *program = build_lesson(lesson, &problem);
    if (program) {
        Child *child = child_start();
        FrameInput input = frame_first_input();
        child_load(child, program, &(FrameStart){0}, 0);
        child_send(child, &input, 1);
        child_receive(child, INFINITY, &problem);
        child_stop(child);
    }
    return g_variant_new_bytestring(problem == NULL                         ? "ok"
                                    : problem->details && *problem->details ? problem->details
                                                                            : problem->message);
}

static bool note_sample(int job, GVariant *reply, void *data)
{
    (void)job;
    ((Marking *)data)->sample =
        g_strdup(reply ? g_variant_get_bytestring(reply) : "The trial was cut short.");
    return true;
}

// If the confinement is too tight for this computer's compiler, no learner is to be blamed.
static bool programs_can_run(Marking *marking, OsError *error)
{
    static const char code[] = "#include <pulka.h>\nvoid Draw(Real dt) {}\n";
    g_autofree char *folder = g_build_filename(marking->copies, "sample", NULL);
    Work work = {.folder = folder, .source = (char[]){"lesson.c"}};
    g_autofree char *path = g_build_filename(folder, work.source, NULL);
    if (!os_write_durably(path, code, strlen(code), error)) return false;
    os_job_run_each(&(OsJob){"sample", play_sample},
                    g_variant_new_tuple((GVariant *[]){arguments_for(marking, &work)}, 1),
                    note_sample, marking);
    g_autofree char *outcome = marking->sample;
    return strcmp(outcome, "ok") == 0 ||
           os_fail(error, "Even an empty game cannot be built and run: %s%s", outcome,
                   marking->class->confined ? "\nThe confinement may be too tight for this "
                                              "computer's compiler. " MARKING_WAY_ROUND
                                            : "");
}

// Work whose checks do not build is no longer due.
static void build_checks_for_due(Marking *marking)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func((GDestroyNotify)problem_free);
    g_ptr_array_set_size(problems, (int)marking->class->lessons->len);
    for (guint i = marking->due->len; i-- > 0;) {
        Work *work = marking->due->pdata[i];
        const Lesson *lesson = marking->class->lessons->pdata[work->lesson];
        Problem **problem = (Problem **)&problems->pdata[work->lesson];
        if (marking->checks[work->lesson] == NULL && *problem == NULL)
            marking->checks[work->lesson] = judge_build_checks(lesson, problem);
        if (*problem == NULL) continue;
        g_autofree char *text = problem_text(*problem);
        work->report = not_checked(lesson, text);
        g_ptr_array_remove_index(marking->due, i);
    }
}

static bool judge_due(Marking *marking, OsError *error)
{
    build_checks_for_due(marking);
    if (marking->due->len == 0) return true;
    if (!programs_can_run(marking, error)) return false;
    GVariantBuilder each = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_TUPLE);
    for (guint i = 0; i < marking->due->len; i++)
        g_variant_builder_add_value(&each, arguments_for(marking, marking->due->pdata[i]));
    show_progress(marking);
    os_job_run_each(&(OsJob){"mark", judge_work}, g_variant_builder_end(&each), note_work, marking);
    return true;
}

bool marking_run(Class *class, OsError *error)
{
    const Lesson *first = class->lessons->pdata[0];
    g_autofree char *pattern = lesson_work_file(first, "../../class-XXXXXX");
    g_autofree char *copies = g_canonicalize_filename(pattern, NULL);
    if (g_mkdtemp(copies) == NULL)
        return os_fail(error, "Cannot make the folder %s: %s.", copies, g_strerror(errno));

    guint lessons = class->lessons->len;
    size_t count = (size_t) class->learners->len * lessons;
    class->marks = g_new0(Mark, count);
    class->works = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_work);
    uint64_t *stamps = g_new(uint64_t, lessons);
    Program **checks = g_new0(Program *, lessons);
    Work **works = g_new0(Work *, count);
    g_autoptr(GPtrArray) due = g_ptr_array_new();
    Marking marking = {class, copies, stamps, checks, works, .due = due};

    for (guint i = 0; i < lessons; i++) stamps[i] = judge_checks_stamp(class->lessons->pdata[i]);
    bool judged = gather_all(&marking, error) && judge_due(&marking, error);
    for (size_t i = 0; i < count; i++) class->marks[i].report = works[i] ? works[i]->report : NULL;
    for (guint i = 0; i < lessons; i++) program_free(checks[i]);
    remove_all(copies);
    g_free(stamps);
    g_free(checks);
    g_free(works);
    return judged;
}

void marking_free(Class *class)
{
    for (size_t i = 0; i < (size_t) class->learners->len * class->lessons->len; i++)
        g_free(class->marks[i].file);
    g_free(class->marks);
    g_hash_table_unref(class->works);
}
