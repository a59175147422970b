// A game's saved values on the disk: a small text file in the user's data folder.
//
//     pulka-saved 1
//     1250 best score
//     end

#ifndef STORE_SAVED_H
#define STORE_SAVED_H

#include "frame/input.h"
#include "os/error.h"

typedef struct {
    char name[FRAME_LONGEST_SAVED_NAME];
    double number;
} SavedValue;

typedef FRAME_LIST(SavedValue) SavedValues;

typedef struct {
    char *path;
    SavedValues changes; // not yet written
    double next_write;
} Saved;

// Touches nothing on the disk.
Saved saved_open(const char *game);
void saved_close(Saved *saved);

// Each of these is false if there is something to tell the person; the game can always go on.

// Adds the values to the start of a run. A damaged file is set aside under another name.
bool saved_read(Saved *saved, FrameStart *start, OsError *error);

// Takes a frame's changes, and writes them if it has not just done so.
bool saved_note(Saved *saved, const FrameOutput *output, OsError *error);

// Writes what is still waiting. Values that another window has saved meanwhile are kept.
bool saved_flush(Saved *saved, OsError *error);

#endif
