// Keeps sprites and glyphs in one texture, so that a mixed scene is one draw call. It is a cache:
// when it is full, it draws what is waiting in the batch and starts again, larger if need be.

#ifndef PLAYER_ATLAS_H
#define PLAYER_ATLAS_H

#include "engine/player/batch.h"

#include <stb_rect_pack.h>

enum {
    ATLAS_LARGEST_PIECE = 512, // each side
    ATLAS_LARGEST_SIDE = 4096,
    ATLAS_SLOT_BITS = 15,
    ATLAS_SLOTS = 1 << ATLAS_SLOT_BITS,
};

// Names a piece: what it is made from, and in which way.
typedef struct {
    const void *source; // not NULL
    uint64_t variant;
} AtlasKey;

typedef struct {
    AtlasKey key;
    Piece piece;
} AtlasSlot;

typedef struct {
    Batch *batch;
    int side, count;
    uint64_t age; // frames since it was last emptied
    stbrp_context packer;
    stbrp_node skyline[ATLAS_LARGEST_SIDE];
    AtlasSlot slots[ATLAS_SLOTS];
} Atlas;

// Premultiplied 0xAARRGGBB, with rows that are `stride` pixels apart.
typedef struct {
    const uint32_t *pixels;
    int width, height, stride;
} AtlasPixels;

// Starts from all zeros, and gives the batch its texture, which lasts as long as the context.
void atlas_init(Atlas *atlas, Batch *batch);

// The slot that has the key, or the free one where it belongs.
static inline AtlasSlot *atlas_slot(Atlas *atlas, AtlasKey key)
{
    uint64_t hash = ((uintptr_t)key.source + key.variant) * UINT64_C(0x9E3779B97F4A7C15);
    for (hash >>= 64 - ATLAS_SLOT_BITS;; hash++) {
        AtlasSlot *slot = &atlas->slots[hash % ATLAS_SLOTS];
        if ((slot->key.source == key.source && slot->key.variant == key.variant) ||
            slot->key.source == NULL)
            return slot;
    }
}

// NULL if it is not there. A piece is good until the next atlas_add.
static inline const Piece *atlas_find(Atlas *atlas, AtlasKey key)
{
    const AtlasSlot *slot = atlas_slot(atlas, key);
    return slot->key.source ? &slot->piece : NULL;
}

// Stores the pixels, and the piece with its u and v filled in.
const Piece *atlas_add(Atlas *atlas, AtlasKey key, Piece piece, AtlasPixels pixels);

#endif
