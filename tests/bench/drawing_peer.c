#include "drawing_peer.h"

#include "engine/assets/font.h"
#include "engine/assets/image.h"

#include <SDL2/SDL.h>
#include <math.h>

enum { SIDE = 512, STEPS = 4, LARGEST_DISC = 8, MOST_FILES = 16, PROFILE = 32 };

// A picture in the atlas, and where its corner lies from the place that it is drawn at.
typedef struct {
    SDL_Rect source;
    int left, top;
} Stamp;

static SDL_Renderer *renderer;
static SDL_Texture *atlas;
static void (*finish)(void); // NULL for the software renderer
static PeerWay way;
static bool textured;
static FRAME_LIST(SDL_Vertex) vertices;
static FRAME_LIST(int) indices;
static SDL_Rect white, profile;

static SDL_Rect add_picture(const uint8_t *rgba, int width, int height)
{
    static int x, y, bottom;
    if (x + width > SIDE) x = 0, y = bottom;
    SDL_Rect place = {x, y, width, height};
    x += width + 1;
    bottom = SDL_max(bottom, y + height + 1);
    uint8_t bgra[PROFILE * PROFILE * 4];
    if (bottom > SIDE || width * height > PROFILE * PROFILE) abort();
    SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_RGBA32, rgba, width * 4,
                      SDL_PIXELFORMAT_ARGB8888, bgra, width * 4);
    SDL_UpdateTexture(atlas, &place, bgra, width * 4);
    return place;
}

static SDL_Rect add_coverage(const uint8_t *coverage, int width, int height)
{
    uint8_t rgba[PROFILE * PROFILE * 4];
    memset(rgba, 255, sizeof rgba);
    for (int i = 0; i < width * height; i++) rgba[i * 4 + 3] = coverage[i];
    return add_picture(rgba, width, height);
}

bool peer_open(const char *driver)
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!getenv("DISPLAY")) SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    if (SDL_Init(SDL_INIT_VIDEO) < 0) return false;
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window *window = SDL_CreateWindow("Peer", 0, 0, FRAME_WIDTH, FRAME_HEIGHT, 0);
    renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) < 0 || strcmp(info.name, driver) != 0) return false;
    if (info.flags & SDL_RENDERER_ACCELERATED)
        *(void **)&finish = SDL_GL_GetProcAddress("glFinish");
    atlas =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, SIDE, SIDE);
    SDL_SetTextureBlendMode(atlas, SDL_BLENDMODE_BLEND);
    uint8_t coverage[PROFILE] = {255};
    white = add_coverage(coverage, 1, 1);
    for (int i = 0; i < PROFILE; i++)
        coverage[i] = (uint8_t)(255 * (1 - fabs((2 * i + 1.0) / PROFILE - 1)));
    profile = add_coverage(coverage, PROFILE, 1);
    return atlas != NULL;
}

void peer_close(void)
{
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
}

static void flush(void)
{
    if (indices.count == 0) return;
    SDL_SetTextureColorMod(atlas, 255, 255, 255);
    SDL_RenderGeometry(renderer, textured ? atlas : NULL, vertices.items, (int)vertices.count,
                       indices.items, (int)indices.count);
    vertices.count = indices.count = 0;
    textured = false;
}

static void add_triangle(uint32_t a, uint32_t b, uint32_t c)
{
    int *next = FRAME_APPEND(indices, 3);
    next[0] = (int)a, next[1] = (int)b, next[2] = (int)c;
}

// The parallelogram with a corner `at` and the sides `across` and `down`.
static void add_quad(SDL_FPoint at, SDL_FPoint across, SDL_FPoint down, SDL_Rect source,
                     SDL_Color color)
{
    uint32_t first = vertices.count;
    SDL_Vertex *next = FRAME_APPEND(vertices, 4);
    for (int i = 0; i < 4; i++) {
        float u = i == 1 || i == 2 ? 1 : 0, v = i >= 2 ? 1 : 0;
        next[i] = (SDL_Vertex){{at.x + across.x * u + down.x * v, at.y + across.y * u + down.y * v},
                               color,
                               {((float)source.x + (float)source.w * u) / SIDE,
                                ((float)source.y + (float)source.h * v) / SIDE}};
    }
    add_triangle(first, first + 1, first + 2);
    add_triangle(first, first + 2, first + 3);
    textured = textured || !SDL_RectEquals(&source, &white);
}

