// The studio's means of looking into a run: the time bar, graphs of watches, and a grid.

#ifndef STUDIO_INSTRUMENTS_H
#define STUDIO_INSTRUMENTS_H

#include "tools/studio/timeline.h"

enum { INSTRUMENT_BAR_HEIGHT = 52 }; // at the bottom

// Where the game is among the frames that are kept, or how far a replay has got.
void instrument_bar(FrameOutput *overlay, const Timeline *timeline);

// The moment at that x on the bar.
int64_t instrument_bar_moment(const FrameOutput *overlay, const Timeline *timeline, double x);

void instrument_watches(FrameOutput *overlay, const Timeline *timeline);

// `scale` is the overlay's pixels in one of the game's, and the mouse is in the game's.
void instrument_grid(FrameOutput *overlay, double scale, double mouse_x, double mouse_y);

#endif
