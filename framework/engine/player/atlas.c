#include "engine/player/atlas.h"

#include <string.h>

enum { FIRST_SIDE = 1024, ROOMY_SIDE = 2048, SHORT_LIFE = 120, WHITE_SIDE = 4 };

static void start_again(Atlas *atlas, int side)
{
    batch_flush(atlas->batch);
    if (side != atlas->side) driver_texture(side, side);
    if (atlas->count > 0) memset(atlas->slots, 0, sizeof atlas->slots);
    atlas->side = side;
    atlas->count = 0;
    atlas->age = 0;
    atlas->batch->texel = 1.0 / side;
    stbrp_init_target(&atlas->packer, side, side, atlas->skyline, side);

    // Plain shapes are drawn with this white corner.
    stbrp_rect white = {.w = WHITE_SIDE, .h = WHITE_SIDE};
    stbrp_pack_rects(&atlas->packer, &white, 1);
    memset(atlas->pixels, 255, sizeof(uint32_t[WHITE_SIDE][WHITE_SIDE]));
    driver_upload(white.x, white.y, white.w, white.h, atlas->pixels);
}

void atlas_init(Atlas *atlas, Batch *batch)
{
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    atlas->batch = batch;
    start_again(atlas, FIRST_SIDE);
}

// An atlas that took long to fill is mostly stale, and need not grow. The largest is only for a
// scene that fills it again at once.
static int next_side(const Atlas *atlas)
{
    GLint limit;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    bool cramped = atlas->age < (atlas->side < ROOMY_SIDE ? SHORT_LIFE : 2);
    bool may_grow = atlas->side < ATLAS_LARGEST_SIDE && atlas->side < limit;
    return cramped && may_grow ? atlas->side * 2 : atlas->side;
}

// The slot that has the key, or the free one where it belongs.
static AtlasSlot *find(Atlas *atlas, AtlasKey key)
{
    const uint64_t mixer = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = ((uintptr_t)key.source * mixer + key.variant) * mixer;
    for (hash = (hash ^ hash >> 32) * mixer >> 32;; hash++) {
        AtlasSlot *slot = &atlas->slots[hash % ATLAS_SLOTS];
        if (slot->key.source == NULL ||
            (slot->key.source == key.source && slot->key.variant == key.variant))
            return slot;
    }
}

const AtlasSlot *atlas_place(Atlas *atlas, AtlasKey key, int width, int height, AtlasPainter *paint,
                             const void *subject)
{
    AtlasSlot *slot = find(atlas, key);
    if (slot->key.source) return slot;
    stbrp_rect place = {.w = (stbrp_coord)width, .h = (stbrp_coord)height};
    if (atlas->count >= ATLAS_SLOTS * 3 / 4 || !stbrp_pack_rects(&atlas->packer, &place, 1)) {
        start_again(atlas, next_side(atlas));
        stbrp_pack_rects(&atlas->packer, &place, 1);
        slot = find(atlas, key);
    }
    paint(subject, atlas->pixels, width, height);
    driver_upload(place.x, place.y, width, height, atlas->pixels);
    *slot = (AtlasSlot){key, place.x, place.y};
    atlas->count++;
    return slot;
}

void atlas_stamp(Atlas *atlas, AtlasKey key, Box box, Ink ink, AtlasPainter *paint,
                 const void *subject)
{
    if (box_is_empty(box_overlap(box, atlas->batch->clip))) return;
    const AtlasSlot *slot = atlas_place(atlas, key, (int)(box.right - box.left),
                                        (int)(box.bottom - box.top), paint, subject);
    batch_box(atlas->batch, box, &(Mapping){slot->u - box.left, 1, 0, slot->v - box.top, 0, 1},
              ink);
}
