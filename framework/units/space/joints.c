#include "units/space/joints.h"

#include <string.h>

void joints_begin(Joints *joints, uint32_t blocks)
{
    uint32_t size = 1;
    while (size <= blocks * 3) size *= 2;
    joints->count = 0;
    const FrameSolid **slots = FRAME_APPEND(*joints, size);
    memset(slots, 0, size * FRAME_ITEM_SIZE(*joints));
}

static bool is_same(const float *a, const float *b)
{
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

// The slot that has such a block, or the empty one where it belongs.
static const FrameSolid **find(const Joints *joints, const float *place, const float *size)
{
    uint64_t hash = 0;
    for (int i = 0; i < 3; i++) {
        const float numbers[] = {place[i] + 0.0f, size[i]}; // the sum is never -0
        uint64_t bits;
        memcpy(&bits, numbers, sizeof bits);
        hash = (hash ^ bits) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 32;
    }
    for (;; hash++) {
        const FrameSolid **slot = &joints->items[hash & (joints->count - 1)];
        if (!*slot || (is_same((*slot)->place, place) && is_same((*slot)->block.size, size)))
            return slot;
    }
}

void joints_add(Joints *joints, const FrameSolid *block)
{
    *find(joints, block->place, block->block.size) = block;
}

bool joints_cover(const Joints *joints, const FrameSolid *block, int axis, int end)
{
    const float *size = block->block.size;
    float place[] = {block->place[0], block->place[1], block->place[2]};
    place[axis] += end ? size[axis] : -size[axis];
    return place[axis] != block->place[axis] && *find(joints, place, size) != NULL;
}
