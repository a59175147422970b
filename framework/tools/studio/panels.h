// What the studio says over the game: errors, tasks, help and passing notes.

#ifndef STUDIO_PANELS_H
#define STUDIO_PANELS_H

#include "engine/records/output.h"
#include "tools/check/report.h"
#include "tools/explain/problem.h"

// Both stand on `bottom`. A problem has stopped the game; a slip has not.
void panel_problem(FrameOutput *overlay, const Problem *problem, bool details, double bottom);
void panel_slip(FrameOutput *overlay, const Problem *slip, bool in_full, double bottom);

// `report` is NULL if there is none yet.
void panel_tasks(FrameOutput *overlay, const Report *report, bool checking);

typedef struct {
    const char *key, *help;
} PanelKey;

void panel_help(FrameOutput *overlay, const PanelKey *keys, size_t count);

void panel_note(FrameOutput *overlay, const char *text, FrameColor color);

#endif
