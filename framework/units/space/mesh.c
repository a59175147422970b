#include "units/space/mesh.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CORNERS = 20 }; // a cut adds at most half as many again, even to a bent quad

// A rank is the top bits of a distance, which sort as the number does, and then the skin.
#define BAND_BITS 0x7FC00000u // half an octave

void mesh_begin(Mesh *mesh)
{
    mesh->quads.count = mesh->turns.count = mesh->opaque = 0;
    mesh->nearest = FLT_MAX;
    mesh->octaves = 0;
}

void mesh_free(Mesh *mesh)
{
    free(mesh->quads.items);
    free(mesh->turns.items);
    free(mesh->spare.items);
}

static uint32_t bits_of(double distance)
{
    float number = distance > 0 ? (float)distance : 0;
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static inline MeshVertex vertex_of(const MeshCorner *corner, const MeshLook *look)
{
    int light = (int)(corner->light * 256 + 0.5);
    Ink ink = {(uint8_t)(look->ink.red * light >> 8), (uint8_t)(look->ink.green * light >> 8),
               (uint8_t)(look->ink.blue * light >> 8), look->ink.alpha};
    return (MeshVertex){(float)corner->at.x,
                        (float)corner->at.y,
                        (float)corner->at.w,
                        look->lift,
                        (float)corner->u,
                        (float)corner->v,
                        ink};
}

// An opaque polygon is ranked by its far end, so that a floor comes after what stands on it.
static void add_polygon(Mesh *mesh, const MeshCorner *corners, int count, const MeshLook *look)
{
    double near = DBL_MAX, far = 0;
    for (int i = 0; i < count; i++) {
        near = lesser(near, corners[i].at.w);
        far = greater(far, corners[i].at.w);
    }
    if (far <= 0) return;
    uint32_t rank = look->see_through ? ~bits_of(near + far) | MESH_SEE_THROUGH
                                      : (bits_of(far) & BAND_BITS) | look->skin;
    mesh->nearest = (float)lesser(mesh->nearest, near);
    for (int i = 1; i + 1 < count; i += 2) {
        *FRAME_APPEND(mesh->turns, 1) = (MeshTurn){rank, mesh->quads.count};
        MeshQuad *quad = FRAME_APPEND(mesh->quads, 1);
        quad->skin = look->skin;
        quad->vertices[0] = vertex_of(&corners[0], look);
        quad->vertices[1] = vertex_of(&corners[i], look);
        quad->vertices[2] = vertex_of(&corners[i + 1], look);
        quad->vertices[3] = vertex_of(&corners[i + 2 < count ? i + 2 : i + 1], look);
        mesh->opaque += !look->see_through;
        mesh->octaves += (int)(bits_of(greater(near, far * 1e-9)) >> 23) - 127;
    }
}

// Always measured from the inner end, so that both owners of an edge get the same point.
static MeshCorner crossing(const MeshCorner *in, const MeshCorner *out, int side)
{
    double depth = seen_inside(in->at, side), t = depth / (depth - seen_inside(out->at, side));
    return (MeshCorner){seen_step(in->at, seen_step(out->at, in->at, -1), t),
                        in->u + (out->u - in->u) * t, in->v + (out->v - in->v) * t,
                        in->light + (out->light - in->light) * t};
}

static int cut(MeshCorner *corners, int count, int side)
{
    MeshCorner kept[MOST_CORNERS];
    int total = 0;
    for (int i = 0; i < count; i++) {
        const MeshCorner *from = &corners[i], *to = &corners[(i + 1) % count];
        bool inside = seen_inside(from->at, side) >= 0;
        if (inside) kept[total++] = *from;
        if (inside != (seen_inside(to->at, side) >= 0))
            kept[total++] = inside ? crossing(from, to, side) : crossing(to, from, side);
    }
    memcpy(corners, kept, (size_t)total * sizeof *kept);
    return total;
}

// Counts the repeats of a picture from the nearest corner, where a float must be finest.
static void recount_tiles(MeshCorner *corners, int count)
{
    const MeshCorner *near = corners;
    for (int i = 1; i < count; i++)
        if (corners[i].at.w < near->at.w) near = &corners[i];
    double u = fabs(near->u) > 2 ? floor(near->u) : 0, v = fabs(near->v) > 2 ? floor(near->v) : 0;
    for (int i = 0; i < count; i++) corners[i].u -= u, corners[i].v -= v;
}

void mesh_add(Mesh *mesh, const MeshCorner corners[4], const MeshLook *look)
{
    int any = 0, all = 15;
    for (int i = 0; i < 4; i++) {
        Seen at = corners[i].at;
        int outside =
            (at.x < -at.w) | (at.x > at.w) << 1 | (at.y < -at.w) << 2 | (at.y > at.w) << 3;
        any |= outside;
        all &= outside;
    }
    if (!any) add_polygon(mesh, corners, 4, look);
    if (!any || all) return;
    MeshCorner polygon[MOST_CORNERS];
    memcpy(polygon, corners, 4 * sizeof *corners);
    int count = 4;
    for (int side = 0; side < 4; side++)
        if (any >> side & 1) count = cut(polygon, count, side);
    if (count < 3) return;
    recount_tiles(polygon, count);
    add_polygon(mesh, polygon, count, look);
}

// By a byte at a time, which keeps equals in their order and is far quicker than qsort.
void mesh_sort(Mesh *mesh)
{
    uint32_t count = mesh->turns.count;
    mesh->spare.count = 0;
    MeshTurn *from = mesh->turns.items, *to = FRAME_APPEND(mesh->spare, count);
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) starts[(from[i].rank >> shift & 255) + 1]++;
        for (int i = 1; i < 256; i++) starts[i] += starts[i - 1];
        for (uint32_t i = 0; i < count; i++) to[starts[from[i].rank >> shift & 255]++] = from[i];
        MeshTurn *sorted = to;
        to = from;
        from = sorted;
    }
}

// Just short of the nearest thing, whatever the unit of length. But one that all but touches the
// eye must not use up the depth buffer's precision, so it is kept within reach of the usual
// distance.
float mesh_near_plane(const Mesh *mesh)
{
    double usual = exp2((double)mesh->octaves / mesh->quads.count);
    return (float)greater(mesh->nearest * 0.9, usual / 2000);
}
