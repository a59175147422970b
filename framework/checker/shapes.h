// What the rest of the checker needs of shapes, beyond check.h.

#ifndef CHECKER_SHAPES_H
#define CHECKER_SHAPES_H

#include <pulka/check.h>

// NoShape unless it is of one of those kinds, which is far quicker to tell than the rest.
TShape shape_if(Integer frame, Integer index, Integer kinds);

#endif
