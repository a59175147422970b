// PULKA_PAINTER in the environment is "gpu" or "software", to try the one that would not be chosen.

#include "units/software/software.h"

#include <stdlib.h>
#include <string.h>

const Painter *painter_choose(void)
{
    const char *asked = getenv("PULKA_PAINTER");
    if (asked && strcmp(asked, "gpu") == 0) return &gpu_painter;
    if (asked && strcmp(asked, "software") == 0) return &software_painter;
    return driver_is_software() ? &software_painter : &gpu_painter;
}
