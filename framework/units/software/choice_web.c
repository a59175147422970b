#include "platform/web/page.h"
#include "units/software/software.h"

const Painter *painter_choose(void)
{
    return page_lacks_gpu() ? &software_painter : &gpu_painter;
}
