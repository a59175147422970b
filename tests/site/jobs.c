// Jobs for job_thread.ts. They are linked with the same objects as a browser's, and with the
// prover.

#include "platform/file.h"
#include "platform/job.h"
#include "platform/process.h"
#include "platform/web/tools/imports.h"
#include "tools/check/judge.h"
#include "tools/check/proof.h"
#include "tools/run/replay.h"

// ---- The prover runs `patch`. The thread does that when the command is written to a file. ----

bool os_scratch_open(OsScratch *scratch, const void *data, size_t size, OsError *error)
{
    static int count;
    g_snprintf(scratch->path, sizeof scratch->path, "/run/%d", count++ % 2);
    return os_write_file(scratch->path, data, size, error);
}

void os_scratch_close(OsScratch *scratch)
{
    (void)scratch;
}

bool os_run(const char *const arguments[], double seconds, OsOutcome *outcome, OsError *error)
{
    (void)seconds;
    g_autofree char *command = g_strjoinv("\n", (char **)arguments);
    os_write_file("/run/command", command, strlen(command), error);
    outcome->output = os_read_file("/run/output", SIZE_MAX, &outcome->size, error);
    outcome->status = 0;
    return outcome->output;
}

// ---- Each takes the path of a game ----

static Lesson *lesson_at(GVariant *source)
{
    OsError error;
    Lesson *lesson = lesson_find(g_variant_get_bytestring(source), &error);
    if (lesson == NULL) g_error("%s", error.text);
    return lesson;
}

static void note_claim(const Lesson *lesson, const char *claim, const char *flaw, void *said)
{
    (void)lesson;
    g_autofree char *line = flaw ? g_strdelimit(g_strdup(flaw), "\n", ' ') : NULL;
    if (line)
        g_string_append_printf(said, "not ok - %s: %s\n", claim, line);
    else
        g_string_append_printf(said, "ok - %s\n", claim);
}

// Replies with a line for each claim.
static GVariant *run_prove(GVariant *source)
{
    GString *said = g_string_new("");
    proof_run(lesson_at(source), note_claim, said);
    return g_variant_new_bytestring(said->str);
}

// Replies with the error or the first verdict's message, which is empty for a pass.
static GVariant *run_check(GVariant *source)
{
    Report *report = judge_lesson(lesson_at(source));
    return g_variant_new_bytestring(*report->error ? report->error : report->verdicts->message);
}

static void ignore_frame(uint32_t frame, const FrameOutput *output, void *data)
{
    (void)frame, (void)output, (void)data;
}

// Replies with a kind as in mistakes.txt, a blank, and what is said.
static GVariant *play(GVariant *source, int frames)
{
    Recording recording = {.start.seed = 1};
    while (frames-- > 0) *FRAME_APPEND(recording.inputs, 1) = frame_first_input();
    Problem *slip = NULL;
    Problem *problem = replay_play(lesson_at(source), &recording, ignore_frame, NULL, &slip);
    if (problem == NULL && slip == NULL) return g_variant_new_bytestring("fine ");
    const char *kind = problem == NULL ? "slip " : problem->replay ? "fault " : "error ";
    return g_variant_new_bytestring(
        g_strconcat(kind, problem_text(problem ? problem : slip), NULL));
}

static GVariant *run_one_frame(GVariant *source)
{
    return play(source, 1);
}

static GVariant *run_ten_frames(GVariant *source)
{
    return play(source, 10);
}

void web_serve_jobs(void)
{
    static const OsJob prove = {"prove", run_prove}, one = {"one frame", run_one_frame},
                       ten = {"ten frames", run_ten_frames}, check = {"check", run_check};
    static const OsJob *const jobs[] = {&prove, &one, &ten, &check, NULL};
    os_job_serve(jobs);
}
