// Moves as the key presses of a recording, for a person to watch.

#ifndef PUZZLE_UNIT_MOVES_H
#define PUZZLE_UNIT_MOVES_H

#include "frame/recording.h"
#include "puzzle/game.h"

#include <pulka.h>

#define MOVES_SECONDS 0.6 // between moves: slow enough to follow

// 0 for a tick.
TKey moves_key(PuzzleMove move);

// Makes the run open at a level, by its index. `board` stands in for it, unless it is "".
void moves_open_at(FrameStart *start, int index, const char *board);

// A run that plays the letters, with time for every `again` to end.
Recording moves_record(const PuzzleGame *game, int index, const char *letters, uint64_t seed);

#endif
