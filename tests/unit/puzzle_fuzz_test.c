// Damaged games are refused or played, and never upset the sanitizers. For a longer run, and more
// games to start from: puzzle_fuzz_test SEED ROUNDS [FILE...]

#include "puzzle_games.h"

static GRand *chance;
static GPtrArray *originals;
static long rounds = 3000;

static int below(size_t count)
{
    return g_rand_int_range(chance, 0, (int)count);
}

static void damage(GString *text)
{
    static const char *const pieces[] = {"[",           "]",
                                         "|",           "->",
                                         "...",         "| ... |",
                                         "(",           ")",
                                         "\n",          "\n+ ",
                                         "\r",          "=",
                                         "no ",         "> ",
                                         "moving ",     "random ",
                                         "randomdir ",  "late ",
                                         "rigid ",      "action ",
                                         "parallel ",   "Player ",
                                         "Thing ",      "Anything ",
                                         "@ ",          " and ",
                                         " or ",        " again",
                                         " restart",    " cancel",
                                         " checkpoint", " win",
                                         " message ",   "[ ]",
                                         "\xD0",        "Ж",
                                         "İ",           "\nstartloop\n",
                                         "\nendloop\n", "9",
                                         "\nLEVELS\n",  "#"};
    const char *rules = strstr(text->str, "\nRULES");
    size_t first = rules && below(3) ? (size_t)(rules - text->str) : 0;
    size_t at = first + (size_t)below(text->len - first + 1), from = (size_t)below(text->len + 1);
    if (below(2)) at += strcspn(text->str + at, " \n");
    size_t length = (size_t)below(below(4) ? 4 : 60) + 1;
    int kind = below(8);
    if (kind < 4)
        g_string_insert(text, (gssize)at, pieces[below(G_N_ELEMENTS(pieces))]);
    else if (kind < 6)
        g_string_erase(text, (gssize)at, (gssize)MIN(length, text->len - at));
    else if (kind == 6)
        g_string_insert_len(text, (gssize)at, text->str + from,
                            (gssize)MIN(length, text->len - from));
    else
        g_string_insert_c(text, (gssize)at, (char)below(256));
}

// The board's two views of its facts must agree.
static void assert_sound(const Board *board)
{
    for (int fact = 0; fact < board->game->fact_count; fact++) {
        int count = 0, differences = 0;
        for (int cell = 0; cell < board->cell_count; cell++) {
            bool has = facts_have(board_cell(board, cell), fact);
            count += has;
            differences += has != facts_have(board_plane(board, fact), cell);
        }
        assert_int_equal(differences, 0);
        assert_int_equal(board->counts[fact], count);
        assert_int_equal(facts_have(board->present, fact), count > 0);
    }
}

static void play_a_little(const PuzzleGame *game)
{
    int level = puzzle_level_index(game, 1 + below((size_t)puzzle_level_count(game)));
    PuzzlePlay play;
    play_open(&play, game, "1");
    play_start(&play, &game->levels[level]);
    for (int i = 0; i < 8 && !play.outcome.endless_line; i++)
        play_move(&play, (PuzzleMove)below(MOVE_RESTART + 1));
    assert_sound(&play.board);
    play_close(&play);
}

UNIT_TEST(a_damaged_game_is_refused_with_a_cause_or_plays)
{
    long played = 0;
    for (long round = 0; round < rounds; round++) {
        g_autoptr(GString) text = g_string_new(originals->pdata[below(originals->len)]);
        for (int i = below(3); i >= 0; i--) damage(text);
        g_autofree char *exact = g_memdup2(text->str, text->len); // with no 0 to stop an overrun
        PuzzleError error;
        PuzzleGame *game = puzzle_compile(exact, text->len, &error);
        if (game) play_a_little(game), played++;
        if (!game) assert_true(*error.cause && g_utf8_validate(error.cause, -1, NULL));
        puzzle_free(game);
    }
    assert_in_range(played, rounds / 20, rounds - rounds / 20);
}

int main(int word_count, char **words)
{
    static const Parts games[] = {
        {PUSH "late [ Crate | Crate | Crate ] -> [ | | ] sfx0 message Три (3)",
         "#####/#PCO#/#.CC#//message Next/P@B", "All Target on Crate", "title Ящики"},
        {"startloop\nrigid [ moving Player | Thing ] -> [ moving Player | moving Thing ]\n"
         "+ [ > Anything | ... | no Wall | ... | Ball ] -> [ Anything | ... | | ... | ] again\n"
         "endloop\nrandom [ Target no Thing ] [ Player ] -> [ random Thing ] [ randomdir Player ]\n"
         "[ action Player ] -> checkpoint\nlate [ Player Target ] -> restart",
         "PCB.O/.@..B/O", "No Ball", "run_rules_on_level_start"}};
    chance = g_rand_new_with_seed(word_count > 1 ? (guint32)strtoul(words[1], NULL, 10) : 1);
    if (word_count > 2) rounds = strtol(words[2], NULL, 10);
    originals = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++)
        g_ptr_array_add(originals, game_source(games[i]));
    for (int i = 3; i < word_count; i++) {
        char *text;
        if (g_file_get_contents(words[i], &text, NULL, NULL)) g_ptr_array_add(originals, text);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_game_is_refused_with_a_cause_or_plays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
