#include "tools/check/proof.h"

#include "platform/file.h"
#include "platform/job.h"
#include "tools/check/advice.h"
#include "tools/check/answers.h"
#include "tools/check/judge.h"
#include "tools/run/fields.h"
#include "tools/run/replay.h"

#include <limits.h>
#include <string.h>

#define WORDS_MARK "Fails with: "
#define ENDING_MARK "# Ends with: "

enum { FEWEST_HINTS = 2, FEWEST_WRONG = 2 };

typedef struct {
    const Lesson *lesson;
    GPtrArray *answers;
    GPtrArray *claims; // the names of the plays and the answers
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
        g_autoptr(GString) as_written = g_string_new(verdict->message);
        g_string_replace(as_written, ADVICE_GUESS, "", 1);
        if (verdict->outcome != VERDICT_BROKEN && strstr(as_written->str, words)) return NULL;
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

static char *flaw_in_play(const Lesson *lesson, const char *name)
{
    g_autofree char *path = g_strconcat(lesson->checks, "/", name, ".rec", NULL);
    OsError error;
    Recording recording;
    g_autofree char *text = os_read_file(path, RECORDING_MOST_BYTES, NULL, &error);
    if (text == NULL || !replay_load(path, &recording, &error)) return g_strdup(error.text);
    g_autoptr(GString) shown = g_string_new("");
    g_autoptr(Problem) slip = NULL;
    g_autoptr(Problem) problem = replay_play(lesson, &recording, note_texts, shown, &slip);
    recording_free(&recording);

    g_autofree char *words = words_after(text, ENDING_MARK);
    if (*words == '\0') return g_strdup("it has no line \"" ENDING_MARK "...\"");
    if (problem || slip) return problem_text(problem ? problem : slip);
    if (strstr(shown->str, words)) return NULL;
    return g_strdup_printf("the last frame does not show \"%s\", but:%s", words, shown->str);
}

static char *flaw_in_answer(Lesson lesson, const Answer *answer)
{
    lesson.source = answer->file;
    bool wrong = answer->kind == ANSWER_WRONG;
    // A solution must also leave the next task to be done.
    g_autoptr(Report) report = judge_tasks(&lesson, wrong ? answer->task : 0,
                                           answer->task + (answer->kind == ANSWER_SOLUTION), false);
    return wrong ? flaw_in_wrong(report, answer) : flaw_in_report(report, answer->task);
}

// The lesson, and a play's name or else an answer's kind, task, note and file.
#define CLAIM "(" FIELDS "^ayii^ay^ay)"

// Replies with the flaw, or "".
static GVariant *try_claim(GVariant *arguments)
{
    char *play;
    int kind;
    Answer answer = {0};
    g_variant_get(arguments, CLAIM, NULL, &play, &kind, &answer.task, &answer.note, &answer.file);
    answer.kind = (AnswerKind)kind;
    Lesson *lesson = lesson_unpack(arguments, 0);
    char *flaw = *play ? flaw_in_play(lesson, play) : flaw_in_answer(*lesson, &answer);
    return g_variant_new_bytestring(flaw ? flaw : "");
}

static bool note_claim(int index, GVariant *reply, void *data)
{
    const Proof *proof = data;
    const char *flaw = reply ? g_variant_get_bytestring(reply) : "the proof crashed";
    proof->listener(proof->lesson, proof->claims->pdata[index], *flaw ? flaw : NULL, proof->data);
    return true;
}

static void try_claims(Proof *proof)
{
    GVariantBuilder each = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_TUPLE);
    for (guint i = 0; i < proof->claims->len; i++)
        g_variant_builder_add(&each, CLAIM, lesson_pack(proof->lesson), proof->claims->pdata[i], 0,
                              0, "", "");
    for (guint i = 0; i < proof->answers->len; i++) {
        const Answer *answer = proof->answers->pdata[i];
        g_variant_builder_add(&each, CLAIM, lesson_pack(proof->lesson), "", answer->kind,
                              answer->task, answer->note, answer->file);
        g_ptr_array_add(proof->claims, g_strdup(answer->name));
    }
    os_job_run_each(&(OsJob){"claim", try_claim}, g_variant_builder_end(&each), note_claim, proof);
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
    g_autoptr(GPtrArray) claims = answers_plays(lesson);
    Proof proof = {lesson, answers, claims, listener, data};
    g_autofree char *gap = answers ? NULL : g_strdup(error.text);
    for (int task = 1; answers && gap == NULL && task <= report_task_count(shipped); task++)
        gap = flaw_in_task(&proof, task);
    listener(lesson, "hints and answers for every task", gap, data);
    if (answers) try_claims(&proof);
}
