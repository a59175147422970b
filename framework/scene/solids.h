// Turns the solids of a record into lit quads, leaving out what is out of view or faces away.

#ifndef SCENE_SOLIDS_H
#define SCENE_SOLIDS_H

#include "scene/mesh.h"

// `pixel` is the size of one of the framebuffer's pixels in the canvas's.
void solids_add(Mesh *mesh, Skins *skins, Pictures *pictures, const FrameOutput *frame,
                double pixel);

#endif
