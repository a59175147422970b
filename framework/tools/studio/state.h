// What the parts of the studio share.

#ifndef STUDIO_STATE_H
#define STUDIO_STATE_H

#include "engine/player/audio.h"
#include "engine/player/window.h"
#include "engine/program/saved.h"
#include "platform/job.h"
#include "tools/check/report.h"
#include "tools/studio/drafts.h"
#include "tools/studio/plain_run.h"
#include "tools/studio/rebuild.h"
#include "tools/studio/studio.h"
#include "tools/studio/timeline.h"

struct Studio {
    const Lesson *lesson;
    PlayerWindow *window;
    Rebuild *rebuild;
    Program *program;
    Problem *problem; // what has stopped the game
    Timeline timeline;
    PlainRun *console; // where plain C runs, in place of the timeline; only a page has one
    PlayerAudio *audio;
    Recording script;    // its texts are the studio's own, unless it has frames
    Recording set_aside; // the script, while another recording is being watched
    Saved saved;
    Drafts drafts;
    OsError unwritten; // why the game's files last failed to be written
    FrameInput input;  // since the game last had any

    uint32_t new_moment; // of a frame to be heard, printed and saved, unlike a replayed one; or 0
    unsigned ticks;      // of slow motion
    double unplayed;     // seconds that have passed while the new frame was awaited
    FrameOutput blank, overlay;

    bool only_plays; // it is given away, so nobody is looking for mistakes
    bool watching;
    bool marked; // the game's folder has its identity
    bool dated;  // every start is told the real date
    bool check_is_due;
    bool told_of_font;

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
};

// A run that began with a recording leaves the disk alone.
static inline bool studio_is_live(const Studio *studio)
{
    return studio->script.inputs.count == 0;
}

static inline bool studio_runs_plain(const Studio *studio)
{
    return studio->console && studio->program && studio->program->plain;
}

// Shows a line over the game for a few seconds.
G_GNUC_PRINTF(3, 4) void studio_note(Studio *studio, FrameColor color, const char *format, ...);

// Clears any problem, and plays from the start or else replays to the moment on show.
void studio_start_again(Studio *studio, bool from_the_start);

// Takes over a recording, and plays it until the game is next started again.
void studio_watch(Studio *studio, Recording recording);
void studio_stop_watching(Studio *studio);

// Notes it if the code or its files are not those that the script was recorded with.
void studio_warn_of_changes(Studio *studio);

#endif
