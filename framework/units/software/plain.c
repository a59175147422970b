// The brushes, for any processor.

#include "units/software/brushes.h"

const Brushes plain_brushes = {brush_clear, brush_draw, brush_lay};
