#include "player/batch.h"

#include <stddef.h>
#include <string.h>

enum { MOST_CORNERS = 20 }; // a cut adds at most half as many again, even to a bent quad

static const Mapping plain = {.u = 0.5, .v = 0.5};

static void describe(GLuint attribute, int count, GLenum type, size_t offset)
{
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, count, type, type != GL_FLOAT, sizeof(BatchVertex),
                          (const void *)offset); // NOLINT(performance-no-int-to-ptr)
}

void batch_init(Batch *batch)
{
    static const int order[6] = {0, 1, 2, 0, 2, 3};
    uint16_t indices[BATCH_QUADS * 6];
    for (int i = 0; i < BATCH_QUADS * 6; i++) indices[i] = (uint16_t)(i / 6 * 4 + order[i % 6]);

    GLuint array, buffers[2];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    describe(DRIVER_POSITION, 2, GL_FLOAT, offsetof(BatchVertex, x));
    describe(DRIVER_COLOR, 4, GL_UNSIGNED_BYTE, offsetof(BatchVertex, ink));
    describe(DRIVER_TEXEL, 2, GL_FLOAT, offsetof(BatchVertex, u));
    batch->count = 0;
}

void batch_begin(Batch *batch, int width, int height, bool top_first)
{
    glViewport(0, 0, width, height);
    batch->clip = (Box){0, 0, width, height};
    batch->x_scale = 2.0 / width;
    batch->y_origin = top_first ? -1 : 1;
    batch->y_scale = -2 * batch->y_origin / height;
}

void batch_flush(Batch *batch)
{
    if (batch->count == 0) return;
    glBufferData(GL_ARRAY_BUFFER, batch->count * (GLsizeiptr)sizeof *batch->quads, batch->quads,
                 GL_STREAM_DRAW);
    for (int first = 0; first < batch->count; first += DRIVER_QUADS_PER_CALL) {
        int count = (int)lesser(batch->count - first, DRIVER_QUADS_PER_CALL);
        size_t offset = (size_t)first * 6 * sizeof(uint16_t);
        glDrawElements(GL_TRIANGLES, count * 6, GL_UNSIGNED_SHORT,
                       (const void *)offset); // NOLINT(performance-no-int-to-ptr)
    }
    batch->count = 0;
}

static BatchVertex *next_quad(Batch *batch)
{
    if (batch->count == BATCH_QUADS) batch_flush(batch);
    return batch->quads[batch->count++];
}

static inline BatchVertex vertex(const Batch *batch, double x, double y, const Mapping *mapping,
                                 Ink ink)
{
    return (BatchVertex){
        (float)(x * batch->x_scale - 1), (float)(y * batch->y_scale + batch->y_origin),
        (float)((mapping->u + mapping->u_x * x + mapping->u_y * y) * batch->texel),
        (float)((mapping->v + mapping->v_x * x + mapping->v_y * y) * batch->texel), ink};
}

void batch_box(Batch *batch, Box box, const Mapping *mapping, Ink ink)
{
    box = box_overlap(box, batch->clip);
    if (box_is_empty(box)) return;
    BatchVertex *quad = next_quad(batch);
    quad[0] = vertex(batch, box.left, box.top, mapping, ink);
    quad[1] = vertex(batch, box.right, box.top, mapping, ink);
    quad[2] = vertex(batch, box.right, box.bottom, mapping, ink);
    quad[3] = vertex(batch, box.left, box.bottom, mapping, ink);
}

void batch_fill(Batch *batch, Box box, Ink ink)
{
    batch_box(batch, box, &plain, ink);
}

static BatchVertex corner_vertex(const Batch *batch, Corner corner, const Mapping *mapping, Ink ink)
{
    int part = (int)(corner.coverage * 256 + 0.5);
    Ink faded = {(uint8_t)(ink.red * part >> 8), (uint8_t)(ink.green * part >> 8),
                 (uint8_t)(ink.blue * part >> 8), (uint8_t)(ink.alpha * part >> 8)};
    return vertex(batch, corner.x, corner.y, mapping, faded);
}

static void add_polygon(Batch *batch, const Corner *corners, int count, const Mapping *mapping,
                        Ink ink)
{
    for (int i = 1; i + 1 < count; i += 2) {
        BatchVertex *quad = next_quad(batch);
        quad[0] = corner_vertex(batch, corners[0], mapping, ink);
        quad[1] = corner_vertex(batch, corners[i], mapping, ink);
        quad[2] = corner_vertex(batch, corners[i + 1], mapping, ink);
        quad[3] = i + 2 < count ? corner_vertex(batch, corners[i + 2], mapping, ink) : quad[2];
    }
}

// Keeps the part of a polygon where a * x + b * y + c is not negative.
static int cut(Corner *corners, int count, double a, double b, double c)
{
    Corner kept[MOST_CORNERS];
    int total = 0;
    for (int i = 0; i < count; i++) {
        Corner ends[2] = {corners[i], corners[(i + 1) % count]};
        double depth[2] = {a * ends[0].x + b * ends[0].y + c, a * ends[1].x + b * ends[1].y + c};
        if (depth[0] >= 0) kept[total++] = ends[0];
        if ((depth[0] >= 0) == (depth[1] >= 0)) continue;
        // Always measured from the inner end, so that both owners of an edge get the same point.
        int inner = depth[0] < 0;
        Corner from = ends[inner], to = ends[!inner];
        double t = depth[inner] / (depth[inner] - depth[!inner]);
        kept[total++] = (Corner){from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t,
                                 from.coverage + (to.coverage - from.coverage) * t};
    }
    memcpy(corners, kept, (size_t)total * sizeof *kept);
    return total;
}

void batch_mapped_quad(Batch *batch, const Corner corners[4], const Mapping *mapping, Ink ink)
{
    Box clip = batch->clip;
    bool inside = true;
    for (int i = 0; i < 4; i++)
        inside = inside && corners[i].x >= clip.left && corners[i].x <= clip.right &&
                 corners[i].y >= clip.top && corners[i].y <= clip.bottom;
    if (inside) {
        add_polygon(batch, corners, 4, mapping, ink);
        return;
    }
    Corner polygon[MOST_CORNERS];
    memcpy(polygon, corners, 4 * sizeof *corners);
    int count = cut(polygon, 4, 1, 0, -clip.left);
    count = cut(polygon, count, -1, 0, clip.right);
    count = cut(polygon, count, 0, 1, -clip.top);
    count = cut(polygon, count, 0, -1, clip.bottom);
    add_polygon(batch, polygon, count, mapping, ink);
}

void batch_quad(Batch *batch, const Corner corners[4], Ink ink)
{
    batch_mapped_quad(batch, corners, &plain, ink);
}
