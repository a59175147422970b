// Finds a shortest way to win a level, by trying every board in order of how many moves it takes.

#ifndef PUZZLE_RULES_SOLVE_H
#define PUZZLE_RULES_SOLVE_H

#include "units/puzzle/rules/play.h"

typedef enum { SOLVE_GOING, SOLVE_SOLVED, SOLVE_IMPOSSIBLE, SOLVE_OUT_OF_MEMORY } SolveState;

typedef struct {
    SolveState state;
    size_t boards, bytes; // seen so far, and the memory that they take
    int depth;            // no solution is shorter than this
    char *moves;          // once solved: letters of PUZZLE_MOVE_LETTERS
    int endless_line; // of a rule that had to be stopped; a move that never ends is not followed
    struct Search *search;
} PuzzleSolver;

// A game with chance has the dice of the seed, and as they are at the start, for every move: a
// solution to it needs luck, and "impossible" proves nothing.
void solver_open(PuzzleSolver *solver, const PuzzleGame *game, const PuzzleLevel *level,
                 const char *seed, size_t most_bytes);
void solver_close(PuzzleSolver *solver);

// Tries the moves from up to so many more boards.
void solver_work(PuzzleSolver *solver, size_t boards);

#endif
