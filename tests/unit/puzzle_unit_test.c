// pulka/puzzle.h: a game of rules inside a C program.

#include "engine/api/core.h"
#include "mistake.h"
#include "puzzle_games.h"
#include "scratch.h"

#include <pulka/puzzle.h>

static void draw_a_crate(Real dt)
{
    (void)dt;
    DrawPuzzleCell(100, 200, 50, 1, 0);
    DrawPuzzleCell(0, 0, 50, -1, 0);
}

static void load(const char *file, const char *rules)
{
    g_autofree char *source =
        game_source((Parts){rules, "PCO/...//message Next//P#", "Some @", NULL});
    scratch_text(file, source);
    g_clear_pointer(&source, g_free); // a mistake does not come back here
    LoadPuzzle(file);
}

UNIT_TEST(nothing_works_before_a_game_is_loaded)
{
    ASSERT_MISTAKE(MakeMove(MoveUp), "MakeMove needs a game");
}

UNIT_TEST(moves_change_the_board_win_and_are_undone)
{
    load("push.txt", PUSH "[ action Player ] -> message Hello");
    assert_true(LevelCount() == 2 && BoardColumns() == 3 && BoardRows() == 2);
    assert_false(MakeMove(MoveLeft) || MakeMove(MoveAction) || LevelIsWon());
    assert_string_equal(PuzzleMessage(), "Hello");
    assert_true(MakeMove(MoveRight) && LevelIsWon());
    assert_string_equal(PuzzleMessage(), "");
    assert_true(CellHas(2, 0, "CRATE") && CellHas(2, 0, "Thing") && CellHas(2, 0, "@"));
    assert_false(CellHas(1, 0, "Crate") || CellHas(3, 0, "Background"));
    assert_true(MakeMove(MoveUndo) && !LevelIsWon() && CellHas(1, 0, "Crate"));
    StartLevel(2);
    assert_true(CellHas(1, 0, "Wall") && PuzzleKnows("ball") && !PuzzleKnows("Dragon"));
}

UNIT_TEST(a_cell_is_drawn_where_it_is_told)
{
    load("draw.txt", "");
    FrameInput input = frame_first_input();
    core_frame(&input);
    assert_int_equal(core_output()->draws.count, 5);
    assert_true(core_output()->draws.items[4].x == 100 && core_output()->draws.items[4].y == 240);
}

UNIT_TEST(mistakes_name_the_file_and_the_cause)
{
    ASSERT_MISTAKE(load("bad.txt", "[ Dragon ] -> [ ]"), "bad.txt:40: there is nothing called");
    load("spin.txt", "random [ Crate | Player ] -> [ Player | Crate ] again");
    ASSERT_MISTAKE(StartLevel(3), "its levels go from 1 to 2");
    ASSERT_MISTAKE(CellHas(0, 0, "Crete"), "Did you mean \"crate\"?");
    ASSERT_MISTAKE(MakeMove((TMove)99), "was given 99");
    ASSERT_MISTAKE(MakeMove(MoveTick), "spin.txt:40: this rule would go on for ever");
}

int main(void)
{
    static const char *const folders[] = {".", NULL};
    scratch_enter();
    core_start((CoreLesson){.draw = draw_a_crate, .fail = note_mistake, .folders = folders},
               &(FrameStart){0});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_works_before_a_game_is_loaded),
        cmocka_unit_test(moves_change_the_board_win_and_are_undone),
        cmocka_unit_test(a_cell_is_drawn_where_it_is_told),
        cmocka_unit_test(mistakes_name_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
