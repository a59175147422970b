// The brushes, for any processor.

#include "units/software/brushes.h"

const Brushes plain_brushes = BRUSHES;

const Brushes *brushes_best(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return &wide_brushes;
#endif
    return &plain_brushes;
}
