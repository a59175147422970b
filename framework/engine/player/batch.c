#include "engine/player/batch.h"

#include <stddef.h>
#include <string.h>

enum { MOST_CORNERS = 20 }; // a cut adds at most half as many again, even to a bent quad

static const Mapping plain = {.u = 0.5, .v = 0.5};

void batch_init(Batch *batch, Driver driver)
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
    driver_attribute(DRIVER_POSITION, 2, GL_FLOAT, sizeof(BatchVertex), offsetof(BatchVertex, x));
    driver_attribute(DRIVER_COLOR, 4, GL_UNSIGNED_BYTE, sizeof(BatchVertex),
                     offsetof(BatchVertex, ink));
    driver_attribute(DRIVER_TEXEL, 2, GL_FLOAT, sizeof(BatchVertex), offsetof(BatchVertex, u));
    batch->array = array;
    batch->buffer = buffers[0];
    batch->driver = driver;
    batch->count = 0;
}

void batch_begin(Batch *batch, int width, int height, bool top_first)
{
    batch->clip = (Box){0, 0, width, height};
    batch->x_scale = 2.0 / width;
    batch->y_origin = top_first ? -1 : 1;
    batch->y_scale = -2 * batch->y_origin / height;
}

// Brings quads of one shader together, wherever that changes no pixel: each goes into the first
// layer of its own shader that is not under anything near it.
static void regroup(Batch *batch)
{
    enum { CELLS = 64, LAYERS = DRIVER_SHADERS * BATCH_QUADS };
    uint16_t tops[CELLS + 1][CELLS + 1] = {0}, layers[BATCH_QUADS], starts[LAYERS + 1] = {0};
    for (int i = 0; i < batch->count; i++) {
        const BatchVertex *quad = batch->quads[i];
        Box box = {1, 1, -1, -1};
        for (int j = 0; j < 4; j++)
            box = (Box){lesser(box.left, quad[j].x), lesser(box.top, quad[j].y),
                        greater(box.right, quad[j].x), greater(box.bottom, quad[j].y)};
        int left = (int)((box.left + 1) * CELLS / 2), right = (int)((box.right + 1) * CELLS / 2);
        int top = (int)((box.top + 1) * CELLS / 2), bottom = (int)((box.bottom + 1) * CELLS / 2);
        int layer = 0;
        for (int y = top; y <= bottom; y++)
            for (int x = left; x <= right; x++) layer = tops[y][x] > layer ? tops[y][x] : layer;
        layer += (batch->shaders[i] + LAYERS - layer) % DRIVER_SHADERS;
        for (int y = top; y <= bottom; y++)
            for (int x = left; x <= right; x++) tops[y][x] = (uint16_t)layer;
        layers[i] = (uint16_t)layer;
        starts[layer + 1]++;
    }
    for (int layer = 1; layer < LAYERS; layer++) starts[layer] += starts[layer - 1];
    memcpy(batch->spare, batch->quads, (size_t)batch->count * sizeof *batch->quads);
    for (int i = 0; i < batch->count; i++) {
        int place = starts[layers[i]]++;
        memcpy(batch->quads[place], batch->spare[i], sizeof *batch->quads);
        batch->shaders[place] = (uint8_t)(layers[i] % DRIVER_SHADERS);
    }
}

void batch_flush(Batch *batch)
{
    if (batch->count == 0) return;
    bool mixed = memcmp(batch->shaders, batch->shaders + 1, (size_t)batch->count - 1) != 0;
    if (batch->driver.tuned && mixed) regroup(batch);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    glBufferData(GL_ARRAY_BUFFER, batch->count * (GLsizeiptr)sizeof *batch->quads, batch->quads,
                 GL_STREAM_DRAW);
    driver_draw(&batch->driver, batch->shaders, batch->count);
    batch->count = 0;
}

