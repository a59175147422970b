// What the studio draws over the game.

#ifndef STUDIO_OVERLAY_H
#define STUDIO_OVERLAY_H

#include "frame/output.h"
#include "runner/problem.h"

void overlay_problem(FrameOutput *overlay, const Problem *problem);

// One line along the bottom.
void overlay_notice(FrameOutput *overlay, const char *text);

#endif
