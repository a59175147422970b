// Other programs, and jobs in copies of this one.

#include "platform/clock.h"
#include "platform/job.h"
#include "platform/process.h"
#include "unit.h"

#include <glib.h>
#include <signal.h>

enum { PATIENCE = 60, JOBS = 70, CRASHING_JOB = 3, LONG_REPLY = 200000 };

static OsError error;

static void assert_runs(const char *const arguments[], int status, const char *output)
{
    OsOutcome outcome;
    assert_true(os_run(arguments, PATIENCE, &outcome, &error));
    assert_string_equal(outcome.output, output);
    assert_int_equal(outcome.status, status);
    free(outcome.output);
}

UNIT_TEST(arguments_arrive_untouched_and_the_status_comes_back)
{
    assert_runs((const char *[]){"echo", "$HOME; 'я' *", NULL}, 0, "$HOME; 'я' *\n");
    assert_runs((const char *[]){"sh", "-c", "echo $LC_ALL; exit 3", NULL}, 3, "C.UTF-8\n");
    assert_runs((const char *[]){"sh", "-c", "kill -SEGV $$", NULL}, OS_CRASHED, "");
    assert_runs((const char *[]){"cat", NULL}, 0, "");
}

UNIT_TEST(a_missing_or_killed_program_is_named)
{
    assert_false(os_run((const char *[]){"no-such-tool", NULL}, 1, &(OsOutcome){0}, &error));
    assert_contains(error.text, "no-such-tool is not installed");
    assert_false(os_run((const char *[]){"sh", "-c", "kill -KILL $$", NULL}, PATIENCE,
                        &(OsOutcome){0}, &error));
    assert_contains(error.text, "sh was stopped from outside");
}

UNIT_TEST(a_tool_is_stopped_for_its_time_or_its_output)
{
    OsOutcome outcome;
    assert_true(os_run((const char *[]){"sleep", "1000", NULL}, 0.05, &outcome, &error));
    assert_int_equal(outcome.status, OS_OVER_LIMIT);
    free(outcome.output);
    assert_true(os_run((const char *[]){"yes", NULL}, PATIENCE, &outcome, &error));
    assert_int_equal(outcome.status, OS_OVER_LIMIT);
    assert_in_range(outcome.size, 16 << 20, 17 << 20);
    free(outcome.output);
}

// The shell's helper lets it go on after five times its limit.
UNIT_TEST(time_in_which_a_tool_is_held_up_does_not_count)
{
    const char *script = "(sleep 1.5; kill -CONT $$) & kill -STOP $$; echo done";
    OsOutcome outcome;
    assert_true(os_run((const char *[]){"sh", "-c", script, NULL}, 0.3, &outcome, &error));
    assert_string_equal(outcome.output, "done\n");
    free(outcome.output);
}

UNIT_TEST(the_work_of_what_a_tool_starts_counts)
{
    const char *script = "sh -c 'while :; do :; done'; echo done";
    OsOutcome outcome;
    assert_true(os_run((const char *[]){"sh", "-c", script, NULL}, 0.1, &outcome, &error));
    assert_int_equal(outcome.status, OS_OVER_LIMIT);
    free(outcome.output);
}

UNIT_TEST(a_process_answers_until_it_is_stopped)
{
    OsProcess process;
    char letter = 0;
    assert_true(os_process_start(&process, (const char *[]){"cat", NULL}, &error));
    assert_int_equal(os_process_read(&process, &letter, 1), 0);
    assert_int_equal(os_process_write(&process, "a", 1), 1);
    os_process_wait(&process, false, os_now() + PATIENCE);
    assert_int_equal(os_process_read(&process, &letter, 1), 1);
    assert_int_equal(letter, 'a');
    int id = process.id;
    os_process_stop(&process);
    os_process_stop(&process);
    assert_int_equal(kill(id, 0), -1);
}

UNIT_TEST(another_program_can_read_a_scratch_file)
{
    OsScratch scratch;
    assert_true(os_scratch_open(&scratch, "text", 4, &error));
    assert_runs((const char *[]){"cat", scratch.path, NULL}, 0, "text");
    os_scratch_close(&scratch);
}

typedef struct {
    bool go_on;
    int ended;
    size_t sizes[JOBS];
} Tally;

static GVariant *reply_at_length(GVariant *arguments)
{
    int job = g_variant_get_int32(arguments);
    if (job == CRASHING_JOB) raise(SIGKILL);
    return g_variant_new_take_string(g_strnfill(LONG_REPLY + (gsize)job, 'a'));
}

static bool note_reply(int job, GVariant *reply, void *data)
{
    Tally *tally = data;
    tally->ended++;
    if (reply) g_variant_get_string(reply, &tally->sizes[job]);
    return tally->go_on;
}

static void run_jobs(Tally *tally)
{
    GVariantBuilder each = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_TUPLE);
    for (int job = 0; job < JOBS; job++) g_variant_builder_add(&each, "i", job);
    os_job_run_each(&(OsJob){"long", reply_at_length}, g_variant_builder_end(&each), note_reply,
                    tally);
}

UNIT_TEST(every_job_replies_in_full_though_one_crashes)
{
    Tally tally = {.go_on = true};
    run_jobs(&tally);
    assert_int_equal(tally.ended, JOBS);
    for (int job = 0; job < JOBS; job++)
        assert_int_equal(tally.sizes[job], job == CRASHING_JOB ? 0 : LONG_REPLY + job);
}

UNIT_TEST(no_job_starts_after_a_refusal)
{
    Tally tally = {.go_on = false};
    run_jobs(&tally);
    assert_in_range(tally.ended, 1, MIN(g_get_num_processors(), JOBS - 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_arrive_untouched_and_the_status_comes_back),
        cmocka_unit_test(a_missing_or_killed_program_is_named),
        cmocka_unit_test(a_tool_is_stopped_for_its_time_or_its_output),
        cmocka_unit_test(time_in_which_a_tool_is_held_up_does_not_count),
        cmocka_unit_test(the_work_of_what_a_tool_starts_counts),
        cmocka_unit_test(a_process_answers_until_it_is_stopped),
        cmocka_unit_test(another_program_can_read_a_scratch_file),
        cmocka_unit_test(every_job_replies_in_full_though_one_crashes),
        cmocka_unit_test(no_job_starts_after_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