static BatchVertex *next_quad(Batch *batch, DriverShader shader)
{
    if (batch->count == BATCH_QUADS) batch_flush(batch);
    batch->shaders[batch->count] = (uint8_t)shader;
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

// The texel of the top left corner, and how it changes along the top and down the side.
typedef struct {
    float u, v, u_across, v_across, u_down, v_down;
} Spread;

static inline void add_box(Batch *batch, Box box, Spread at, Ink ink, DriverShader shader)
{
    float left = (float)(box.left * batch->x_scale - 1);
    float right = (float)(box.right * batch->x_scale - 1);
    float top = (float)(box.top * batch->y_scale + batch->y_origin);
    float bottom = (float)(box.bottom * batch->y_scale + batch->y_origin);
    BatchVertex *quad = next_quad(batch, shader);
    quad[0] = (BatchVertex){left, top, at.u, at.v, ink};
    quad[1] = (BatchVertex){right, top, at.u + at.u_across, at.v + at.v_across, ink};
    quad[2] = (BatchVertex){right, bottom, quad[1].u + at.u_down, quad[1].v + at.v_down, ink};
    quad[3] = (BatchVertex){left, bottom, at.u + at.u_down, at.v + at.v_down, ink};
}

// Rounded to 1 / 2,048 of a texel, so that sums are exact: llvmpipe takes a quad for a box only if
// its opposite sides have the very same spread.
static inline float in_texture(const Batch *batch, double texels)
{
    double shifted = texels + 0x1.8p41;
    return (float)((shifted - 0x1.8p41) * batch->texel);
}

void batch_box(Batch *batch, Box box, const Mapping *mapping, Ink ink)
{
    box = box_overlap(box, batch->clip);
    if (box_is_empty(box)) return;
    Mapping m = *mapping;
    double width = box.right - box.left, height = box.bottom - box.top;
    Spread spread = {in_texture(batch, m.u + m.u_x * box.left + m.u_y * box.top),
                     in_texture(batch, m.v + m.v_x * box.left + m.v_y * box.top),
                     in_texture(batch, m.u_x * width),
                     in_texture(batch, m.v_x * width),
                     in_texture(batch, m.u_y * height),
                     in_texture(batch, m.v_y * height)};
    bool white = (ink.red & ink.green & ink.blue) == 255;
    bool copy =
        white && (m.v_x != 0 || m.u_x * DRIVER_COPY_STEPS == below(m.u_x * DRIVER_COPY_STEPS));
    add_box(batch, box, spread, ink, copy ? DRIVER_COPY : DRIVER_TINT);
}

void batch_fill(Batch *batch, Box box, Ink ink)
{
    box = box_overlap(box, batch->clip);
    float white = (float)(plain.u * batch->texel);
    if (!box_is_empty(box)) add_box(batch, box, (Spread){.u = white, .v = white}, ink, DRIVER_FILL);
}

// Narrows a box to the columns in which origin + per_x * x + per_y * y gets from `low` to `high`.
static void narrow(Box *box, double origin, double per_x, double per_y, double low, double high)
{
    if (per_x == 0) return;
    double top = origin + per_y * (box->top + 0.5), bottom = origin + per_y * (box->bottom - 0.5);
    double from = (low - greater(top, bottom)) / per_x, to = (high - lesser(top, bottom)) / per_x;
    box->left = greater(box->left, nearest(lesser(from, to)));
    box->right = lesser(box->right, nearest(greater(from, to)));
}

bool batch_stack(Batch *batch, Box bounds, const Mapping *mapping, Box texels, double u_margin,
                 double v_margin, Ink ink)
{
    enum { THINNEST_BOX = 6 };
    Mapping m = *mapping;
    if (!batch->driver.tuned) return false;
    double rows = below(lesser((u_margin - 1 - fabs(m.u_x)) / fabs(m.u_y),
                               (v_margin - 1 - fabs(m.v_x)) / fabs(m.v_y)));
    if (!(rows >= THINNEST_BOX)) return false;
    bounds = box_overlap(batch->clip, (Box){nearest(bounds.left), nearest(bounds.top),
                                            nearest(bounds.right), nearest(bounds.bottom)});
    for (Box box = bounds; box.top < bounds.bottom; box.top = box.bottom) {
        box = (Box){bounds.left, box.top, bounds.right, lesser(box.top + rows, bounds.bottom)};
        narrow(&box, m.u, m.u_x, m.u_y, texels.left, texels.right);
        narrow(&box, m.v, m.v_x, m.v_y, texels.top, texels.bottom);
        batch_box(batch, box, mapping, ink);
    }
    return true;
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
        BatchVertex *quad = next_quad(batch, DRIVER_TINT);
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
