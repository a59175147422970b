// The inside of pulka/puzzle.h: the one game that is loaded.

#ifndef PUZZLE_SCREEN_UNIT_H
#define PUZZLE_SCREEN_UNIT_H

#include "units/puzzle/rules/play.h"

typedef struct {
    const char *place; // what messages call the file
    char *source;
    PuzzleGame *game; // NULL until one is loaded
    PuzzlePlay play;
    bool won;
    const char *message;
    bool sounded;
} PuzzleUnit;

extern PuzzleUnit puzzle_unit;

// Compiles the game, and starts no level.
void puzzle_unit_load(const char *file);

// Draws a cell that has these facts.
void puzzle_unit_draw(const Facts *facts, double x, double y, double size);

// Starts a level, which need not be one of the game's own, and plays the turns that it opens with.
void puzzle_unit_start(const PuzzleLevel *level);

#endif
