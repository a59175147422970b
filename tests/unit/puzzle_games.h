// Small games of rules, made of one cast and whatever rules and levels a test gives.

#ifndef TESTS_PUZZLE_GAMES_H
#define TESTS_PUZZLE_GAMES_H

#include "unit.h"
#include "units/puzzle/rules/replay.h"

#include <glib.h>

#define PUSH "[ > Player | Crate ] -> [ > Player | > Crate ]\n"

// With no prelude, or a prelude of one line, the first rule is on this line.
enum { RULE_LINE = 40 };

typedef struct {
    const char *rules, *levels; // in levels, a / ends a row
    const char *wins, *prelude;
} Parts;

// To be freed.
static inline char *game_source(Parts parts)
{
    g_autofree char *levels = g_strdelimit(g_strdup(parts.levels), "/", '\n');
    return g_strdup_printf(
        "%s\nOBJECTS\nBackground .\nblack\nTarget O\nblue\nWall #\ngrey\nCrate C\nbrown\n"
        "Ball B\nred\nPlayer P\nwhite #F80\n.000.\n.010.\n00000\n.0.0.\n.0.0.\n\n"
        "LEGEND\n@ = Crate and Target\nThing = Crate or Ball\nAnything = Thing or Target\n"
        "SOUNDS\nsfx0 11\nCrate move 22\nCrate cantmove left 33\nBall create 44\n"
        "Ball destroy 55\nundo 66\n"
        "COLLISIONLAYERS\nBackground\nTarget\nPlayer, Wall, Thing\n\n(a comment (in one))\n"
        "=====\nRULES\n%s\nWINCONDITIONS\n%s\nLEVELS\n%s\n",
        parts.prelude ? parts.prelude : "", parts.rules, parts.wins ? parts.wins : "", levels);
}

static inline PuzzleGame *game_of(Parts parts)
{
    g_autofree char *source = game_source(parts);
    PuzzleError error;
    PuzzleGame *game = puzzle_compile(source, strlen(source), &error);
    if (game == NULL) fail_msg("line %d: %s", error.line, error.cause);
    return game;
}

#endif
