// The solution of a puzzle as the key presses of a recording, for a person to watch.

#ifndef CLI_SOLUTION_H
#define CLI_SOLUTION_H

#include "tools/run/recording.h"
#include "units/puzzle/rules/game.h"

// A run that plays the letters, with time for every `again` to end.
Recording solution_record(const PuzzleGame *game, int index, const char *letters, uint64_t seed);

#endif