static void add_box(SDL_Rect box, SDL_Rect source, SDL_Color color)
{
    if (way == PEER_GEOMETRY) {
        add_quad((SDL_FPoint){(float)box.x, (float)box.y}, (SDL_FPoint){(float)box.w, 0},
                 (SDL_FPoint){0, (float)box.h}, source, color);
        return;
    }
    flush();
    if (SDL_RectEquals(&source, &white)) {
        SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
        SDL_RenderFillRect(renderer, &box);
    } else {
        SDL_SetTextureColorMod(atlas, color.r, color.g, color.b);
        SDL_RenderCopy(renderer, atlas, &source, &box);
    }
}

static void add_stamp(const Stamp *stamp, int x, int y, SDL_Color color)
{
    add_box((SDL_Rect){x + stamp->left, y + stamp->top, stamp->source.w, stamp->source.h},
            stamp->source, color);
}

// The nearest whole number, for anything on the canvas or near it.
static int whole(double x)
{
    return (int)(x + 4096.5) - 4096;
}

static void draw_sprite(const FrameOutput *frame, const FrameDraw *draw, SDL_Color color)
{
    static SDL_Rect sources[MOST_FILES];
    SDL_Rect *source = &sources[draw->sprite.file];
    if (source->w == 0) {
        Image image;
        OsError error;
        const char *path = frame_string(frame, frame->files.items[draw->sprite.file].path);
        if (!image_load(path, &image, &error)) abort();
        *source = add_picture(image.pixels, image.width, image.height);
        image_free(&image);
    }
    float size = (float)source->w * draw->sprite.scale_x, angle = draw->sprite.angle;
    SDL_Rect box = {whole(draw->x - size / 2), whole(draw->y - size / 2), (int)size, (int)size};
    if (angle == 0) {
        add_box(box, *source, color);
    } else if (way == PEER_CALLS && !finish) {
        SDL_RenderCopyEx(renderer, atlas, source, &box, angle * 180 / M_PI, NULL, SDL_FLIP_NONE);
    } else {
        float c = cosf(angle) * size, s = sinf(angle) * size;
        add_quad((SDL_FPoint){draw->x - (c - s) / 2, draw->y - (s + c) / 2}, (SDL_FPoint){c, s},
                 (SDL_FPoint){-s, c}, *source, color);
    }
}

// One pixel wide. SDL's own lines are jagged, so only the software renderer may use them.
static void draw_line(const FrameDraw *draw, SDL_Color color)
{
    if (way == PEER_CALLS && !finish) {
        SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
        SDL_RenderDrawLineF(renderer, draw->x, draw->y, draw->line.x2, draw->line.y2);
        return;
    }
    SDL_FPoint along = {draw->line.x2 - draw->x, draw->line.y2 - draw->y};
    float length = sqrtf(along.x * along.x + along.y * along.y);
    SDL_FPoint side = {along.y / length, -along.x / length};
    add_quad((SDL_FPoint){draw->x - side.x, draw->y - side.y}, (SDL_FPoint){2 * side.x, 2 * side.y},
             along, profile, color);
}

static void draw_small_circle(const FrameDraw *draw, SDL_Color color)
{
    static Stamp discs[LARGEST_DISC + 1][STEPS][STEPS];
    int radius = (int)draw->circle.radius, x = whole(draw->x * STEPS), y = whole(draw->y * STEPS);
    int part_x = x & (STEPS - 1), part_y = y & (STEPS - 1);
    Stamp *disc = &discs[radius][part_x][part_y];
    if (disc->source.w == 0) {
        int width = 2 * radius + (part_x > 0), height = 2 * radius + (part_y > 0);
        uint8_t coverage[PROFILE * PROFILE] = {0};
        for (int i = 0; i < width * height; i++) {
            int column = i % width - radius, row = i / width - radius;
            double away =
                hypot(column + 0.5 - (double)part_x / STEPS, row + 0.5 - (double)part_y / STEPS);
            coverage[i] = (uint8_t)(255 * fmax(0, fmin(1, radius + 0.5 - away)));
        }
        *disc = (Stamp){add_coverage(coverage, width, height), -radius, -radius};
    }
    add_stamp(disc, (x - part_x) / STEPS, (y - part_y) / STEPS, color);
}

