// What stands between the studio and the learner, besides the picture: a terminal and the function
// keys (front.c), or a page with buttons (front_web.c).

#ifndef STUDIO_FRONT_H
#define STUDIO_FRONT_H

#include "engine/records/output.h"
#include "tools/check/report.h"
#include "tools/explain/problem.h"

typedef struct {
    bool needs_panels; // problems, slips, tasks and notes have no other place than over the game
    float watch_zoom;  // above 1 where the picture is small

    // What the studio's notes say of the tools.
    const char *game_again, *recording_again, *slow_motion, *bar_keys;
    const char *other_tasks, *what_broke, *why;
    const char *frees_mouse; // NULL in a page, which says that itself and may have no mouse
} Front;

extern const Front front;

// What has stopped the game.
void front_problem(const Problem *problem);

// After every build; NULL if it has none.
void front_slip(const Problem *slip);

// NULL if the checks were cut short.
void front_report(const Report *report);

// What a frame wrote with WriteLn.
void front_printed(const FrameOutput *output);

// Something has gone wrong that is not the game's mistake.
G_GNUC_PRINTF(1, 2) void front_trouble(const char *format, ...);

typedef enum { FRONT_NEWS, FRONT_GOOD_NEWS, FRONT_REMINDER } FrontTone;

// A line for a terminal. A page shows the same by other means.
G_GNUC_PRINTF(2, 3) void front_remark(FrontTone tone, const char *format, ...);

#endif
