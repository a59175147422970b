// The brushes again, for the x86 processors that work on eight pixels at once.

#ifdef __x86_64__
#pragma GCC target("avx2")

#include "units/software/brushes.h"

const Brushes wide_brushes = BRUSHES;
#else
#include "units/software/surface.h"
#endif
