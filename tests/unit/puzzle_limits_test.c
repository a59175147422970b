// Games that are too large or never end, and the solver.

#include "puzzle_games.h"
#include "units/puzzle/rules/solve.h"

// Each # in the piece becomes its number. The text lasts as long as the program.
static const char *repeated(const char *piece, int count)
{
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < count; i++)
        for (const char *c = piece; *c; c++)
            *c == '#' ? g_string_append_printf(text, "%d", i) : (void)g_string_append_c(text, *c);
    return g_intern_string(text->str);
}

// Puts the text in ahead of a piece of a plain game.
static void assert_refused(const char *ahead_of, const char *text, const char *cause)
{
    g_autofree char *plain = game_source((Parts){.rules = "[ Ball ] -> [ ]", .levels = "P.P"});
    g_autoptr(GString) source = g_string_new(plain);
    g_string_insert(source, strstr(plain, ahead_of) - plain, text);
    PuzzleError error;
    assert_null(puzzle_compile(source->str, source->len, &error));
    assert_contains(error.cause, cause);
    assert_true(error.line > 0 || source->len > PUZZLE_MOST_BYTES);
}

UNIT_TEST(each_limit_is_named)
{
    assert_refused("RULES", repeated(repeated("\n", 1024), 4096), "at most 4 MB");
    assert_refused("RULES", repeated("Wall ", 4000), "at most 16384 letters");
    assert_refused("LEGEND", repeated("o#\nred\n", 1024), "at most 1024 objects");
    assert_refused("SOUNDS", repeated("n# = Wall\n", 8192), "at most 8192 names");
    assert_refused("RULES", repeated("Wall\n", 512), "at most 512 layers");
    assert_refused("[ Ball ]", repeated("[ Wall ]", 32), "at most 32 brackets");
    assert_refused("Ball ]", repeated("|", 256), "256 cells");
    assert_refused("[ Ball ]", repeated("rigid " PUSH, 31), "at most 30 groups");
    assert_refused("P.P", repeated(".", 253), "at most 255 cells wide");
    assert_refused("P.P", repeated("...\n", 255), "at most 255 cells high");
    g_autofree char *open = g_strdup_printf("[ %s ] -> win\n", repeated("moving Wall |", 8));
    assert_refused("[ Ball ]", open, "over 200000 plain ones");
    g_autofree char *heavy = g_strdup_printf("right [ %s %s ] -> win\n",
                                             repeated("moving Wall |", 7), repeated("|", 240));
    assert_refused("[ Ball ]", heavy, "over 256 MB");
}

static PuzzleReplay replayed(Parts parts, const char *moves)
{
    PuzzleGame *game = game_of(parts);
    PuzzlePlay play;
    play_open(&play, game, "1");
    PuzzleReplay replay = replay_begin(&play, 0);
    replay_moves(&play, &replay, moves);
    play_close(&play);
    puzzle_free(game);
    return replay;
}

static const char *crates(int side)
{
    g_autofree char *row = g_strconcat(repeated("C", side), "/", NULL);
    return repeated(row, side);
}

#define SWAP "[ Crate | Ball ] -> [ Ball | Crate ]"

