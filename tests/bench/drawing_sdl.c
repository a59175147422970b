// SDL2's side of the drawing benchmark (drawing_side.h). Its kinds are opengl and software.

#include "drawing_peer.h"

#include <SDL2/SDL.h>

static SDL_Renderer *renderer;
static SDL_Texture *atlas;
static void (*finish)(void); // NULL for the software renderer
static PeerWay way;
static PeerBox white;
static bool textured;
static SDL_Vertex vertices[1 << 19];
static int indices[1 << 20];
static int vertex_count, index_count;

int side_open(const char *kind)
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, kind);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_LINE_METHOD, "2"); // the driver's lines, not rows of points
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!getenv("DISPLAY")) SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    if (SDL_Init(SDL_INIT_VIDEO) < 0) side_fail(SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window *window = SDL_CreateWindow("SDL2", 0, 0, SIDE_WIDTH, SIDE_HEIGHT, 0);
    renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) < 0 || strcmp(info.name, kind) != 0)
        side_fail("SDL2 does not offer that renderer");
    if (info.flags & SDL_RENDERER_ACCELERATED)
        *(void **)&finish = SDL_GL_GetProcAddress("glFinish");
    atlas = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                              ATLAS_SIDE, ATLAS_SIDE);
    SDL_SetTextureBlendMode(atlas, SDL_BLENDMODE_BLEND);
    white = add_white();
    return PEER_WAYS;
}

void side_close(void)
{
    SDL_Quit();
}

static inline SDL_Rect whole_box(PeerBox box)
{
    return (SDL_Rect){(int)(box.x + 4096.5f) - 4096, (int)(box.y + 4096.5f) - 4096, (int)box.width,
                      (int)box.height};
}

static void peer_upload(PeerBox place, const uint8_t *rgba)
{
    static uint8_t bgra[LARGEST_STAMP * LARGEST_STAMP * 4];
    SDL_Rect box = whole_box(place);
    SDL_ConvertPixels(box.w, box.h, SDL_PIXELFORMAT_RGBA32, rgba, box.w * 4,
                      SDL_PIXELFORMAT_ARGB8888, bgra, box.w * 4);
    SDL_UpdateTexture(atlas, &box, bgra, box.w * 4);
}

// ---- Triangles, gathered for one SDL_RenderGeometry ----

static bool see_through;

