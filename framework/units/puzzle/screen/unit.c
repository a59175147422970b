#include "units/puzzle/screen/unit.h"

#include "engine/api/core.h"
#include "engine/assets/spelling.h"

#include <pulka/puzzle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(+MoveRestart == +MOVE_RESTART, "a TMove is a PuzzleMove");

PuzzleUnit puzzle_unit;

static const PuzzleGame *loaded(const char *procedure)
{
    if (puzzle_unit.game == NULL)
        core_fail("%s needs a game. In Setup, call LoadPuzzle(\"game.txt\") first.", procedure);
    return puzzle_unit.game;
}

static void take_outcome(void)
{
    const PuzzleOutcome *outcome = &puzzle_unit.play.outcome;
    puzzle_unit.won |= outcome->won;
    puzzle_unit.sounded |= outcome->sound_count > 0;
    if (outcome->message) puzzle_unit.message = outcome->message;
}

// Gives whether the board has changed.
static bool finish_turn(void)
{
    PuzzlePlay *play = &puzzle_unit.play;
    bool changed = play->outcome.changed;
    puzzle_unit.message = "";
    puzzle_unit.sounded = false;
    take_outcome();
    for (long spent = 0; play_again(play, &spent);) take_outcome();
    if (play->outcome.again && !play->outcome.won)
        core_fail("%s:%d: " PUZZLE_ENDLESS, puzzle_unit.place, play->outcome.again_line);
    return changed;
}

void puzzle_unit_start(const PuzzleLevel *level)
{
    play_start(&puzzle_unit.play, level);
    puzzle_unit.won = false;
    finish_turn();
}

void puzzle_unit_load(const char *file)
{
    play_close(&puzzle_unit.play);
    puzzle_free(puzzle_unit.game);
    free(puzzle_unit.source);
    puzzle_unit = (PuzzleUnit){.message = ""};
    puzzle_unit.source = core_file_text(file, &puzzle_unit.place);
    PuzzleError error;
    puzzle_unit.game = puzzle_compile(puzzle_unit.source, strlen(puzzle_unit.source), &error);
    if (puzzle_unit.game == NULL)
        core_fail("%s:%d: %s", puzzle_unit.place, Max(error.line, 1), error.cause);
    char seed[24];
    snprintf(seed, sizeof seed, "%llu", (unsigned long long)core_seed());
    play_open(&puzzle_unit.play, puzzle_unit.game, seed);
}

void LoadPuzzle(String file)
{
    puzzle_unit_load(file);
    StartLevel(1);
}

Integer LevelCount(void)
{
    return puzzle_level_count(loaded(__func__));
}

void StartLevel(Integer number)
{
    int index = puzzle_level_index(loaded(__func__), Max(number, 0));
    if (index < 0)
        core_fail("%s has no level %d: its levels go from 1 to %d.", puzzle_unit.place, number,
                  LevelCount());
    puzzle_unit_start(&puzzle_unit.game->levels[index]);
}

Boolean MakeMove(TMove move)
{
    loaded(__func__);
    if (move < MoveUp || move > MoveRestart)
        core_fail("MakeMove needs a move such as MoveLeft, and was given %d.", (int)move);
    play_move(&puzzle_unit.play, (PuzzleMove)move);
    if (move >= MoveUndo && puzzle_unit.play.outcome.changed) puzzle_unit.won = false;
    return finish_turn();
}

Boolean LevelIsWon(void)
{
    loaded(__func__);
    return puzzle_unit.won;
}

String PuzzleMessage(void)
{
    loaded(__func__);
    return puzzle_unit.message;
}

Integer BoardColumns(void)
{
    loaded(__func__);
    return puzzle_unit.play.board.width;
}

Integer BoardRows(void)
{
    loaded(__func__);
    return puzzle_unit.play.board.height;
}

Boolean PuzzleKnows(String name)
{
    return puzzle_name(loaded(__func__), name ? name : "") != NULL;
}

static bool is_on_board(int column, int row)
{
    return column >= 0 && column < BoardColumns() && row >= 0 && row < BoardRows();
}

Boolean CellHas(Integer column, Integer row, String name)
{
    const PuzzleGame *game = loaded(__func__);
    Spelling spelling = {.wanted = name ? name : ""};
    const PuzzleName *found = puzzle_name(game, spelling.wanted);
    if (found)
        return is_on_board(column, row) &&
               board_cell_is(&puzzle_unit.play.board, column * BoardRows() + row, found);
    for (int i = 0; i < game->name_count; i++) spelling_consider(&spelling, game->names[i]->text);
    if (*spelling.best)
        core_fail("%s has nothing called \"%s\". Did you mean \"%s\"?", puzzle_unit.place,
                  spelling.wanted, spelling.best);
    core_fail("%s has nothing called \"%s\".", puzzle_unit.place, spelling.wanted);
}

// The objects are laid over one another first, so that no pixel is drawn twice.
void puzzle_unit_draw(const Facts *facts, double x, double y, double size)
{
    const PuzzleGame *game = puzzle_unit.game;
    uint32_t pixels[25];
    for (int i = 0; i < 25; i++) pixels[i] = PUZZLE_TRANSPARENT;
    for (int w = 0; w < game->words; w++) {
        EACH_BIT (bit, facts[w] & game->object_facts[w]) {
            const PuzzleObject *object = &game->objects[w * 64 + (int)bit];
            for (int i = 0; i < 25; i++)
                if (object->pixels[i / 5][i % 5] != PUZZLE_TRANSPARENT)
                    pixels[i] = object->pixels[i / 5][i % 5];
        }
    }
    for (int i = 0, run; i < 25; i += run) {
        for (run = 1; (i + run) % 5 != 0 && pixels[i + run] == pixels[i];) run++;
        if (pixels[i] != PUZZLE_TRANSPARENT)
            DrawRectangle(x + i % 5 * size / 5, y + i / 5 * size / 5, run * size / 5, size / 5,
                          pixels[i]);
    }
}

void DrawPuzzleCell(Real x, Real y, Real size, Integer column, Integer row)
{
    loaded(__func__);
    CORE_NUMBER(x), CORE_NUMBER(y), CORE_NUMBER(size);
    if (is_on_board(column, row))
        puzzle_unit_draw(board_cell(&puzzle_unit.play.board, column * BoardRows() + row), x, y,
                         size);
}
