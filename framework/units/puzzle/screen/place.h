// Where the player has got to: as a bookmark, which outlasts a save of the rules, and as saved
// values, which outlast the window.

#ifndef PUZZLE_SCREEN_PLACE_H
#define PUZZLE_SCREEN_PLACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int index;       // among the levels and messages
    bool moved;      // the board is not as the level starts
    bool checkpoint; // nor is the one that a restart goes back to
    bool watched;    // opened by a recording of moves, which has no keys for anything else
    bool stepping;   // turns are shown stage by stage
} Place;

uint32_t place_sum(uint32_t sum, const void *bytes, size_t size);

// Starts the level that the run's bookmark names, if it is a level. False if there is no bookmark.
bool place_open_bookmark(Place *place);

// Puts a bookmark into this frame's record. NULL is for the title.
void place_leave_bookmark(const Place *place);

// Progress is kept under the name of the game's file. 0 if there is none.
int place_saved_index(const char *file);
void place_save_index(const char *file, int index);
void place_save_checkpoint(const char *file, int index);

// For the level that has just been started. False if it has none.
bool place_load_checkpoint(const char *file, int index);

#endif