static inline void flush(void)
{
    if (index_count == 0) return;
    SDL_SetTextureColorMod(atlas, 255, 255, 255);
    SDL_SetTextureAlphaMod(atlas, 255);
    SDL_SetRenderDrawBlendMode(renderer, see_through ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_RenderGeometry(renderer, textured ? atlas : NULL, vertices, vertex_count, indices,
                       index_count);
    vertex_count = index_count = 0;
    textured = see_through = false;
}

static inline int add_vertex(PeerPoint at, PeerPoint texel, PeerColor color)
{
    see_through |= color.alpha < 255;
    vertices[vertex_count] = (SDL_Vertex){{at.x, at.y},
                                          {color.red, color.green, color.blue, color.alpha},
                                          {texel.x / ATLAS_SIDE, texel.y / ATLAS_SIDE}};
    return vertex_count++;
}

static inline int add_plain(PeerPoint at, PeerColor color)
{
    return add_vertex(at, (PeerPoint){white.x, white.y}, color);
}

static inline void add_triangle(int a, int b, int c)
{
    int *next = &indices[index_count];
    next[0] = a, next[1] = b, next[2] = c;
    index_count += 3;
}

// The parallelogram with a corner `at` and the sides `across` and `down`.
static inline void add_quad(PeerPoint at, PeerPoint across, PeerPoint down, PeerBox source,
                            PeerColor color)
{
    float right = source.x + source.width, bottom = source.y + source.height;
    PeerPoint next = {at.x + across.x, at.y + across.y};
    int first = add_vertex(at, (PeerPoint){source.x, source.y}, color);
    add_vertex(next, (PeerPoint){right, source.y}, color);
    add_vertex((PeerPoint){next.x + down.x, next.y + down.y}, (PeerPoint){right, bottom}, color);
    add_vertex((PeerPoint){at.x + down.x, at.y + down.y}, (PeerPoint){source.x, bottom}, color);
    add_triangle(first, first + 1, first + 2);
    add_triangle(first, first + 2, first + 3);
}

// ---- The shapes ----

// What is solid is faster unblended.
static inline void use_color(PeerColor color)
{
    flush();
    SDL_SetRenderDrawBlendMode(renderer,
                               color.alpha < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, color.red, color.green, color.blue, color.alpha);
}

static void peer_clear(PeerColor color)
{
    use_color(color);
    SDL_RenderClear(renderer);
}

static inline void peer_box(PeerBox box, PeerColor color)
{
    if (way == PEER_ONE_BATCH) {
        add_quad((PeerPoint){box.x, box.y}, (PeerPoint){box.width, 0}, (PeerPoint){0, box.height},
                 white, color);
        return;
    }
    use_color(color);
    SDL_RenderFillRectF(renderer, &(SDL_FRect){box.x, box.y, box.width, box.height});
}

static inline void peer_pixel(PeerPoint at, PeerColor color)
{
    if (way == PEER_ONE_BATCH) {
        peer_box((PeerBox){at.x, at.y, 1, 1}, color);
        return;
    }
    use_color(color);
    SDL_RenderDrawPointF(renderer, at.x, at.y);
}

static inline void peer_line(PeerPoint from, PeerPoint to, float width, PeerColor color)
{
    if (way == PEER_CALLS && width == 1) {
        use_color(color);
        SDL_RenderDrawLineF(renderer, from.x, from.y, to.x, to.y);
        return;
    }
    PeerPoint along = {to.x - from.x, to.y - from.y};
    float scale = width / sqrtf(along.x * along.x + along.y * along.y);
    PeerPoint side = {along.y * scale, -along.x * scale};
    add_quad((PeerPoint){from.x - side.x / 2, from.y - side.y / 2}, side, along, white, color);
}

static inline void peer_triangle(PeerPoint a, PeerPoint b, PeerPoint c, PeerColor color)
{
    int first = add_plain(a, color);
    add_plain(b, color);
    add_triangle(first, first + 1, add_plain(c, color));
}

// A rectangle or two for each row of pixels.
static void fill_rows(PeerPoint centre, float inner, float outer, PeerColor color)
{
    SDL_FRect rows[4 * LARGEST_STAMP];
    int count = 0;
    for (int y = -(int)outer; y <= (int)outer; y++) {
        float square = (float)(y * y), half = sqrtf(outer * outer - square);
        float hole = square < inner * inner ? sqrtf(inner * inner - square) : 0;
        float top = centre.y + (float)y;
        rows[count++] = (SDL_FRect){centre.x - half, top, hole > 0 ? half - hole : 2 * half, 1};
        if (hole > 0) rows[count++] = (SDL_FRect){centre.x + hole, top, half - hole, 1};
    }
    use_color(color);
    SDL_RenderFillRectsF(renderer, rows, count);
}

static void peer_ring(PeerPoint centre, float inner, float outer, int chords, PeerColor color)
{
    if (way == PEER_CALLS) {
        fill_rows(centre, inner, outer, color);
        return;
    }
    float turn = 2 * (float)Pi / (float)chords, c = cosf(turn), s = sinf(turn), x = 1, y = 0;
    int first = vertex_count;
    for (int i = 0; i < chords; i++) {
        int here = add_plain((PeerPoint){centre.x + x * outer, centre.y + y * outer}, color);
        if (inner > 0) {
            int next = i + 1 < chords ? here + 2 : first;
            add_plain((PeerPoint){centre.x + x * inner, centre.y + y * inner}, color);
            add_triangle(here, here + 1, next + 1);
            add_triangle(here, next + 1, next);
        }
        float turned = x * c - y * s;
        y = x * s + y * c, x = turned;
    }
    // Halving the rim again and again gives fewer slivers than spokes from the centre do.
    for (int step = 1; inner == 0 && step < chords; step *= 2)
        for (int i = 0; i + step < chords; i += 2 * step)
            add_triangle(first + i, first + i + step,
                         first + (i + 2 * step < chords ? i + 2 * step : 0));
}

static inline void peer_stamp(PeerBox source, PeerBox box, float angle, bool flip, PeerColor color)
{
    if (way == PEER_ONE_BATCH) {
        float c = angle == 0 ? 1 : cosf(angle), s = angle == 0 ? 0 : sinf(angle);
        PeerPoint across = {c * box.width, s * box.width}, down = {-s * box.height, c * box.height};
        if (flip) source.x += source.width, source.width = -source.width;
        add_quad((PeerPoint){box.x + (box.width - across.x - down.x) / 2,
                             box.y + (box.height - across.y - down.y) / 2},
                 across, down, source, color);
        textured = true;
        return;
    }
    flush();
    SDL_Rect from = whole_box(source), to = whole_box(box);
    SDL_SetTextureColorMod(atlas, color.red, color.green, color.blue);
    SDL_SetTextureAlphaMod(atlas, color.alpha);
    if (angle == 0 && !flip)
        SDL_RenderCopy(renderer, atlas, &from, &to);
    else
        SDL_RenderCopyEx(renderer, atlas, &from, &to, angle * 180 / Pi, NULL,
                         flip ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void side_frame(int wheel, int chosen, uint8_t *pixels)
{
    // The software renderer's triangles are slow, so it tries its calls first.
    way = (PeerWay)(finish ? chosen : PEER_WAYS - 1 - chosen);
    peer_play(wheel);
    flush();
    if (pixels)
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, SIDE_WIDTH * 4);
    SDL_RenderPresent(renderer);
    if (finish) finish();
}
