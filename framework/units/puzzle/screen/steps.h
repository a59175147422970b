// A turn taken apart. It is played to its end at once while the changes of each stage are noted,
// and can then be looked through in both directions.

#ifndef PUZZLE_SCREEN_STEPS_H
#define PUZZLE_SCREEN_STEPS_H

#include "units/puzzle/rules/play.h"
#include "units/puzzle/screen/view.h"

enum { STEPS_PANEL_HEIGHT = 170, STAGE_END = STAGE_RIGID_RETRY + 1 };

typedef struct {
    uint32_t word; // among those of all the cells
    Facts flipped;
} StepChange;

typedef struct {
    int stage; // a PuzzleStage or STAGE_END
    const PuzzleRule *rule;
    uint32_t first, end; // of its changes
} Step;

typedef struct {
    FRAME_LIST(Step) list; // empty between turns
    FRAME_LIST(StepChange) changes;
    uint32_t at;
    Facts *cells; // as they are after the step on show
    PuzzleMove move;
    bool cut_short; // there were too many stages to keep
} Steps;

// Plays a turn, and shows its first stage.
void steps_play(Steps *steps, PuzzleMove move);

// False at the last stage.
bool steps_forward(Steps *steps);
void steps_back(Steps *steps);
void steps_close(Steps *steps);

// The marks and changes over the board, and the panel below it (steps_picture.c).
void steps_draw(const Steps *steps, const View *view);

#endif
