// The painter of scenes, for a program to hand to its window or renderer.

#ifndef SPACE_STAGE_H
#define SPACE_STAGE_H

#include "engine/player/painter.h"

extern const ScenePainter stage_painter;

#endif
