#include "engine/player/sprites.h"

#include "engine/player/rules.h"

enum { PIECE = ATLAS_LARGEST_PIECE };

// A frame of a picture, at the size that suits a draw.
typedef struct {
    const FrameDraw *draw;
    const FrameFile *file;
    const SheetLevel *level;
    int halvings;
} Sprite;

// Goes by the circle round the piece.
static bool may_be_seen(const Batch *batch, const Sprite *sprite, Piece piece)
{
    const FrameDraw *draw = sprite->draw;
    double across = draw->sprite.scale_x, down = draw->sprite.scale_y;
    double x = ((piece.left + piece.right) / 2.0 - sprite->file->origin_x) * across;
    double y = ((piece.top + piece.bottom) / 2.0 - sprite->file->origin_y) * down;
    double c = cosf(draw->sprite.angle), s = sinf(draw->sprite.angle);
    Place at = lens_place(&batch->lens, draw->x + x * c - y * s, draw->y + x * s + y * c);
    double width = (piece.right - piece.left) * across, height = (piece.bottom - piece.top) * down;
    double reach = sqrt(width * width + height * height) * batch->lens.scale.y * 0.55 + 2;
    return at.x > -reach && at.x < batch->canvas.width + reach && at.y > -reach &&
           at.y < batch->canvas.height + reach;
}

// Stores the piece that starts at that texel. NULL if it cannot be seen.
static const Piece *store(Atlas *atlas, AtlasKey key, const Sprite *sprite, int left, int top)
{
    const SheetLevel *level = sprite->level;
    int frame = sprite->draw->sprite.frame, halvings = sprite->halvings;
    int right = (int)lesser(left + PIECE, level->trims[frame].right);
    int bottom = (int)lesser(top + PIECE, level->trims[frame].bottom);
    // The last texels of a halved frame may be only partly inside it.
    Piece piece = {(uint16_t)(left << halvings), (uint16_t)(top << halvings),
                   (uint16_t)lesser(right << halvings, sprite->file->width),
                   (uint16_t)lesser(bottom << halvings, sprite->file->height),
                   .halvings = (uint16_t)halvings};
    SheetTrim trim = level->trims[frame];
    piece.alone = trim.right - trim.left <= PIECE && trim.bottom - trim.top <= PIECE;
    if (!may_be_seen(atlas->batch, sprite, piece)) return NULL;
    const uint32_t *first = level->pixels + ((ptrdiff_t)frame * level->height + top) * level->width;
    return atlas_add(atlas, key, piece,
                     (AtlasPixels){first + left, right - left, bottom - top, level->width});
}

static inline void add_piece(Batch *batch, const FrameDraw *draw, const FrameFile *file,
                             const Piece *piece)
{
    Instance *instance = batch_add(batch);
    instance->draw = *draw;
    instance->frame.origin_x = file->origin_x;
    instance->frame.origin_y = file->origin_y;
    instance->frame.width = file->width;
    instance->frame.height = file->height;
    instance->piece = *piece;
}

__attribute__((noinline)) static void add_pieces(Atlas *atlas, AtlasKey key, const Sprite *sprite)
{
    SheetTrim trim = sprite->level->trims[sprite->draw->sprite.frame];
    for (int top = trim.top; top < trim.bottom; top += PIECE) {
        for (int left = trim.left; left < trim.right; left += PIECE, key.variant++) {
            const Piece *piece = atlas_find(atlas, key);
            if (piece == NULL) piece = store(atlas, key, sprite, left, top);
            if (piece) add_piece(atlas->batch, sprite->draw, sprite->file, piece);
        }
    }
}

bool sprites_add(Atlas *atlas, Pictures *pictures, const FrameOutput *frame, const FrameDraw *draw)
{
    Picture *picture = pictures_get(pictures, frame, draw->sprite.file);
    if (picture == NULL || draw->sprite.frame >= picture->sheet.frames) return false;
    const FrameFile *file = &frame->files.items[draw->sprite.file];
    double scale = atlas->batch->lens.scale.y;
    int halvings =
        rules_halvings(fabsf(draw->sprite.scale_x) * scale, fabsf(draw->sprite.scale_y) * scale);

    // From the top: the picture, its frame, the halvings, and 12 bits for the piece's number.
    AtlasKey key = {pictures, (uint64_t)picture->serial << 32 | (uint64_t)draw->sprite.frame << 16 |
                                  (uint64_t)halvings << 12};
    const Piece *piece = atlas_find(atlas, key);
    if (piece && piece->alone) {
        add_piece(atlas->batch, draw, file, piece);
        return true;
    }
    const SheetLevel *level = sheet_level(&picture->sheet, halvings);
    if (level) add_pieces(atlas, key, &(Sprite){draw, file, level, halvings});
    return level != NULL;
}
