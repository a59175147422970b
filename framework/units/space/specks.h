// A software driver spends as long on starting a triangle as on dozens of pixels. So in a scene of
// very many quads, the tiny opaque ones are painted here, and OpenGL draws the rest among them.

#ifndef SPACE_SPECKS_H
#define SPACE_SPECKS_H

#include "units/space/mesh.h"

// As stage.c gives them to its shaders.
typedef struct {
    float lens[3], fog_color[3];
} Air;

// The textures that a scene is drawn into.
typedef struct {
    GLuint colors, depths;
    int width, height;
} Target;

// Start from all zeros.
typedef struct {
    FRAME_LIST(uint32_t) colors;
    FRAME_LIST(float) depths;
    int width, height;
} Specks;

// Fills both textures, and takes what it has painted out of the mesh's turns, which are not sorted
// yet. Does nothing and gives false if that would not pay.
bool specks_paint(Specks *specks, const Target *target, Mesh *mesh, Skins *skins, const Air *air);

#endif
