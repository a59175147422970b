// What each mistake is called is tested with the real compiler, in tests/e2e/explain_test.sh.

#include "scratch.h"
#include "unit.h"

#include "explain/compile_error.h"
#include "explain/rules.h"

static void assert_compiles(const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern ? pattern : "", G_REGEX_RAW, 0, NULL);
    if (regex == NULL) fail_msg("%s", pattern);
}

UNIT_TEST(every_pattern_is_well_formed)
{
    const Rule *tables[] = {error_rules, slip_rules};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Rule *rule = tables[i]; rule->wording; rule++) {
            assert_compiles(rule->said);
            assert_compiles(rule->code);
            assert_int_equal(rule->kind == RULE_SLIP || rule->kind == RULE_SUSPECT, i == 1);
        }
}

#define ANY(list) (list)[g_rand_int_range(dice, 0, G_N_ELEMENTS(list))]

UNIT_TEST(any_jumble_gets_a_message_on_one_of_its_lines)
{
    g_auto(GStrv) pieces =
        g_strsplit("{~}~(~)~[~]~;~,~\n~\n~\n    ~\r\n~\t~\"~'~\\~/*~*/~//~x~х~Real ~String ~while "
                   "(x)~do ~1 / 2~"
                   "x == x)~WriteLn(~enum ~void F(void)~else ~=",
                   "~", 0);
    static const char *const messages[] = {
        "error: 'x' undeclared",
        "error: 'х' undeclared",
        "error: expected ';' before '}' token",
        "error: expected declaration or statement at end of input",
        "error: expected expression",
        "error: expected identifier or '(' before '}' token",
        "error: called object 'x'",
        "error: too many arguments to function 'F'",
        "error: unterminated argument list",
        "warning: declaration of 'x' shadows a global",
        "warning: something new",
    };
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) text = g_string_new("");
        int lines = 1;
        for (int left = g_rand_int_range(dice, 0, 30); left > 0; left--)
            g_string_append(text, pieces[g_rand_int_range(dice, 0, (int)g_strv_length(pieces))]);
        for (const char *c = text->str; *c; c++) lines += *c == '\n';
        scratch_text("game.c", text->str);
        int line = g_rand_int_range(dice, 1, lines + 1), byte = g_rand_int_range(dice, 0, 20);
        const char *message = ANY(messages);
        g_autofree char *said = g_strdup_printf("game.c:%d:%d: %s\n", line, byte, message);
        g_autoptr(Problem) slip = NULL;
        g_autoptr(Problem) problem = compile_error_explain("game.c", said, *message == 'e', &slip);
        if (*message == 'e') assert_non_null(problem);
        if (problem) assert_in_range(problem->line, 1, lines);
        if (slip) assert_in_range(slip->line, 1, lines);
    }
}

int main(void)
{
    scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_is_well_formed),
        cmocka_unit_test(any_jumble_gets_a_message_on_one_of_its_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
