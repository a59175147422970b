// The textures of a scene: one for each frame of a picture, so that it can repeat and be halved for
// the distance without meeting its neighbours.

#ifndef SPACE_SKINS_H
#define SPACE_SKINS_H

#include "engine/player/driver.h"
#include "engine/player/pictures.h"

enum { SKINS_BUCKETS = 1024, SKINS_ROOMY_BYTES = 128 << 20 };

typedef enum {
    SKIN_PLAIN,  // no picture
    SKIN_OPAQUE, // hides all that is behind it
    SKIN_CUT,    // has holes
    SKIN_SOFT,   // much of it is see-through, as a glow is
    SKIN_KINDS
} SkinKind;

typedef struct {
    uint64_t key;
    uint32_t next; // in its bucket
    SkinKind kind;
    GLuint texture;
    int width, height;
    bool repeats;
    uint32_t *texels; // a copy of the texture, if specks.c has needed one
    size_t bytes;
    bool used; // in this frame
} Skin;

// Start from all zeros. Skin 0 is the plain one.
typedef struct {
    FRAME_LIST(Skin) all;
    uint32_t buckets[SKINS_BUCKETS];
} Skins;

// Before each scene. Forgets all skins if the idle ones take much memory.
void skins_begin(Skins *skins);
void skins_free(Skins *skins);

// Gives an index into `all`, and may bind its texture. With no picture it is the placeholder:
// magenta with a black rim.
uint32_t skins_get(Skins *skins, Picture *picture, int frame, bool repeats);

#endif
