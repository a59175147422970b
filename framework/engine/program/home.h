// Where a game that is a program of its own finds its things. A program links with home.c, or, if
// it has been exported, with exported.c.

#ifndef PROGRAM_HOME_H
#define PROGRAM_HOME_H

#include "platform/error.h"

// Good until the program ends.
typedef struct {
    const char *title;
    const char *saved_name;
    const char *folders[4]; // ends with NULL
} GameHome;

bool game_find_home(GameHome *home, OsError *error);

#endif
