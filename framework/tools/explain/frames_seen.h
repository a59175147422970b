// What a run's records tell about frames that have been misunderstood. Only the first frames are
// looked into; each later one costs a few comparisons.

#ifndef EXPLAIN_FRAMES_SEEN_H
#define EXPLAIN_FRAMES_SEEN_H

#include "engine/records/output.h"
#include "tools/explain/problem.h"

enum { SEEN_FIRST_FRAMES = 30, SEEN_IN_A_ROW = 20 };

typedef enum {
    SIGHT_NO_DRAWS,
    SIGHT_NO_SIZE,
    SIGHT_OFF_SCREEN,
    SIGHT_BACKGROUND, // in its colour
    SIGHT_TRANSPARENT,
    SIGHT_SOMETHING,
} Sight;

// Start from all zeros.
typedef struct {
    uint32_t frames;

    // Of the first frames.
    Sight sight;                    // SIGHT_SOMETHING, or why the first thing drawn cannot be seen
    bool has_background;            // one that is not black
    bool keeps;                     // a picture
    bool other_width, other_height; // of the screen
    bool has_output;                // of any kind but draws
    uint32_t dim_frames;            // with a colour that is above black by 1 in 255 at most

    uint32_t wiped_frames; // in which ClearScreen has wiped the kept picture
    bool erased;           // ClearScreen has painted over something
    uint32_t frames_with_sound, sounds_in_a_row, tunes_in_a_row;
    char sound[256]; // the effect that has started in SEEN_IN_A_ROW frames, or ""

    struct {
        uint32_t draws, tune;
        uint64_t sound;
    } last;
    unsigned looked_for; // a bit for each kind of slip
} FramesSeen;

void frames_seen_add(FramesSeen *seen, const FrameOutput *output, double dt);

// A slip in the file `source` that explains what has been seen, or NULL. It may be called after
// every frame: each kind is looked for once. `ended` says that no more frames will come.
Problem *frames_seen_slip(FramesSeen *seen, const char *source, bool ended);

#endif
