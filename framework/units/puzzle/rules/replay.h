// Plays a string of moves with no player and no clock, as `pulka puzzle replay` does.

#ifndef PUZZLE_RULES_REPLAY_H
#define PUZZLE_RULES_REPLAY_H

#include "units/puzzle/rules/board_text.h"
#include "units/puzzle/rules/play.h"

typedef struct {
    int level; // the index of the one being played
    int wins;
    int endless_line; // of the first rule that had to be stopped, or 0
    bool abandoned;   // that rule's `again` never ended, so the rest of the moves were not played
} PuzzleReplay;

// Starts the level at that index.
PuzzleReplay replay_begin(PuzzlePlay *play, int level);

// The moves are letters of PUZZLE_MOVE_LETTERS. A win goes straight on to the next level. If a
// message or nothing follows, the winning board stays.
void replay_moves(PuzzlePlay *play, PuzzleReplay *replay, const char *moves);

#endif
