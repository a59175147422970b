// What tells a game from others of its name: a random number in the file .pulka/id of its folder,
// or of its course. It goes along when the folder is moved, and a copy of the folder gets another.
// Until a folder is marked so, or if it cannot be, the user's data folder holds the number for it.

#ifndef PLATFORM_IDENTITY_H
#define PLATFORM_IDENTITY_H

#include <stdbool.h>

// What saved_open takes for the game `name` in that folder; to be freed. With `after_folder`, the
// name that the folder first had goes before it.
char *os_identity_name(const char *folder, const char *name, bool after_folder);

// For when the games there have something to lose.
void os_identity_mark(const char *folder);

// Marks a folder that has just been made. Its games have no values from before identities.
void os_identity_begin(const char *folder);

#endif
