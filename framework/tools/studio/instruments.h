// The studio's means of looking into a run: the time bar, graphs of watches, and a grid.

#ifndef STUDIO_INSTRUMENTS_H
#define STUDIO_INSTRUMENTS_H

#include "tools/studio/timeline.h"

enum { INSTRUMENT_BAR_TOP = FRAME_HEIGHT - 52 };

// Where the game is among the frames that are kept, or how far a replay has got.
void instrument_bar(FrameOutput *overlay, const Timeline *timeline);

// The moment at that x on the bar.
int64_t instrument_bar_moment(const Timeline *timeline, double x);

void instrument_watches(FrameOutput *overlay, const Timeline *timeline);
void instrument_grid(FrameOutput *overlay, double mouse_x, double mouse_y);

#endif
