#include "engine/player/cover.h"

#include <stdlib.h>

enum { WORD = 64, RUN = WORD - 1, BLOCK = 8 };

struct Cover {
    ptrdiff_t words; // in a row, with one to spare
    uint64_t bits[];
};

// An outline's edges: each is at x = start + slope * (y - top).
typedef struct {
    int count, top;
    float left, right, lefts[SHEET_AXES], rights[SHEET_AXES], slopes[SHEET_AXES];
    int block, starts[BLOCK], ends[BLOCK]; // the rows last worked out
} Edges;

typedef struct {
    int left, right;
} Span;

Cover *cover_new(Box canvas)
{
    ptrdiff_t words = (ptrdiff_t)canvas.right / WORD + 2;
    Cover *cover = calloc(1, sizeof *cover + (size_t)(words * (int)canvas.bottom) * WORD / 8);
    if (cover) cover->words = words;
    return cover;
}

// `doubt` is 1 to take in each pixel that a driver's rounding could put inside, -1 to leave it out.
static inline void find_edges(Edges *edges, const Outline *outline, double doubt)
{
    edges->count = outline->texels ? SHEET_AXES : 0;
    edges->top = (int)outline->box.top;
    edges->block = -1;
    edges->left = (float)outline->box.left;
    edges->right = (float)outline->box.right;
    const Mapping *m = &outline->mapping;
    if (edges->count == 0) return;
#pragma GCC unroll 4
    for (int i = 0; i < SHEET_AXES; i++) {
        int a = sheet_axes[i][0], b = sheet_axes[i][1];
        double per_x = a * m->u_x + b * m->v_x, per_y = a * m->u_y + b * m->v_y;
        double origin =
            a * (m->u - 0.5) + b * (m->v - 0.5) + per_x / 2 + per_y * (edges->top + 0.5);
        // Texels make a staircase of a slanted side, half a step to each side of it.
        double reach = 0.5 + doubt * ((a && b ? 0.6 : 0.1) + (fabs(per_x) + fabs(per_y)) / 32);
        double low = outline->texels->low[i] - reach, high = outline->texels->high[i] + reach;
        double step = fabs(per_x) < 1e-9 ? 1e9 : 1 / per_x;
        edges->lefts[i] = (float)(((step > 0 ? low : high) - origin) * step + 1);
        edges->rights[i] = (float)(((step > 0 ? high : low) - origin) * step + 1);
        edges->slopes[i] = (float)(-per_y * step);
    }
}

// The compiler works out several rows in one instruction.
static void find_block(Edges *edges, int block)
{
    edges->block = block;
    for (int row = 0; row < BLOCK; row++) {
        float left = edges->left, right = edges->right, y = (float)(block * BLOCK + row);
#pragma GCC unroll 4
        for (int i = 0; i < SHEET_AXES; i++) {
            float from = edges->lefts[i] + edges->slopes[i] * y;
            float to = edges->rights[i] + edges->slopes[i] * y;
            left = from > left ? from : left;
            right = to < right ? to : right;
        }
        edges->starts[row] = (int)(left < edges->right ? left : edges->right);
        edges->ends[row] = (int)(right > edges->left ? right : edges->left);
    }
}

// Empty if its right is not past its left.
static inline Span span_at(Edges *edges, int y)
{
    if (edges->count == 0) return (Span){(int)edges->left, (int)edges->right};
    unsigned row = (unsigned)(y - edges->top);
    if ((int)(row / BLOCK) != edges->block) find_block(edges, (int)(row / BLOCK));
    return (Span){edges->starts[row % BLOCK], edges->ends[row % BLOCK]};
}

static inline uint64_t ones(int count)
{
    return (UINT64_C(1) << (count < RUN ? count : RUN)) - 1;
}

static inline bool is_covered(const Cover *cover, Edges *edges, int y)
{
    Span span = span_at(edges, y);
    for (int x = span.left; x < span.right; x += RUN) {
        const uint64_t *word = cover->bits + y * cover->words + (unsigned)x / WORD;
        unsigned shift = (unsigned)x % WORD;
        if (~(word[0] >> shift | word[1] << 1 << (RUN - shift)) & ones(span.right - x))
            return false;
    }
    return true;
}

Rows cover_seen(const Cover *cover, const Outline *touched)
{
    if (box_is_empty(touched->box)) return (Rows){0, 0};
    Edges edges;
    find_edges(&edges, touched, 1);
    Rows rows = {(int)touched->box.top, (int)touched->box.bottom};
    while (rows.top < rows.bottom && is_covered(cover, &edges, rows.top)) rows.top++;
    while (rows.top < rows.bottom && is_covered(cover, &edges, rows.bottom - 1)) rows.bottom--;
    return rows;
}

int cover_add(Cover *cover, const Outline *solid, Rows rows)
{
    if (box_is_empty(solid->box)) return 0;
    Edges edges;
    find_edges(&edges, solid, -1);
    int area = 0, bottom = (int)lesser(solid->box.bottom, rows.bottom);
    for (int y = (int)greater(solid->box.top, rows.top); y < bottom; y++) {
        Span span = span_at(&edges, y);
        if (span.left < span.right) area += span.right - span.left;
        for (int x = span.left; cover && x < span.right; x += RUN) {
            uint64_t *word = cover->bits + y * cover->words + (unsigned)x / WORD;
            unsigned shift = (unsigned)x % WORD;
            word[0] |= ones(span.right - x) << shift;
            word[1] |= ones(span.right - x) >> 1 >> (RUN - shift);
        }
    }
    return area;
}
