// Finds the places where a bracket of a rule matches.

#ifndef PUZZLE_RULES_MATCH_H
#define PUZZLE_RULES_MATCH_H

#include "units/puzzle/rules/board.h"

enum { MOST_MATCHES = 4000000 };
#define MOST_EFFORT 60000000L // steps in one turn, which take a second or so

// From the top: its place in the order of the search, its first cell, and a byte for each gap. So
// sorting matches as numbers puts them in the order in which the language applies them.
typedef uint64_t Match;

typedef struct {
    Match *items;
    int count, room;
    long steps;      // that the last search took
    uint64_t *plane; // for working in; as large as two of the board's
} Matches;

static inline int match_step(const Board *board, int direction)
{
    int step = direction < MOVE_LEFT ? 1 : board->height;
    return direction & 1 ? step : -step;
}

// The board's cell that a cell of the bracket lies on.
static inline int match_cell(Match match, const RuleCell *cell, int step)
{
    int gaps =
        cell->gaps == 0 ? 0 : (int)(match >> 8 & 255) + (cell->gaps == 2 ? (int)(match & 255) : 0);
    return (int)(match >> 16 & 0xFFFF) + (cell->offset + gaps) * step;
}

// Adds them all to the list, in order; but gives up at MOST_MATCHES, or MOST_EFFORT steps.
void match_find(const Board *board, const RuleBracket *bracket, int direction, Matches *matches);

bool match_holds(const Board *board, const RuleBracket *bracket, int direction, Match match);

#endif