UNIT_TEST(an_endless_rule_is_stopped_and_named)
{
    const Parts games[] = {
        {.rules = SWAP, .levels = "CB"},
        {.rules = "startloop\n[ Crate ] -> [ Ball ]\n[ Ball ] -> [ Crate ]\nendloop",
         .levels = "C"},
        {.rules = "random " SWAP " again", .levels = "CB"},
        {.rules = "[ Crate ] [ Crate ] [ Crate ] -> [ Crate ] [ Crate ] [ Crate ]",
         .levels = crates(255)},
        {.rules = "random [ Crate | ... | Crate | ... | Crate ] -> win", .levels = crates(100)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        PuzzleReplay replay = replayed(games[i], "T");
        assert_int_equal(replay.endless_line, RULE_LINE + (i == 1));
        assert_int_equal(replay.abandoned, i == 2);
    }
}

UNIT_TEST(levels_that_win_or_restart_by_themselves_come_to_an_end)
{
    Parts parts = {"[ Ball ] -> win\n[ Crate ] -> [ Ball ] again", "C//C//C", NULL,
                   "run_rules_on_level_start"};
    assert_int_equal(replayed(parts, "TT").wins, 3);
    parts.rules = "[ Crate ] -> [ Ball ] restart again";
    assert_int_equal(replayed(parts, "T!").wins, 0);
}

// ---- The solver ----

#define WIN "All Target on Crate"

// Tries so many boards at most. The moves last as long as the program.
static PuzzleSolver solved(Parts parts, size_t boards, size_t bytes)
{
    PuzzleGame *game = game_of(parts);
    PuzzleSolver solver;
    solver_open(&solver, game, game->levels, "1", bytes);
    solver_work(&solver, boards);
    PuzzleSolver result = solver;
    result.moves = (char *)g_intern_string(solver.moves);
    solver_close(&solver);
    puzzle_free(game);
    return result;
}

UNIT_TEST(a_solution_wins_and_nothing_shorter_does)
{
    Parts parts = {PUSH, "O../.C./P..", WIN, NULL};
    PuzzleSolver solver = solved(parts, SIZE_MAX, 1 << 20);
    assert_int_equal(solver.state, SOLVE_SOLVED);
    assert_int_equal(replayed(parts, solver.moves).wins, 1);
    assert_int_equal(strlen(solver.moves), 5);
    for (int all = 0; all < 256; all++) {
        char moves[5] = "";
        for (int i = 0; i < 4; i++) moves[i] = PUZZLE_MOVE_LETTERS[all >> 2 * i & 3];
        assert_int_equal(replayed(parts, moves).wins, 0);
    }
}

UNIT_TEST(a_level_is_impossible_once_every_board_is_seen)
{
    PuzzleSolver solver = solved((Parts){PUSH, "C../.P./..O", WIN, NULL}, SIZE_MAX, 1 << 20);
    assert_int_equal(solver.state, SOLVE_IMPOSSIBLE);
    assert_int_equal(solver.boards, 8);
}

UNIT_TEST(the_solver_keeps_to_its_memory_and_its_share_of_work)
{
    Parts parts = {PUSH, "P......./.C.C.C../......../.C.C..../........", "No Crate", NULL};
    PuzzleSolver solver = solved(parts, SIZE_MAX, 200000);
    assert_int_equal(solver.state, SOLVE_OUT_OF_MEMORY);
    assert_in_range(solver.bytes, 100000, 200000);
    solver = solved(parts, 10, 200000);
    assert_int_equal(solver.state, SOLVE_GOING);
    assert_in_range(solver.boards, 10, 41);
}

UNIT_TEST(the_solver_acts_waits_and_names_an_endless_rule)
{
    Parts parts = {"[ action Player Target ] -> win", "PO", NULL, NULL};
    assert_string_equal(solved(parts, 100, 1 << 20).moves, "RX");
    parts.prelude = "noaction";
    assert_int_equal(solved(parts, 100, 1 << 20).state, SOLVE_IMPOSSIBLE);
    parts = (Parts){"[ stationary Player ] -> win", "P", NULL, "realtime_interval 1"};
    assert_string_equal(solved(parts, 100, 1 << 20).moves, "T");
    parts = (Parts){"[ Crate ] -> [ Ball ]\n+ [ Ball ] -> [ Crate ]", "PC", NULL, NULL};
    assert_int_equal(solved(parts, 100, 1 << 20).endless_line, RULE_LINE + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_named),
        cmocka_unit_test(an_endless_rule_is_stopped_and_named),
        cmocka_unit_test(levels_that_win_or_restart_by_themselves_come_to_an_end),
        cmocka_unit_test(a_solution_wins_and_nothing_shorter_does),
        cmocka_unit_test(a_level_is_impossible_once_every_board_is_seen),
        cmocka_unit_test(the_solver_keeps_to_its_memory_and_its_share_of_work),
        cmocka_unit_test(the_solver_acts_waits_and_names_an_endless_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
