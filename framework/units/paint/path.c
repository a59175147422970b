// Each edge notes, in the pixels of a row that it crosses, how much it adds to the coverage of all
// to its right. A running sum of those steps gives the row, so the inside costs nothing.

#include "units/paint/path.h"

#include <stdlib.h>
#include <string.h>

static int by_top(const void *a, const void *b)
{
    double first = ((const PathEdge *)a)->top.y, second = ((const PathEdge *)b)->top.y;
    return (first > second) - (first < second);
}

// Those that matter to the canvas, the highest first.
static void list_edges(Path *path, int width, int height)
{
    path->edges.count = 0;
    for (uint32_t i = 0; i < path->corners.count; i++) {
        Place from = path->corners.items[i ? i - 1 : path->corners.count - 1];
        Place to = path->corners.items[i];
        PathEdge edge = from.y < to.y ? (PathEdge){from, to, 0, 1} : (PathEdge){to, from, 0, -1};
        if (edge.bottom.y - edge.top.y < 1e-9 || edge.bottom.y <= 0 || edge.top.y >= height ||
            lesser(from.x, to.x) >= width)
            continue;
        edge.slope = (to.x - from.x) / (to.y - from.y);
        *FRAME_APPEND(path->edges, 1) = edge;
    }
    if (path->edges.count > 0)
        qsort(path->edges.items, path->edges.count, sizeof(PathEdge), by_top);
}

// For a piece of an edge that stays in one pixel, and on average is `middle` of the way across it.
static void add_step(Path *path, int x, double middle, double drop)
{
    path->steps.items[x] += (float)(drop * (1 - middle));
    path->steps.items[x + 1] += (float)(drop * middle);
    path->touched.items[x / 64] |= UINT64_C(1) << x % 64;
    path->touched.items[(x + 1) / 64] |= UINT64_C(1) << (x + 1) % 64;
}

static void cross_row(Path *path, const PathEdge *edge, int y, int width)
{
    double top = greater(edge->top.y, y), bottom = lesser(edge->bottom.y, y + 1);
    double one = edge->top.x + (top - edge->top.y) * edge->slope;
    double other = one + (bottom - top) * edge->slope, drop = (bottom - top) * edge->way;
    double left = lesser(one, other), right = greater(one, other);
    if (left >= width) return;
    if (right <= 0 || right - left < 1e-6) {
        left = greater(left, 0);
        add_step(path, (int)left, left - (int)left, drop);
        return;
    }
    double per_pixel = drop / (right - left);
    if (left < 0) add_step(path, 0, 0, -left * per_pixel);
    left = greater(left, 0);
    right = lesser(right, width);
    for (int x = (int)left; x < right; x++) {
        double start = greater(left, x), end = lesser(right, x + 1);
        add_step(path, x, (start + end) / 2 - x, (end - start) * per_pixel);
    }
}

static void add_span(PathDraws *spans, FrameColor color, uint32_t opacity, int x, int end, int y)
{
    if (opacity == 0 || x >= end) return;
    *FRAME_APPEND(*spans, 1) = (FrameDraw){FRAME_SPAN, (255 - opacity) << 24 | (color & 0xFFFFFF),
                                           (float)x, (float)y, .rectangle = {(float)(end - x), 1}};
}

// Leaves the steps at 0 for the next row.
static void sum_row(Path *path, int y, int width, FrameColor color, PathDraws *spans)
{
    float sum = 0, full = (float)(255 - (color >> 24));
    uint32_t opacity = 0;
    int start = 0;
    for (uint32_t word = 0; word < path->touched.count; word++) {
        for (uint64_t *bits = &path->touched.items[word]; *bits; *bits &= *bits - 1) {
            int x = (int)word * 64 + __builtin_ctzll(*bits);
            sum += path->steps.items[x];
            path->steps.items[x] = 0;
            uint32_t here = (uint32_t)(lesser(fabsf(sum), 1) * full + 0.5);
            if (here == opacity) continue;
            add_span(spans, color, opacity, start, x, y);
            opacity = here;
            start = x;
        }
    }
    add_span(spans, color, opacity, start, width, y);
}

static void make_row(Path *path, uint32_t pixels)
{
    if (path->steps.count == pixels) return;
    uint32_t words = pixels / 64 + 1;
    path->steps.count = path->touched.count = 0;
    memset(FRAME_APPEND(path->steps, pixels), 0, pixels * sizeof(float));
    memset(FRAME_APPEND(path->touched, words), 0, words * sizeof(uint64_t));
}

void path_fill(Path *path, int width, int height, FrameColor color, PathDraws *spans)
{
    list_edges(path, width, height);
    path->corners.count = 0;
    make_row(path, (uint32_t)width + 1);

    // The edges before `first` are above the row, and those from `end` on are below it.
    PathEdge *edges = path->edges.items;
    uint32_t first = 0, end = 0, count = path->edges.count;
    for (int y = count ? (int)greater(edges->top.y, 0) : 0; y < height && first < count; y++) {
        while (end < count && edges[end].top.y < y + 1) end++;
        for (uint32_t i = first; i < end; i++) {
            cross_row(path, &edges[i], y, width);
            if (edges[i].bottom.y <= y + 1) edges[i] = edges[first++];
        }
        sum_row(path, y, width, color, spans);
    }
}
