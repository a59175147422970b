// Reports: their JSON, and the progress and exit status that they stand for.

#include "tools/check/report.h"
#include "unit.h"

// A basic check that passes, a task that passes, and a task of two checks that ends as given.
static Report *report_ending_in(Outcome last)
{
    Report *report = report_new("01_мяч");
    for (int i = 0; i < 4; i++) {
        report_add(report, "\"Name\"", MIN(i, 2));
        verdict_set(&report->verdicts[i], VERDICT_PASSED, "", "");
    }
    verdict_set(&report->verdicts[3], last, "a\\b\n\x1B\xFF", "pulka run 1");
    return report;
}

UNIT_TEST(every_outcome_survives_json_as_one_line_of_utf8)
{
    for (Outcome outcome = VERDICT_PASSED; outcome <= VERDICT_BROKEN; outcome++) {
        g_autoptr(Report) report = report_ending_in(outcome);
        g_autofree char *json = report_to_json(report);
        assert_true(g_utf8_validate(json, -1, NULL) && strpbrk(json, "\n\x1B") == NULL);
        assert_contains(json, "{\"name\":\"\\\"Name\\\"\",\"kind\":\"basic\",\"passed\":true,");

        g_autoptr(Report) read = report_from_json(json);
        g_autofree char *again = report_to_json(read);
        assert_string_equal(again, json);
        assert_int_equal(read->verdicts[3].outcome, outcome);
        assert_string_equal(read->verdicts[3].message, "a\\b\n\x1B\uFFFD");
    }
}

UNIT_TEST(json_that_is_cut_short_or_foreign_is_no_report)
{
    g_autoptr(Report) report = report_ending_in(VERDICT_FAILED);
    g_autofree char *json = report_to_json(report);
    for (size_t size = strlen(json); size-- > 0;) {
        json[size] = '\0';
        assert_null(report_from_json(json));
    }
    assert_null(report_from_json("{\"lesson\":3}"));
}

UNIT_TEST(a_task_is_done_when_all_its_checks_pass)
{
    static const int statuses[] = {
        [VERDICT_PASSED] = 0,  [VERDICT_FAILED] = 1,  [VERDICT_ERROR] = 1,
        [VERDICT_TIMEOUT] = 1, [VERDICT_NOT_RUN] = 1, [VERDICT_BROKEN] = 2};
    for (Outcome outcome = VERDICT_PASSED; outcome <= VERDICT_BROKEN; outcome++) {
        g_autoptr(Report) report = report_ending_in(outcome);
        assert_int_equal(report_status(report), statuses[outcome]);
        assert_int_equal(report_task_count(report), 2);
        assert_int_equal(report_next_task(report), outcome == VERDICT_PASSED ? 0 : 2);
    }
}

UNIT_TEST(a_lesson_that_does_not_build_has_nothing_done)
{
    g_autoptr(Report) learners = report_from_json("{\"lesson\":\"a\",\"error\":\"e\"}");
    g_autoptr(Report) ours = report_from_json("{\"lesson\":\"a\",\"error\":\"e\",\"broken\":true}");
    assert_false(report_task_done(learners, 0));
    assert_int_equal(report_status(learners), 1);
    assert_int_equal(report_status(ours), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_outcome_survives_json_as_one_line_of_utf8),
        cmocka_unit_test(json_that_is_cut_short_or_foreign_is_no_report),
        cmocka_unit_test(a_task_is_done_when_all_its_checks_pass),
        cmocka_unit_test(a_lesson_that_does_not_build_has_nothing_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
