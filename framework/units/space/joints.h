// Finds the sides at which blocks of one size meet, as those of a maze do: nobody can see them.

#ifndef SPACE_JOINTS_H
#define SPACE_JOINTS_H

#include "engine/records/output.h"

// Start from all zeros.
typedef FRAME_LIST(const FrameSolid *) Joints;

// Empties it, and makes room for that many blocks.
void joints_begin(Joints *joints, uint32_t blocks);

// Blocks here are not turned. One that is added is opaque.
void joints_add(Joints *joints, const FrameSolid *block);

// Whether one lies against its side at the low (0) or high (1) end of an axis.
bool joints_cover(const Joints *joints, const FrameSolid *block, int axis, int end);

#endif
