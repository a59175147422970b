// What the rest of the checker needs of shapes, beyond check.h.

#ifndef CHECKER_SHAPES_H
#define CHECKER_SHAPES_H

#include <pulka/check.h>

#define NO_SHAPE ((TShape){.text = "", .file = ""})

typedef struct {
    Integer kinds;
    String file; // NULL for any; otherwise the kinds are just Sprites
} ShapeFilter;

// NoShape unless it passes the filter, which is far quicker to tell than the rest.
TShape shape_if(Integer frame, Integer index, ShapeFilter filter);

#endif
