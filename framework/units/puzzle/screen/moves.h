// The input that plays a game of rules: the level to open at, and the key for each move.

#ifndef PUZZLE_SCREEN_MOVES_H
#define PUZZLE_SCREEN_MOVES_H

#include "engine/records/input.h"
#include "units/puzzle/rules/game.h"

#include <pulka.h>

#define MOVES_SECONDS 0.6 // between moves: slow enough to follow

// 0 for a tick.
TKey moves_key(PuzzleMove move);

// Makes the run open at a level, by its index. `board` stands in for it, unless it is "".
void moves_open_at(FrameStart *start, int index, const char *board);

#endif
