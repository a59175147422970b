// Turns the solids of a record into lit quads, leaving out what is out of view or faces away.

#ifndef SPACE_SOLIDS_H
#define SPACE_SOLIDS_H

#include "units/space/joints.h"
#include "units/space/mesh.h"

typedef struct {
    const FrameSolid *solid;
    MeshLook look, top;
} SolidsBlock;

// Start from all zeros.
typedef struct {
    Mesh mesh;
    Skins skins;
    FRAME_LIST(SolidsBlock) blocks; // those in view
    Joints joints;
} Solids;

// Makes the mesh afresh. `pixel` is the size of one of the framebuffer's pixels in the canvas's.
void solids_build(Solids *solids, Pictures *pictures, const FrameOutput *frame, double pixel);
void solids_free(Solids *solids);

#endif
