#include "checker/proof.h"

#include "checker/answers.h"
#include "checker/judge.h"
#include "os/file.h"
#include "os/jobs.h"
#include "runner/replay.h"

#include <limits.h>
#include <string.h>

#define HOLDS "holds"
#define WORDS_MARK "Fails with: "
#define ENDING_MARK "# Ends with: "

enum { FEWEST_HINTS = 2, FEWEST_WRONG = 2 };

typedef struct {
    const Lesson *lesson;
    GPtrArray *plays, *answers; // a job for each, in that order
    ProofListener *listener;
    void *data;
} Proof;

// The rest of the line that has the mark, or "".
static char *words_after(const char *text, const char *mark)
{
    const char *place = strstr(text, mark), *words = place ? place + strlen(mark) : "";
    return g_strstrip(g_strndup(words, strcspn(words, "\n")));
}

static void note_texts(uint32_t frame, const FrameOutput *output, void *data)
{
    (void)frame;
    GString *shown = g_string_truncate(data, 0);
    for (uint32_t i = 0; i < output->draws.count; i++)
        if (output->draws.items[i].kind == FRAME_TEXT)
            g_string_append_printf(shown, " \"%s\"",
                                   frame_string(output, output->draws.items[i].text.string));
}

// Each of these gives the flaw, to be freed, or NULL.

// The checks of tasks up to `done` must pass, and the rest must fail in the ordinary way.
static char *flaw_in_report(const Report *report, int done)
{
    if (*report->error) return g_strdup(report->error);
    if (*report->slip) return g_strdup(report->slip);
    for (int i = 0; i < report->count; i++) {
        const Verdict *verdict = &report->verdicts[i];
        if (verdict->outcome == (verdict->task <= done ? VERDICT_PASSED : VERDICT_FAILED)) continue;
        if (verdict->outcome == VERDICT_PASSED)
            return g_strdup_printf("\"%s\" passes before it is done", verdict->name);
        return g_strdup_printf("\"%s\" fails: %s", verdict->name, verdict->message);
    }
    return NULL;
}

static char *flaw_in_wrong(const Report *report, const Answer *answer)
{
    g_autofree char *words = words_after(answer->note, WORDS_MARK);
    if (*words == '\0') return g_strdup("its note has no line \"" WORDS_MARK "...\"");
    if (*report->error) return strstr(report->error, words) ? NULL : g_strdup(report->error);

    const char *other = NULL;
    for (int i = 0; i < report->count; i++) {
        const Verdict *verdict = &report->verdicts[i];
        if (verdict->outcome == VERDICT_PASSED) continue;
        if (verdict->outcome != VERDICT_BROKEN && strstr(verdict->message, words)) return NULL;
        if (other == NULL) other = verdict->message;
    }
    return other ? g_strdup_printf("it fails without \"%s\": %s", words, other)
                 : g_strdup("this wrong answer passes");
}

static char *flaw_in_task(const Proof *proof, int task)
{
    int counts[ANSWER_WRONG + 1] = {0};
    for (guint i = 0; i < proof->answers->len; i++) {
        const Answer *answer = proof->answers->pdata[i];
        counts[answer->kind] += answer->task == task;
    }
    if (counts[ANSWER_SOLUTION] < 1 || counts[ANSWER_RIGHT] < 1 ||
        counts[ANSWER_WRONG] < FEWEST_WRONG)
        return g_strdup_printf("task %d needs a solution, another right answer and two wrong ones",
                               task);
    OsError error;
    g_auto(GStrv) hints = answers_hints(proof->lesson, task, &error);
    if (hints == NULL) return g_strdup(error.text);
    if (g_strv_length(hints) >= FEWEST_HINTS) return NULL;
    return g_strdup_printf("task %d needs a hint in at least two steps", task);
}

static char *flaw_in_play(const Proof *proof, const char *name)
{
    g_autofree char *path = g_strconcat(proof->lesson->checks, "/", name, ".rec", NULL);
    OsError error;
    Recording recording;
    g_autofree char *text = os_read_file(path, RECORDING_MOST_BYTES, NULL, &error);
    if (text == NULL || !replay_load(path, &recording, &error)) return g_strdup(error.text);
    g_autoptr(GString) shown = g_string_new("");
    g_autoptr(Problem) slip = NULL;
    g_autoptr(Problem) problem = replay_play(proof->lesson, &recording, note_texts, shown, &slip);
    recording_free(&recording);

    g_autofree char *words = words_after(text, ENDING_MARK);
    if (*words == '\0') return g_strdup("it has no line \"" ENDING_MARK "...\"");
    if (problem) return problem_text(problem);
    if (strstr(shown->str, words)) return NULL;
    return g_strdup_printf("the last frame does not show \"%s\", but:%s", words, shown->str);
}

static char *flaw_in_answer(const Proof *proof, const Answer *answer)
{
    Lesson lesson = *proof->lesson;
    lesson.source = answer->file;
    bool wrong = answer->kind == ANSWER_WRONG;
    // A solution must also leave the next task to be done.
    g_autoptr(Report) report = judge_tasks(&lesson, wrong ? answer->task : 0,
                                           answer->task + (answer->kind == ANSWER_SOLUTION), false);
    return wrong ? flaw_in_wrong(report, answer) : flaw_in_report(report, answer->task);
}

// NULL if the job is a play.
static const Answer *answer_of(const Proof *proof, int job)
{
    return (guint)job < proof->plays->len ? NULL
                                          : proof->answers->pdata[(guint)job - proof->plays->len];
}

static void try_claim(int job, void *data)
{
    const Proof *proof = data;
    const Answer *answer = answer_of(proof, job);
    char *flaw =
        answer ? flaw_in_answer(proof, answer) : flaw_in_play(proof, proof->plays->pdata[job]);
    os_job_reply(flaw ? flaw : HOLDS);
}

static bool note_claim(int job, const char *reply, void *data)
{
    const Proof *proof = data;
    const Answer *answer = answer_of(proof, job);
    const char *flaw = strcmp(reply, HOLDS) == 0 ? NULL : *reply ? reply : "the proof crashed";
    proof->listener(proof->lesson, answer ? answer->name : proof->plays->pdata[job], flaw,
                    proof->data);
    return true;
}

void proof_run(const Lesson *lesson, ProofListener *listener, void *data)
{
    g_autoptr(Report) shipped = judge_tasks(lesson, 0, INT_MAX, true);
    g_autofree char *flaw = flaw_in_report(shipped, 0);
    listener(lesson, "as shipped", flaw, data);
    if (*shipped->error) return;

    OsError error;
    g_autofree char *folder = lesson_work_file(lesson, "answers");
    g_autoptr(GPtrArray) answers = answers_unpack(lesson, folder, &error);
    g_autoptr(GPtrArray) plays = answers_plays(lesson);
    Proof proof = {lesson, plays, answers, listener, data};
    g_autofree char *gap = answers ? NULL : g_strdup(error.text);
    for (int task = 1; answers && gap == NULL && task <= report_task_count(shipped); task++)
        gap = flaw_in_task(&proof, task);
    listener(lesson, "hints and answers for every task", gap, data);
    if (answers)
        os_run_jobs((OsJobs){(int)(plays->len + answers->len), &proof, try_claim, note_claim});
}
