// The studio's tools. They are on the function keys, which games cannot read.

#ifndef STUDIO_TOOLS_H
#define STUDIO_TOOLS_H

#include "tools/studio/state.h"

void tools_handle(Studio *studio, WindowEvents events);

// Draws whichever are open.
void tools_draw(const Studio *studio, FrameOutput *overlay);

// Runs the lesson's checks in the background.
void tools_start_check(Studio *studio);

// Takes in what has finished in the background. When `closing`, waits for a picture being saved.
void tools_collect(Studio *studio, bool closing);

// Shows the slip in full for long enough to read it; then it gets out of the game's way.
void tools_open_slip(Studio *studio);

#endif
