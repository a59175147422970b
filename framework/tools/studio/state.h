// What the parts of the studio share.

#ifndef STUDIO_STATE_H
#define STUDIO_STATE_H

#include "engine/player/audio.h"
#include "engine/player/window.h"
#include "engine/program/saved.h"
#include "platform/job.h"
#include "tools/check/report.h"
#include "tools/studio/drafts.h"
#include "tools/studio/timeline.h"

typedef struct {
    const Lesson *lesson;
    Program *program;
    Problem *problem; // what has stopped the game
    Timeline timeline;
    PlayerAudio *audio;
    Recording script; // its texts are the studio's own, unless it has frames
    Saved saved;
    bool marked; // the game's folder has its identity
    Drafts drafts;
    bool dated;        // every start is told the real date
    OsError unwritten; // why the game's files last failed to be written
    FrameInput input;  // since the game last had any

    bool paused, slow;
    bool step;     // one frame is wanted despite the pause
    bool on_bar;   // the mouse is dragging the time bar
    uint16_t held; // function keys, as of the last look
    double held_since;
    bool show_help, show_tasks, show_watches, show_grid, show_details, show_slip;
    double slip_until; // after that only its label is shown

    char *note; // passes by itself
    FrameColor note_color;
    double note_until;

    Report *report;             // the latest, or NULL
    OsRunningJob *check, *shot; // NULL unless it is running
} Studio;

// Shows a line over the game for a few seconds.
G_GNUC_PRINTF(3, 4) void studio_note(Studio *studio, FrameColor color, const char *format, ...);

// Clears any problem, and plays from the start or else replays to the moment on show.
void studio_start_again(Studio *studio, bool from_the_start);

#endif
