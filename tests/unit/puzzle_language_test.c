// PuzzleScript, a feature at a time, and its mistakes.

#include "puzzle_games.h"

// In the letters of the levels, with a / between rows. To be freed.
static char *picture(const Board *board)
{
    static const char *const letters[] = {"P", "@", "C", "B", "#", "O", "."};
    GString *text = g_string_new("");
    for (int y = 0; y < board->height; y++) {
        if (y > 0) g_string_append_c(text, '/');
        for (int x = 0; x < board->width; x++) {
            const char *const *letter = letters;
            while (!board_cell_is(board, x * board->height + y, puzzle_name(board->game, *letter)))
                letter++;
            g_string_append(text, *letter);
        }
    }
    return g_string_free(text, false);
}

// Gives the board at the end, and the number of wins if there are any. To be freed.
static char *after(Parts parts, const char *moves, const char *seed)
{
    PuzzleGame *game = game_of(parts);
    PuzzlePlay play;
    play_open(&play, game, seed);
    PuzzleReplay replay = replay_begin(&play, 0);
    replay_moves(&play, &replay, moves);
    assert_int_equal(replay.endless_line, 0);
    g_autofree char *board = picture(&play.board);
    play_close(&play);
    puzzle_free(game);
    return replay.wins ? g_strdup_printf("%s won %d", board, replay.wins) : g_strdup(board);
}

#define FALL "down [ Ball | no Thing no Wall ] -> [ | Ball ]"
#define ROLL "right [ stationary Ball | no Wall ] -> [ > Ball | ] again"
#define CHAIN "[ > Crate | Crate ] -> [ > Crate | > Crate ]\n"
#define STEP "[ > Crate | Ball ] -> [ > Crate | > Ball ]\n"
#define TOW "[ moving Player | Crate ] -> [ moving Player | moving Crate ]"

static const struct {
    const char *moves, *board;
    Parts parts;
} plays[] = {
    {"RRR", "..PC", {.rules = PUSH, "PC.."}},
    {"R", "PCC.", {.rules = PUSH, "PCC."}},
    {"R", ".PCC", {.rules = PUSH CHAIN, "PCC."}},
    {"U", "C/P/.", {.rules = PUSH, "./C/P"}},
    {"R", ".CP", {.rules = "[ < Player | Crate ] -> [ < Player | < Crate ]", "CP."}},
    {"RD", ".P./.C./...", {.rules = "horizontal " PUSH, "P../.C./..."}},
    {"R", ".P/.C", {.rules = "[ ^ Player | Crate ] -> [ ^ Player | ^ Crate ]", "P./C."}},
    {"R", ".P/.C", {.rules = TOW, "P./C."}},
    {"R", ".P/C#", {.rules = TOW, "P./C#"}},
    {"R",
     "PC./.C#",
     {.rules = "rigid " PUSH "+ rigid [ moving Crate | Crate ] -> [ moving Crate | moving Crate ]",
      "PC./.C#"}},
    {"R",
     ".PC/.C#",
     {.rules = PUSH "+ [ moving Crate | Crate ] -> [ moving Crate | moving Crate ]", "PC./.C#"}},
    {"R",
     ".P..C",
     {.rules = "[ > Player | ... | Crate ] -> [ > Player | ... | > Crate ]", "P..C."}},
    {"X", "C.P", {.rules = "[ action Player ] [ Crate ] -> [ Crate ] [ Player ]", "P.C"}},
    {"X", "BP.", {.rules = "[ action Player | Thing ] -> [ Thing | Player ]", "PB."}},
    {"X", "P.", {.rules = "[ action Player | Crate Target ] -> [ Player | ]", "P@"}},
    {"X",
     "POO",
     {.rules = "[ action Player ] [ Thing no Target ] -> [ action Player ] [ Target ]", "PCB"}},
    {"R", ".P..", {.rules = PUSH "late [ Crate | Crate ] -> [ | ]", "PC.C"}},
    {"T", "P./../.B", {.rules = FALL, "PB/../.."}},
    {"", "P./.B", {.rules = FALL, "PB/..", NULL, "run_rules_on_level_start"}},
    {"T", "P..B#", {.rules = ROLL, "PB..#"}},
    {"XZ", "PB..#", {.rules = ROLL, "PB..#"}},
    {"R", "PCB.", {.rules = STEP PUSH, "PCB."}},
    {"R", ".PCB", {.rules = STEP "+ " PUSH, "PCB."}},
    {"R", ".PCB", {.rules = "startloop\n" STEP PUSH "endloop", "PCB."}},
    {"RR", ".PO", {.rules = "[ > Player | Target ] -> cancel", "P.O"}},
    {"RR", "P.O", {.rules = "late [ Player Target ] -> restart", "P.O"}},
    {"RR!", ".P.", {.rules = "late [ Player Target ] -> checkpoint", "PO."}},
    {"RR!Z", "..P", {.rules = "", "P.."}},
    {"RZ", ".P", {.rules = "", "P.", NULL, "noundo"}},
    {"R!", ".P", {.rules = "", "P.", NULL, "norestart"}},
    {"L", "PC", {.rules = "[ Crate ] -> [ Ball ]", "PC", NULL, "require_player_movement"}},
    {"R", ".P@ won 1", {.rules = PUSH, "PCO", "All Target on Crate"}},
    {"R", ".P@O", {.rules = PUSH, "PCOO", "All Target on Crate"}},
    {"R", ".P@O won 1", {.rules = PUSH, "PCOO", "Some Target on Crate"}},
    {"R", ".P@B", {.rules = PUSH, "PCOB", "Some Target on Crate\nNo Ball"}},
    {"XR", ".P# won 1", {.rules = "[ action Player ] -> win", "P//P.#"}},
    {"XX", "P won 1", {.rules = "[ action Player ] -> win", "P//message Well done//P#"}},
    {"", "P../###/...", {.rules = "", "P../#/....#"}},
};

