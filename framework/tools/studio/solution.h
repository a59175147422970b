// What the solver has found, for a person: in words, and as the key presses of a recording to
// watch.

#ifndef STUDIO_SOLUTION_H
#define STUDIO_SOLUTION_H

#include "tools/run/recording.h"
#include "units/puzzle/rules/solve.h"

// Such as "won in 2 moves: UL"; to be freed. The limits are named in it if they were reached.
char *solution_words(const PuzzleSolver *solver, const PuzzleGame *game, const char *time_limit,
                     const char *memory_limit);

// False if the game runs by the clock.
bool solution_can_be_shown(const PuzzleGame *game, const char *letters);
#define SOLUTION_NOT_SHOWN "The game runs by the clock, so this cannot be shown in the window."

// A run that plays the letters, with time for every `again` to end.
Recording solution_record(const PuzzleGame *game, int index, const char *letters, uint64_t seed);

#endif
