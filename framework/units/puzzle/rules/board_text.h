// A board as text, which means the same whatever the game's rules and legend become: a line a row,
// with a space between cells. A cell is its objects' names in byte order, joined by +, or "-".

#ifndef PUZZLE_RULES_BOARD_TEXT_H
#define PUZZLE_RULES_BOARD_TEXT_H

#include "units/puzzle/rules/board.h"

// To be freed.
char *puzzle_board_text(const Board *board);

// Makes a level of such a text, for board_level_free. Any name of the legend will do, and of a
// property the first object is taken. Names that the game lacks, and second objects in a layer, are
// left out. False if the text is not a rectangle within the limits.
bool board_level_from_text(const PuzzleGame *game, const char *text, PuzzleLevel *level);
void board_level_free(PuzzleLevel *level);

#endif
