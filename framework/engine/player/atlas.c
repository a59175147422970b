#include "engine/player/atlas.h"

#include <string.h>

enum { FIRST_SIDE = 1024, ROOMY_SIDE = 2048, SHORT_LIFE = 120 };

static void start_again(Atlas *atlas, int side)
{
    batch_flush(atlas->batch);
    glBindTexture(GL_TEXTURE_2D, atlas->batch->texture);
    if (side != atlas->side) driver_texture(side, side);
    if (atlas->count > 0) memset(atlas->slots, 0, sizeof atlas->slots);
    atlas->side = side;
    atlas->count = 0;
    atlas->age = 0;
    stbrp_init_target(&atlas->packer, side, side, atlas->skyline, side);
}

void atlas_init(Atlas *atlas, Batch *batch)
{
    glGenTextures(1, &batch->texture);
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

const Piece *atlas_add(Atlas *atlas, AtlasKey key, Piece piece, AtlasPixels pixels)
{
    stbrp_rect place = {.w = (stbrp_coord)pixels.width, .h = (stbrp_coord)pixels.height};
    if (atlas->count >= ATLAS_SLOTS * 3 / 4 || !stbrp_pack_rects(&atlas->packer, &place, 1)) {
        start_again(atlas, next_side(atlas));
        stbrp_pack_rects(&atlas->packer, &place, 1);
    }
    glBindTexture(GL_TEXTURE_2D, atlas->batch->texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, pixels.stride);
    driver_upload(place.x, place.y, pixels.width, pixels.height, pixels.pixels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    piece.u = (uint16_t)place.x;
    piece.v = (uint16_t)place.y;
    AtlasSlot *slot = atlas_slot(atlas, key);
    *slot = (AtlasSlot){key, piece};
    atlas->count++;
    return &slot->piece;
}
