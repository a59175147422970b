// For a game that is linked with the engine alone, and so has only two dimensions and one painter.

#include "engine/player/extras.h"
#include "engine/program/home.h"

#include <stddef.h>

const struct ScenePainter *const game_painter = NULL;

const Extras extras = {0};

const Painter *painter_choose(void)
{
    return &gpu_painter;
}
