// The quads of a scene as the camera sees them, cut to its view and put in the order of drawing.

#ifndef SPACE_MESH_H
#define SPACE_MESH_H

#include "engine/player/canvas.h"
#include "units/space/skins.h"

// It is drawn at (x / w, y / w), from -1 to 1 rightwards and downwards; w is how far ahead it is.
// Doubles, because a floor may reach a thousand million times further than it is from the eye.
typedef struct {
    double x, y, w;
} Seen;

typedef struct {
    Seen at;
    double u, v;  // in its skin, from 0 to 1
    double light; // from 0 to 1
} MeshCorner;

typedef struct {
    uint32_t skin;
    Ink ink;
    bool see_through;
    float lift; // it hides things up to this part of its distance in front of it
} MeshLook;

typedef struct {
    float x, y, w, lift, u, v;
    Ink ink;
} MeshVertex;

typedef struct {
    MeshVertex vertices[4];
    uint32_t skin;
} MeshQuad;

typedef struct {
    uint32_t rank, quad;
} MeshTurn;

#define MESH_SEE_THROUGH 0x80000000u // in the rank of such a quad

// Start from all zeros.
typedef struct {
    FRAME_LIST(MeshQuad) quads;
    FRAME_LIST(MeshTurn) turns, spare;
    uint32_t opaque; // how many of the quads are
    float nearest;
    int64_t octaves; // the sum of the exponents of their distances
} Mesh;

void mesh_begin(Mesh *mesh);
void mesh_free(Mesh *mesh);

// A flat, convex quad, which may be anywhere. Its last two corners may be the same.
void mesh_add(Mesh *mesh, const MeshCorner corners[4], const MeshLook *look);

// Sorts `turns`: the opaque quads roughly from near to far, with each skin's together, and then the
// see-through ones from far to near.
void mesh_sort(Mesh *mesh);

// Where to put the near plane of a mesh that is not empty. There is no far one.
float mesh_near_plane(const Mesh *mesh);

// at + step * times
static inline Seen seen_step(Seen at, Seen step, double times)
{
    return (Seen){at.x + step.x * times, at.y + step.y * times, at.w + step.w * times};
}

// How far inside one of the view's four sides it is.
static inline double seen_inside(Seen at, int side)
{
    double across = side < 2 ? at.x : at.y;
    return side % 2 ? at.w - across : at.w + across;
}

#endif
