// Fills a closed path of straight edges, which may turn inwards and cross itself. All that it goes
// round is inside, and a pixel is covered by as much as its area is.

#ifndef PAINT_PATH_H
#define PAINT_PATH_H

#include "engine/player/canvas.h"

typedef struct {
    Place top, bottom;
    double slope; // across, for each row down
    float way;    // 1 if the path goes down it, or else -1
} PathEdge;

// Start from all zeros.
typedef struct {
    FRAME_LIST(Place) corners;
    FRAME_LIST(PathEdge) edges;
    FRAME_LIST(float) steps;      // by how much coverage changes at each pixel of a row
    FRAME_LIST(uint64_t) touched; // a bit for each of those that may not be 0
} Path;

typedef FRAME_LIST(FrameDraw) PathDraws;

static inline void path_go(Path *path, Place corner)
{
    const double far = 1e15; // this also makes a number of what is none
    *FRAME_APPEND(path->corners, 1) =
        (Place){lesser(greater(corner.x, -far), far), lesser(greater(corner.y, -far), far)};
}

// Adds the draws of the kind FRAME_SPAN that paint it on a canvas of that size, and empties it.
void path_fill(Path *path, int width, int height, FrameColor color, PathDraws *spans);

#endif
