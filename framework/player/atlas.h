// Keeps small pictures in one texture, so that a mixed scene needs few draw calls. It is a cache:
// when it is full, it draws what is waiting in the batch and starts again, larger if need be.

#ifndef PLAYER_ATLAS_H
#define PLAYER_ATLAS_H

#include "player/batch.h"

#include <stb_rect_pack.h>

enum {
    ATLAS_LARGEST_PICTURE = 256, // each side; anything larger is stamped in tiles
    ATLAS_LARGEST_SIDE = 4096,
    ATLAS_SLOTS = 1 << 15,
};

// Names a picture: who makes it, from what, and in which way.
typedef struct {
    const void *source; // not NULL
    uint64_t variant;
} AtlasKey;

typedef struct {
    AtlasKey key;
    int u, v;
} AtlasSlot;

typedef struct {
    Batch *batch;
    int side, count;
    uint64_t age; // frames since it was last emptied
    stbrp_context packer;
    stbrp_node skyline[ATLAS_LARGEST_SIDE];
    AtlasSlot slots[ATLAS_SLOTS];
    uint8_t coverage[ATLAS_LARGEST_PICTURE * ATLAS_LARGEST_PICTURE];
    uint32_t pixels[ATLAS_LARGEST_PICTURE * ATLAS_LARGEST_PICTURE];
} Atlas;

// Fills width x height bytes, 0 for bare and 255 for covered.
typedef void AtlasPainter(const void *subject, uint8_t *coverage, int width, int height);

// Starts from all zeros. The texture stays bound, and lasts as long as the context.
void atlas_init(Atlas *atlas, Batch *batch);

// Draws the picture `key` into `box`, whose edges are whole pixels. `paint` is called only if the
// picture can be seen and is not in the atlas yet.
void atlas_stamp(Atlas *atlas, AtlasKey key, Box box, Ink ink, AtlasPainter *paint,
                 const void *subject);

#endif
