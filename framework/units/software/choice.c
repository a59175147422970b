#include "engine/player/painter.h"

const Painter *painter_choose(void)
{
    return &gpu_painter;
}
