// What a game does with one of its strings. The string is followed through variables, parameters
// and results to where it ends up, so that the name of a picture can be told from a text that only
// looks like one.

#ifndef EXPORT_USES_H
#define EXPORT_USES_H

#include "tools/export/tokens.h"

typedef enum {
    USE_LOADED = 1,  // as a picture, sound, room, map or game of rules, so it must be there
    USE_READ = 2,    // with fopen
    USE_WRITTEN = 4, // with fopen
} Use;

// The Uses of the string at `string`, added together.
unsigned uses_of(const Tokens *code, const Token *string);

// Its text, to be freed. If it fills an array whose letters the game changes, those are given as
// %c, or its numbers as %d where the code does not say which letter.
char *uses_text(const Tokens *code, const Token *string);

#endif