UNIT_TEST(each_feature_leaves_the_board_that_it_should)
{
    for (size_t i = 0; i < G_N_ELEMENTS(plays); i++) {
        g_autofree char *board = after(plays[i].parts, plays[i].moves, "1");
        if (strcmp(board, plays[i].board) != 0)
            fail_msg("%s\ngives %s, not %s", plays[i].parts.rules, board, plays[i].board);
    }
}

UNIT_TEST(chance_follows_the_seed_and_reaches_every_choice)
{
    Parts parts = {.rules = "random [ Target ] -> [ random Thing ]", .levels = "POO"};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char seed[] = "A"; *seed <= 'z'; ++*seed) {
        g_autofree char *twin = after(parts, "T", seed);
        char *board = after(parts, "T", seed);
        assert_string_equal(board, twin);
        g_hash_table_add(seen, board);
    }
    assert_int_equal(g_hash_table_size(seen), 4);
    assert_true(g_hash_table_contains(seen, "PCO") && g_hash_table_contains(seen, "POB"));
}

UNIT_TEST(a_turn_tells_its_sounds_and_message)
{
    PuzzleGame *game = game_of(
        (Parts){.rules = PUSH "[ action Player ] -> sfx0 message Привет (Hi)", .levels = "CPC."});
    static const struct {
        PuzzleMove move;
        uint32_t seed;
    } heard[] = {{MOVE_LEFT, 33}, {MOVE_RIGHT, 22}, {MOVE_UNDO, 66}, {MOVE_ACTION, 11}};
    PuzzlePlay play;
    play_open(&play, game, "1");
    play_start(&play, game->levels);
    for (size_t i = 0; i < G_N_ELEMENTS(heard); i++) {
        play_move(&play, heard[i].move);
        assert_int_equal(play.outcome.sound_count, 1);
        assert_int_equal(play.outcome.sounds[0]->seed, heard[i].seed);
    }
    assert_string_equal(play.outcome.message, "Привет (Hi)");
    play_close(&play);
    puzzle_free(game);
}

