// Keeps small pictures in one texture, so that a mixed scene needs few draw calls. It is a cache:
// when it is full, it draws what is waiting in the batch and starts again, larger if need be.

#ifndef PLAYER_ATLAS_H
#define PLAYER_ATLAS_H

#include "engine/player/batch.h"

#include <stb_rect_pack.h>

enum {
    ATLAS_LARGEST_PICTURE = 256, // each side, or as many texels in rows of up to 512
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
    GLuint texture;
    int side, count;
    uint64_t age; // frames since it was last emptied
    stbrp_context packer;
    stbrp_node skyline[ATLAS_LARGEST_SIDE];
    AtlasSlot slots[ATLAS_SLOTS];
    uint32_t pixels[ATLAS_LARGEST_PICTURE * ATLAS_LARGEST_PICTURE];
} Atlas;

// Fills width x height pixels with premultiplied 0xAARRGGBB.
typedef void AtlasPainter(const void *subject, uint32_t *pixels, int width, int height);

// White that covers a pixel by `coverage` parts of 255.
static inline uint32_t atlas_white(uint8_t coverage)
{
    return coverage * 0x01010101u;
}

// Starts from all zeros. The texture stays bound, and lasts as long as the context.
void atlas_init(Atlas *atlas, Batch *batch);

// Where the picture `key` is, until the next call. `paint` is called if it is not there yet.
const AtlasSlot *atlas_place(Atlas *atlas, AtlasKey key, int width, int height, AtlasPainter *paint,
                             const void *subject);

// Draws it texel for pixel into `box`, whose edges are whole pixels, if that can be seen.
void atlas_stamp(Atlas *atlas, AtlasKey key, Box box, Ink ink, AtlasPainter *paint,
                 const void *subject);

#endif
