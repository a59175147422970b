// For a game that is linked with the engine alone, and so has only two dimensions.

#include "engine/program/home.h"

#include <stddef.h>

const struct ScenePainter *const game_painter = NULL;
