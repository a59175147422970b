// Shapes as quads, in pixels of the framebuffer. No shape covers a pixel twice, so any of them may
// be translucent. A pen of 0 fills; an outline lies inside its shape.

#ifndef PLAYER_SHAPES_H
#define PLAYER_SHAPES_H

#include "engine/player/atlas.h"

// Lies on whole pixels, so that tiles meet without a seam at any scale.
void shapes_rectangle(Batch *batch, Box box, double pen, Ink ink);

void shapes_circle(Atlas *atlas, Place center, double radius, double pen, Ink ink);
void shapes_line(Atlas *atlas, Place from, Place to, double pen, bool round_ends, Ink ink);
void shapes_triangle(Batch *batch, const Place corners[3], Ink ink);

// The whole pixels that a rectangle takes, if it is not empty.
static inline Box shapes_snap(Box box)
{
    double left = nearest(box.left), top = nearest(box.top);
    return (Box){left, top, greater(nearest(box.right), left + 1),
                 greater(nearest(box.bottom), top + 1)};
}

#endif
