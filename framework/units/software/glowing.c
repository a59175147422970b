// The brushes for draws that add their light to the picture.

#define GLOWING 1
#include "units/software/brushes.h"

const Brushes glowing_brushes = BRUSHES;
