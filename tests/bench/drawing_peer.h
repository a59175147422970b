// The scenes, compiled into a peer's own file so that its calls are inlined. The procedures of
// pulka.h that they use become the peer_ functions below, which that file defines.
//
// A peer is used as a careful programmer would use it: sprites, letters and small circles are
// stamped from one atlas, nothing is checked, and edges are left jagged.

#ifndef DRAWING_PEER_H
#define DRAWING_PEER_H

#include "drawing_side.h"
#include "engine/assets/font.h"
#include "engine/assets/image.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ATLAS_SIDE = 1024, LARGEST_STAMP = 256, LARGEST_DISC = 32, LARGEST_TEXT = 96 };

typedef enum {
    PEER_ONE_BATCH, // all is triangles with the atlas for their texture
    PEER_CALLS,     // the library's own call for each kind of thing
    PEER_WAYS
} PeerWay;

typedef struct {
    float x, y;
} PeerPoint;

typedef struct {
    float x, y, width, height;
} PeerBox;

typedef struct {
    uint8_t red, green, blue, alpha;
} PeerColor;

static void peer_upload(PeerBox place, const uint8_t *rgba);
static void peer_clear(PeerColor color);
static void peer_pixel(PeerPoint at, PeerColor color);
static void peer_line(PeerPoint from, PeerPoint to, float width, PeerColor color);
static void peer_triangle(PeerPoint a, PeerPoint b, PeerPoint c, PeerColor color);
static void peer_box(PeerBox box, PeerColor color);
static void peer_ring(PeerPoint centre, float inner, float outer, int chords, PeerColor color);
static void peer_stamp(PeerBox source, PeerBox box, float angle, bool flip, PeerColor color);

static int peer_wheel;
static float peer_pen, peer_text_size;

// Some of these names are raylib's too.
#define DrawLine shim_line
#define DrawTriangle shim_triangle
#define DrawCircle shim_circle
#define DrawRectangle shim_rectangle
#define Fade shim_fade
#include "drawing_scenes.c" // NOLINT(bugprone-suspicious-include)

const char *side_scene(int number)
{
    return number <= High(Scenes) + 1 ? Scenes[number - 1].name : NULL;
}

static void peer_play(int wheel)
{
    peer_wheel = wheel;
    Draw(1.0 / 60);
}

// ---- The atlas ----

static PeerBox add_picture(const uint8_t *rgba, int width, int height)
{
    static int x, y, bottom;
    if (x + width > ATLAS_SIDE) x = 0, y = bottom;
    PeerBox place = {(float)x, (float)y, (float)width, (float)height};
    x += width + 1;
    if (y + height >= bottom) bottom = y + height + 1;
    if (bottom > ATLAS_SIDE) side_fail("the peer's atlas is full");
    peer_upload(place, rgba);
    return place;
}

static PeerBox add_coverage(const uint8_t *coverage, int width, int height)
{
    static PeerColor rgba[LARGEST_STAMP * LARGEST_STAMP];
    for (int i = 0; i < width * height; i++) rgba[i] = (PeerColor){255, 255, 255, coverage[i]};
    return add_picture(&rgba->red, width, height);
}

// A white texel among white ones.
static PeerBox add_white(void)
{
    static const uint8_t solid[9] = {255, 255, 255, 255, 255, 255, 255, 255, 255};
    PeerBox place = add_coverage(solid, 3, 3);
    return (PeerBox){place.x + 1, place.y + 1, 1, 1};
}

static PeerBox add_disc(int side, float pen)
{
    uint8_t coverage[LARGEST_DISC * LARGEST_DISC];
    for (int i = 0; i < side * side; i++) {
        int x = i % side, y = i / side;
        double inside = side / 2.0 - hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0);
        if (pen > 0) inside = fmin(inside, pen - inside);
        coverage[i] = (uint8_t)(255 * fmax(0, fmin(1, inside + 0.5)));
    }
    return add_coverage(coverage, side, side);
}

typedef struct {
    PeerBox source;
    float left, top, advance;
} PeerGlyph;

static PeerGlyph add_glyph(uint8_t letter, float size)
{
    static uint8_t coverage[LARGEST_STAMP * LARGEST_STAMP];
    const FontGlyph *glyph = font_glyph(letter, (Typeface){0});
    PeerGlyph made = {.advance = (float)glyph->advance * size};
    if (letter == ' ') return made;
    made.left = floorf(glyph->left * size), made.top = floorf(glyph->top * size);
    int width = (int)ceilf(glyph->right * size - made.left);
    int height = (int)ceilf(glyph->bottom * size - made.top);
    font_paint(glyph, size, -made.left, -made.top, coverage, width, height);
    made.source = add_coverage(coverage, width, height);
    return made;
}

// A peer's user holds a handle, and so this goes by the address of the name.
static PeerBox sprite_named(const char *file)
{
    static PeerBox sources[4096];
    PeerBox *source = &sources[(uintptr_t)file % 4096];
    if (source->width == 0) {
        Image image;
        OsError error;
        if (!image_load(file, &image, &error)) side_fail(error.text);
        *source = add_picture(image.pixels, image.width, image.height);
        image_free(&image);
    }
    return *source;
}

// ---- pulka.h ----

static inline PeerColor color_of(TColor color)
{
    return (PeerColor){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                       (uint8_t)(255 - (color >> 24))};
}