UNIT_TEST(the_prelude_and_the_pictures_are_kept)
{
    PuzzleGame *game = game_of((Parts){
        "", "P", NULL, "Title Ящики Two\nbackground_color #123\nzoomscreen 7x5\nagain_interval 2"});
    assert_string_equal(game->prelude.title, "Ящики Two");
    assert_int_equal(game->prelude.background_color, 0x112233);
    assert_true(game->prelude.zoomscreen[1] == 5 && game->prelude.again_interval == 2);
    const PuzzleObject *player = &game->objects[game->player->objects[0]];
    assert_int_equal(player->pixels[0][0], PUZZLE_TRANSPARENT);
    assert_int_equal(player->pixels[1][2], 0xFF8800);
    assert_int_equal(game->warning_count, 0);
    puzzle_free(game);
}

UNIT_TEST(an_object_in_two_layers_belongs_to_the_later_alone)
{
    g_autofree char *plain = game_source((Parts){.rules = "", .levels = "PB"});
    g_autoptr(GString) source = g_string_new(plain);
    g_string_replace(source, "Wall, Thing\n", "Wall, Thing\nBall\n", 1);
    PuzzleError error;
    PuzzleGame *game = puzzle_compile(source->str, source->len, &error);
    PuzzlePlay play;
    play_open(&play, game, "1");
    play_start(&play, game->levels);
    play_move(&play, MOVE_RIGHT);
    assert_true(board_cell_is(&play.board, 1, game->player));
    assert_true(board_cell_is(&play.board, 1, puzzle_name(game, "Ball")));
    play_close(&play);
    puzzle_free(game);
}

UNIT_TEST(a_mistake_names_its_line_and_cause)
{
    static const char *const mistakes[][2] = {
        {"[ Plaier ] -> [ ]", "Did you mean \"player\"?"},
        {"[ Player ] [ Crate ]", "a rule has an arrow"},
        {"[ Player | Crate ] -> [ Player ]", "as many cells"},
        {"[ Player ] -> [ Thing ]", "does not show which one"},
        {"[ Player Crate ] -> [ ]", "can never match"},
        {"late [ > Player ] -> [ ]", "after all movement"},
        {"[ ... | Player ] -> [ ... | ]", "cannot start or end"},
        {"startloop", "no endloop"},
        {"[ \xC0\xE1 ] -> [ ]", "UTF-8"},
        {"[ aжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжж ] -> [ ]", "ж\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autofree char *source = game_source((Parts){.rules = mistakes[i][0], .levels = "P"});
        PuzzleError error;
        assert_null(puzzle_compile(source, strlen(source), &error));
        assert_contains(error.cause, mistakes[i][1]);
        assert_int_equal(error.line, RULE_LINE);
    }
}

UNIT_TEST(what_the_language_lets_pass_is_warned_of)
{
    PuzzleGame *game = game_of(
        (Parts){.rules = "[ Player ] [ Crate ] -> [ Player ]\n[ Ball ] -> [ ] Wall\n[ Ball ] -> ]",
                .levels = "P..)/#/(never closed//P"});
    static const int lines[] = {0, 1, 2, 7, 8};
    assert_int_equal(game->warning_count, G_N_ELEMENTS(lines));
    for (int i = 0; i < game->warning_count; i++)
        assert_int_equal(game->warnings[i].line, RULE_LINE + lines[i]);
    puzzle_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_feature_leaves_the_board_that_it_should),
        cmocka_unit_test(chance_follows_the_seed_and_reaches_every_choice),
        cmocka_unit_test(a_turn_tells_its_sounds_and_message),
        cmocka_unit_test(the_prelude_and_the_pictures_are_kept),
        cmocka_unit_test(an_object_in_two_layers_belongs_to_the_later_alone),
        cmocka_unit_test(a_mistake_names_its_line_and_cause),
        cmocka_unit_test(what_the_language_lets_pass_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
