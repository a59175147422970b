// The studio's side of frame/edit.h: writes what an editor in the game asks for, and keeps what it
// has not saved in a file beside the lesson, from which the next run takes it up.

#ifndef STUDIO_DRAFTS_H
#define STUDIO_DRAFTS_H

#include "frame/input.h"
#include "runner/lesson.h"

typedef struct {
    char *text; // the latest draft, or NULL
    bool unsaved;
    char *places[2];     // beside the lesson, and where it goes if that cannot be written
    const char *kept_at; // the one that has a draft, or NULL
    bool is_due;         // the disk is behind
    double next_write;
} Drafts;

// One that does not resume leaves an earlier draft alone, and takes another name for its own.
Drafts drafts_open(const Lesson *lesson, bool resume);
void drafts_hand_over(const Drafts *drafts, FrameStart *start);

// Only for a frame that a person has just played.
void drafts_note(Drafts *drafts, const FrameOutput *output);

// Brings the disk up to date, if it is time to or `at_once`.
bool drafts_keep(Drafts *drafts, bool at_once, OsError *error);

// Says in the terminal where any unsaved work is.
void drafts_close(Drafts *drafts);

// Carries out the record's edit. `files` is from child_files.
bool drafts_write_back(const FrameOutput *output, GHashTable *files, OsError *error);

#endif