static inline PeerPoint point_at(Real x, Real y)
{
    return (PeerPoint){(float)x, (float)y};
}

static inline PeerBox box_around(Real x, Real y, Real width, Real height)
{
    return (PeerBox){(float)(x - width / 2), (float)(y - height / 2), (float)width, (float)height};
}

// The pen lies inside the radius. The chords of a large circle stray a quarter of a pixel from it.
static inline void circle(Real x, Real y, float radius, float pen, TColor color)
{
    static PeerBox discs[2][LARGEST_DISC + 1];
    int side = (int)(2 * radius + 0.5f);
    if (side > LARGEST_DISC) {
        peer_ring(point_at(x, y), pen > 0 ? radius - pen : 0, radius, (int)(4.5f * sqrtf(radius)),
                  color_of(color));
        return;
    }
    PeerBox *disc = &discs[pen > 0][side];
    if (disc->width == 0) *disc = add_disc(side, pen);
    peer_stamp(*disc, box_around(x, y, side, side), 0, false, color_of(color));
}

// pulka.h declares these without inline, so they are ordinary definitions and may use static names.
#ifdef __clang__
#pragma GCC diagnostic ignored "-Wstatic-in-inline"
#endif

inline Real MouseWheel(void)
{
    return peer_wheel;
}

inline void SetPenWidth(Real width)
{
    peer_pen = (float)width;
}

inline void SetTextSize(Real size)
{
    peer_text_size = (float)size;
}

inline TColor MakeColor(Real red, Real green, Real blue)
{
    return (TColor)red << 16 | (TColor)green << 8 | (TColor)blue;
}

inline TColor Fade(TColor color, Real opacity)
{
    return (TColor)(255 - 255 * opacity) << 24 | color;
}

inline void ClearScreen(TColor color)
{
    peer_clear(color_of(color));
}

inline void DrawPoint(Real x, Real y, TColor color)
{
    if (peer_pen < 1.5f)
        peer_pixel(point_at(x, y), color_of(color));
    else
        circle(x, y, peer_pen / 2, 0, color);
}

inline void DrawLine(Real x1, Real y1, Real x2, Real y2, TColor color)
{
    peer_line(point_at(x1, y1), point_at(x2, y2), peer_pen, color_of(color));
}

inline void DrawTriangle(Real x1, Real y1, Real x2, Real y2, Real x3, Real y3, TColor color)
{
    peer_triangle(point_at(x1, y1), point_at(x2, y2), point_at(x3, y3), color_of(color));
}

inline void DrawCircle(Real x, Real y, Real radius, TColor color)
{
    circle(x, y, (float)radius, 0, color);
}

inline void DrawCircleOutline(Real x, Real y, Real radius, TColor color)
{
    circle(x, y, (float)radius, peer_pen, color);
}

inline void DrawRectangle(Real x, Real y, Real width, Real height, TColor color)
{
    peer_box((PeerBox){(float)x, (float)y, (float)width, (float)height}, color_of(color));
}

inline void DrawRectangleOutline(Real x, Real y, Real width, Real height, TColor color)
{
    Real pen = peer_pen;
    DrawRectangle(x, y, width, pen, color);
    DrawRectangle(x, y + height - pen, width, pen, color);
    DrawRectangle(x, y + pen, pen, height - 2 * pen, color);
    DrawRectangle(x + width - pen, y + pen, pen, height - 2 * pen, color);
}

inline void PulkaDrawSprite(double x, double y, const TSpriteOptions *options)
{
    PeerBox source = sprite_named(options->file);
    peer_stamp(source,
               box_around(x, y, source.width * options->scale, source.height * options->scale),
               (float)options->angle, options->flipX, color_of(options->tint));
}

inline PulkaItem PulkaFromWhole(long long value)
{
    return (PulkaItem){PulkaWhole, .whole = value};
}

inline PulkaItem PulkaFromText(const char *value)
{
    return (PulkaItem){PulkaText, .text = value};
}

// ASCII, in whole sizes.
void PulkaWrite(double x, double y, unsigned int color, int align, const PulkaItem *items)
{
    static PeerGlyph sizes[LARGEST_TEXT + 1][128];
    PeerGlyph *glyphs = sizes[(int)peer_text_size];
    char text[128];
    int length = 0;
    for (; items->type != PulkaEnd; items++)
        length += items->type == PulkaText ? sprintf(text + length, "%s", items->text)
                                           : sprintf(text + length, "%lld", items->whole);
    float width = 0;
    for (int i = 0; i < length; i++) {
        PeerGlyph *glyph = &glyphs[(uint8_t)text[i]];
        if (glyph->advance == 0) *glyph = add_glyph((uint8_t)text[i], peer_text_size);
        width += glyph->advance;
    }
    float pen = (float)x - width * (float)align / 2;
    float baseline = (float)(int)(y + FONT_BASELINE * peer_text_size + 0.5);
    for (int i = 0; i < length; i++) {
        const PeerGlyph *glyph = &glyphs[(uint8_t)text[i]];
        PeerBox box = {(float)(int)(pen + 0.5f) + glyph->left, baseline + glyph->top,
                       glyph->source.width, glyph->source.height};
        if (text[i] != ' ') peer_stamp(glyph->source, box, 0, false, color_of(color));
        pen += glyph->advance;
    }
}

#undef DrawLine
#undef DrawTriangle
#undef DrawCircle
#undef DrawRectangle
#undef Fade

#endif