// A fan with a fading rim, whose chords stray a tenth of a pixel from the circle.
static void draw_large_circle(const FrameDraw *draw, SDL_Color color)
{
    float radius = draw->circle.radius;
    uint32_t chords = (uint32_t)(2 * M_PI * sqrtf(radius / 0.8f)), first = vertices.count;
    SDL_Color clear = {color.r, color.g, color.b, 0};
    for (uint32_t i = 0; i < chords; i++) {
        float angle = (float)(2 * M_PI * i / chords), c = cosf(angle), s = sinf(angle);
        for (int rim = 0; rim < 2; rim++) {
            float reach = radius - 0.5f + (float)rim;
            *FRAME_APPEND(vertices, 1) = (SDL_Vertex){
                {draw->x + c * reach, draw->y + s * reach}, rim ? clear : color, {0, 0}};
        }
        uint32_t here = first + 2 * i, next = first + 2 * ((i + 1) % chords);
        add_triangle(here, here + 1, next + 1);
        add_triangle(here, next + 1, next);
    }
    // Halving the rim again and again gives fewer slivers than spokes from the centre do.
    for (uint32_t step = 1; step < chords; step *= 2)
        for (uint32_t i = 0; i + step < chords; i += 2 * step)
            add_triangle(first + 2 * i, first + 2 * (i + step),
                         first + (i + 2 * step < chords ? 2 * (i + 2 * step) : 0));
}

// ASCII, in one size.
static void draw_text(const char *text, const FrameDraw *draw, SDL_Color color)
{
    static Stamp glyphs[128][STEPS];
    static float advances[128];
    float size = draw->text.size, width = 0;
    for (const uint8_t *c = (const uint8_t *)text; *c; c++) {
        if (advances[*c] == 0) advances[*c] = font_glyph(*c, false)->advance * size;
        width += advances[*c];
    }
    double pen = whole(draw->x - (draw->text.align == FRAME_CENTER ? width / 2 : 0));
    int baseline = whole(draw->y + FONT_BASELINE * size);
    for (const uint8_t *c = (const uint8_t *)text; *c; pen += advances[*c++]) {
        if (*c == ' ') continue;
        int x = whole(pen * STEPS), part = x & (STEPS - 1);
        Stamp *stamp = &glyphs[*c][part];
        if (stamp->source.w == 0) {
            const FontGlyph *glyph = font_glyph(*c, false);
            float shift = (float)part / STEPS;
            int left = (int)floorf(shift + glyph->left * size),
                top = (int)floorf(glyph->top * size);
            int across = (int)ceilf(shift + glyph->right * size) - left;
            int down = (int)ceilf(glyph->bottom * size) - top;
            uint8_t coverage[PROFILE * PROFILE];
            font_paint(glyph, size, shift - (float)left, (float)-top, coverage, across, down);
            *stamp = (Stamp){add_coverage(coverage, across, down), left, top};
        }
        add_stamp(stamp, (x - part) / STEPS, baseline, color);
    }
}

static SDL_Color color_of(FrameColor color)
{
    return (SDL_Color){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                       (uint8_t)(255 - (color >> 24))};
}

static void draw_one(const FrameOutput *frame, const FrameDraw *draw)
{
    SDL_Color color = color_of(draw->color);
    switch (draw->kind) {
    case FRAME_SPRITE: draw_sprite(frame, draw, color); break;
    case FRAME_LINE: draw_line(draw, color); break;
    case FRAME_TEXT: draw_text(frame_string(frame, draw->text.string), draw, color); break;
    case FRAME_CIRCLE:
        (draw->circle.radius > LARGEST_DISC ? draw_large_circle : draw_small_circle)(draw, color);
        break;
    default: {
        int x = whole(draw->x), y = whole(draw->y);
        add_box((SDL_Rect){x, y, whole(draw->x + draw->rectangle.width) - x,
                           whole(draw->y + draw->rectangle.height) - y},
                white, color);
    }
    }
}

void peer_show(const FrameOutput *frame, PeerWay chosen, uint8_t *pixels)
{
    way = chosen;
    SDL_Color paper = color_of(frame->background);
    SDL_SetRenderDrawColor(renderer, paper.r, paper.g, paper.b, 255);
    SDL_RenderClear(renderer);
    bool circles = frame->draws.items[0].kind == FRAME_CIRCLE; // rectangles are faster unblended
    SDL_SetRenderDrawBlendMode(renderer, circles ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    for (uint32_t i = 0; i < frame->draws.count; i++) draw_one(frame, &frame->draws.items[i]);
    flush();
    if (pixels)
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, FRAME_WIDTH * 4);
    SDL_RenderPresent(renderer);
    if (finish) finish();
}
