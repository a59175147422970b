// The facts of a level, kept two ways at once. By cell, a rule tests or rewrites a place in a few
// machine words. By fact (a *plane* has a bit for each cell), it finds where to look without a
// scan. Cells are numbered down each column in turn, which is the order that the language moves
// things in.

#ifndef PUZZLE_RULES_BOARD_H
#define PUZZLE_RULES_BOARD_H

#include "units/puzzle/rules/game.h"

typedef struct {
    const PuzzleGame *game;
    int width, height, cell_count;
    int words, plane_words;
    Facts *cells;
    uint64_t *planes;
    uint16_t *counts;                 // of the cells that have each fact
    Facts present[PUZZLE_MOST_WORDS]; // the facts that some cell has
    uint8_t (*places)[2];             // x and y

    // The cells that have changed since board_begin, and what they were.
    uint16_t *changed;
    Facts *were;
    bool *has_changed;
    int changed_count;
} Board;

// Zeroed. Running out of memory ends the program.
void *puzzle_allocate(size_t count, size_t size);
void *puzzle_resize(void *items, size_t count, size_t size);

void board_open(Board *board, const PuzzleGame *game, const PuzzleLevel *level);
void board_close(Board *board);

static inline const Facts *board_cell(const Board *board, int cell)
{
    return board->cells + (ptrdiff_t)cell * board->words;
}

static inline const uint64_t *board_plane(const Board *board, int fact)
{
    return board->planes + (ptrdiff_t)fact * board->plane_words;
}

static inline bool board_has(const Board *board, int x, int y, int fact)
{
    return facts_have(board_cell(board, x * board->height + y), fact);
}

// Whether the cell has the object, any of a property's, or all of an aggregate's.
bool board_cell_is(const Board *board, int cell, const PuzzleName *name);

// 64 cells' worth of the same.
uint64_t board_plane_word(const Board *board, const PuzzleName *name, int word);

// Turns some of the facts in one word of a cell on or off.
void board_flip(Board *board, int cell, int word, Facts facts);

// Starts noting changes afresh, so that they can be told or taken back.
void board_begin(Board *board);
bool board_objects_changed(const Board *board);
void board_take_back(Board *board);

// A *snapshot* is the objects' planes, which start at board->planes.
static inline size_t board_snapshot_words(const Board *board)
{
    return (size_t)board->game->object_count * (size_t)board->plane_words;
}

// Also clears every movement mark.
void board_restore(Board *board, const uint64_t *snapshot);

// Fills `plane` with the cells that have any movement mark. False if there are none.
bool board_marked(const Board *board, uint64_t *plane);

// Runs the statement after it for each set bit of a word, lowest first.
#define EACH_BIT(bit, word)                                                                        \
    for (uint64_t bit##_rest = (word), (bit) = 0;                                                  \
         bit##_rest && ((bit) = (uint64_t)__builtin_ctzll(bit##_rest), true);                      \
         bit##_rest &= bit##_rest - 1)

#endif
