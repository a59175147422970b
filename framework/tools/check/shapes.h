// What the rest of the checker needs of shapes, beyond check.h.

#ifndef CHECK_SHAPES_H
#define CHECK_SHAPES_H

#include "engine/records/output.h"

#include <pulka/check.h>

enum { PICTURED = Sprites | Blocks | Billboards };

#define NO_SHAPE ((TShape){.text = "", .file = ""})

typedef struct {
    Integer kinds;
    String file; // NULL for any; otherwise the kinds are PICTURED
} ShapeFilter;

// NoShape unless it passes the filter, which is far quicker to tell than the rest.
TShape shape_if(Integer frame, Integer index, ShapeFilter filter);

// The same for an index past the flat draws.
TShape solid_if(const FrameOutput *output, Integer index, ShapeFilter filter);

#endif
