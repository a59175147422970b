// What each mistake is called is tested with the real compiler, in tests/e2e/explain_test.sh.

#include "scratch.h"
#include "unit.h"

#include "tools/explain/compile_error.h"
#include "tools/explain/messages.h"
#include "tools/explain/rules.h"

static void assert_compiles(const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern ? pattern : "", G_REGEX_RAW, 0, NULL);
    if (regex == NULL) fail_msg("%s", pattern);
}

UNIT_TEST(every_pattern_is_well_formed)
{
    const Rule *tables[] = {error_rules, habit_rules, name_rules, form_rules, slip_rules};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Rule *rule = tables[i]; rule->wording; rule++) {
            assert_compiles(rule->name);
            assert_compiles(rule->detail);
            assert_compiles(rule->code);
            assert_int_equal(rule->kind == RULE_SLIP || rule->kind >= RULE_SUSPECT,
                             tables[i] == slip_rules);
        }
    const Message *compilers[] = {gcc_messages, clang_messages};
    for (size_t i = 0; i < G_N_ELEMENTS(compilers); i++)
        for (const Message *row = compilers[i]; row->said; row++) {
            assert_compiles(row->said);
            assert_compiles(row->here);
        }
}

static bool has_row_for(const Message *row, DiagnosticKind kind)
{
    while (row->said && row->kind != kind) row++;
    return row->said;
}

UNIT_TEST(both_compilers_give_every_kind)
{
    for (DiagnosticKind kind = DIAG_OTHER + 1; kind < DIAG_KIND_COUNT; kind++) {
        if (kind == DIAG_WANTS_ANY) continue;
        // gcc reads any bytes, and to clang a dropped result is DIAG_NO_EFFECT.
        if (kind != DIAG_NOT_UTF8 && !has_row_for(gcc_messages, kind))
            fail_msg("gcc has no row for kind %d", kind);
        if (kind != DIAG_RESULT_DROPPED && !has_row_for(clang_messages, kind))
            fail_msg("clang has no row for kind %d", kind);
    }
}

UNIT_TEST(one_mistake_is_one_diagnostic_in_either_compilers_words)
{
    scratch_text("game.c", "void F(void) { Move(1,\n    ball); }\n");
    static char said[][100] = {
        [COMPILER_GCC] = "game.c:2:5: error: incompatible type for argument 2 of ‘Move’\n",
        [COMPILER_CLANG] =
            "game.c:2:5: error: passing 'TBall' to parameter of incompatible type 'int'\n",
    };
    for (Compiler compiler = COMPILER_GCC; compiler <= COMPILER_CLANG; compiler++) {
        ToolchainOutcome outcome = {.compiler = compiler, said[compiler], (char *[]){NULL}};
        g_autoptr(GPtrArray) list = diagnostics_read("game.c", &outcome);
        assert_int_equal(list->len, 1);
        const Diagnostic *diagnostic = list->pdata[0];
        assert_int_equal(diagnostic->kind, DIAG_WRONG_ARGUMENT);
        assert_int_equal(diagnostic->place.line, 2);
        assert_int_equal(diagnostic->place.byte, 5);
        assert_string_equal(diagnostic->name, "Move");
        assert_string_equal(diagnostic->detail, "2");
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
        "error: function definition is not allowed here",
        "error: too few arguments to function call",
        "error: called object type 'int'",
        "error: no member named 'x' in 'T'",
        "error: expected ';' after enum",
        "warning: unannotated fall-through",
        "warning: ISO C forbids nested functions",
        "warning: something new",
    };
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    for (int round = 0; round < 500; round++) {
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
        g_autoptr(GBytes) module = *message == 'e' ? NULL : g_bytes_new(NULL, 0);
        ToolchainOutcome outcome = {module, false, round % 2 ? COMPILER_CLANG : COMPILER_GCC, said,
                                    (char *[]){NULL}};
        g_autoptr(Problem) problem = compile_error_explain("game.c", &outcome, FILE_FIRST, &slip);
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
        cmocka_unit_test(both_compilers_give_every_kind),
        cmocka_unit_test(one_mistake_is_one_diagnostic_in_either_compilers_words),
        cmocka_unit_test(any_jumble_gets_a_message_on_one_of_its_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
