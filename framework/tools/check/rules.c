// pulka/check_rules.h. The engine cannot crash or run for ever, so it runs here, in the check's own
// process. The moves are also noted as key presses, for the recording of a failure.

#include "tools/check/trial.h"
#include "units/puzzle/rules/board_text.h"
#include "units/puzzle/rules/solve.h"
#include "units/puzzle/screen/moves.h"
#include "units/puzzle/screen/unit.h"

#include <pulka/check_rules.h>
#include <string.h>

// The entries of UseBoard's legend, such as "@=Crate+Target".
static char **entries;

static const char *entry_for(char letter)
{
    for (char **entry = entries; *entry; entry++)
        if (**entry == letter) return *entry + 2;
    if (letter != '.') trial_misuse("the legend has no '%c'.", letter);
    return "-";
}

static void open_at(int index, const char *board)
{
    Restart();
    moves_open_at(trial_start(), index, board);
    trial_note_frames(MOVES_SECONDS);
}

void UseBoard(String rows, String legend)
{
    g_strfreev(entries);
    entries = g_strsplit(legend, " ", 0);
    for (char **entry = entries; *entry; entry++) {
        if (strlen(*entry) < 3 || (*entry)[1] != '=')
            trial_misuse("a legend reads \"P=Player @=Crate+Target\", not \"%s\".", legend);
        g_auto(GStrv) names = g_strsplit(*entry + 2, "+", 0);
        for (char **name = names; *name; name++)
            if (!PuzzleKnows(*name)) Fail("The game has nothing called ", *name, " yet.");
    }
    g_autoptr(GString) text = g_string_new("");
    for (const char *c = rows; *c; c++)
        if (*c != '/')
            g_string_append_printf(text, "%s%c", entry_for(*c), c[1] && c[1] != '/' ? ' ' : '\n');
    PuzzleLevel level;
    if (!board_level_from_text(puzzle_unit.game, text->str, &level))
        trial_misuse("the board \"%s\" is not a rectangle.", rows);
    open_at(puzzle_level_index(puzzle_unit.game, 1), text->str);
    puzzle_unit_start(&level);
    board_level_free(&level);
}

void UseLevel(Integer number)
{
    Require(number <= LevelCount(), "The game has no level ", number, " yet.");
    open_at(puzzle_level_index(puzzle_unit.game, number), "");
    StartLevel(number);
}

void Moves(String letters)
{
    static const char known[] = PUZZLE_MOVE_LETTERS;
    for (const char *c = letters; *c; c++) {
        if (!strchr(known, *c)) trial_misuse("'%c' is not one of the moves %s.", *c, known);
        TMove move = (TMove)(strchr(known, *c) - known);
        if (move != MoveTick) Tap(moves_key((PuzzleMove)move));
        trial_note_frames(MOVES_SECONDS);
        MakeMove(move);
        int endless = puzzle_unit.play.outcome.endless_line;
        if (endless) Fail("On line ", endless, ", " PUZZLE_ENDLESS);
    }
}

// Whether the entry names just those of the legend's things that the cell has.
static bool describes(const char *entry, int column, int row)
{
    g_auto(GStrv) own = g_strsplit(entry, "+", 0);
    for (char **other = entries; *other; other++) {
        g_auto(GStrv) names = g_strsplit(*other + 2, "+", 0);
        for (char **name = names; *name; name++)
            if (CellHas(column, row, *name) != g_strv_contains((const char *const *)own, *name))
                return false;
    }
    return true;
}

String BoardText(void)
{
    if (entries == NULL) trial_misuse("BoardText needs the legend of a UseBoard.");
    GString *text = g_string_new("");
    for (int row = 0; row < BoardRows(); row++) {
        if (row > 0) g_string_append_c(text, '/');
        for (int column = 0; column < BoardColumns(); column++) {
            char **entry = entries;
            while (*entry && !describes(*entry + 2, column, row)) entry++;
            g_string_append_c(text, *entry ? **entry : describes("-", column, row) ? '.' : '?');
        }
    }
    return trial_keep(g_string_free(text, false));
}

Boolean BoardIs(String rows)
{
    return strcmp(BoardText(), rows) == 0;
}

Integer CountCells(String name)
{
    Integer count = 0;
    for (int cell = 0; PuzzleKnows(name) && cell < BoardColumns() * BoardRows(); cell++)
        count += CellHas(cell / BoardRows(), cell % BoardRows(), name);
    return count;
}

Boolean MadeSound(void)
{
    return puzzle_unit.sounded;
}

TSolution Solve(Integer level, Integer mostBoards)
{
    UseLevel(level);
    const PuzzleGame *game = puzzle_unit.game;
    PuzzleSolver solver;
    solver_open(&solver, game, &game->levels[puzzle_level_index(game, level)], "1", 1 << 30);
    while (solver.state == SOLVE_GOING && solver.boards < (size_t)mostBoards &&
           !solver.endless_line)
        solver_work(&solver, 1);
    if (solver.endless_line) Fail("On line ", solver.endless_line, ", " PUZZLE_ENDLESS);
    bool won = solver.state == SOLVE_SOLVED;
    TSolution solution = {won, !won && solver.state != SOLVE_IMPOSSIBLE, won ? solver.depth : 0,
                          (Integer)solver.boards, g_intern_string(won ? solver.moves : "")};
    solver_close(&solver);
    return solution;
}
