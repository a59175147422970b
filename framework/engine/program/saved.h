// A game's saved values on the disk: a small text file in the user's data folder.
//
//     pulka-saved 1
//     1250 best score
//     end
//
// A file that has texts is of version 2. A text stands in quotes, in the place of a number, with
// \", \\, \n and \r as in C. It is stored only if a change of the number of the same name is.
//
// Another window may save the same value. Where both have moved it the same way from what this game
// knew, the one that has gone further stays, so a best score is never replaced by a worse one.

#ifndef PROGRAM_SAVED_H
#define PROGRAM_SAVED_H

#include "engine/program/pace.h"
#include "engine/records/input.h"

typedef struct {
    uint64_t sum; // of its name
    char name[FRAME_LONGEST_SAVED_NAME];
    char leader[FRAME_LONGEST_SAVED_NAME];
    double number, before; // these three are as in a FrameSave
    char *text;            // NULL if it is a number
    bool refused;
} SavedChange;

typedef struct {
    char *path;
    char *old_path;                  // whose values it starts with; may be NULL
    FRAME_LIST(SavedChange) changes; // not yet written
    Pace pace;
    bool has_values;
} Saved;

// `game` is "NAME/ID", with "/old" after it if the game may have values from version 0.1.0, which
// knew it by NAME alone. Touches nothing on the disk.
Saved saved_open(const char *game);
void saved_close(Saved *saved);

// Each of these is false if there is something to tell the person; the game can always go on.

// Adds the values to the start of a run. A damaged file is set aside under another name.
bool saved_read(Saved *saved, FrameStart *start, OsError *error);

// Takes a frame's changes, and writes them. To be called in every frame.
bool saved_note(Saved *saved, const FrameOutput *output, OsError *error);

// Writes what is still waiting, and waits for the disk.
bool saved_flush(Saved *saved, OsError *error);

#endif
