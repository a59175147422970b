// raylib's side of the drawing benchmark (drawing_side.h). It has one kind, and needs a DISPLAY.

// raylib has an Image too.
#define Image RaylibImage
#include <raylib.h>
#include <rlgl.h>
#undef Image

#include "drawing_peer.h"

#include <string.h>

void (*glfwGetProcAddress(const char *name))(void);

static Texture2D atlas;
static PeerBox white;
static PeerWay way;
static void (*finish)(void);

static inline Vector2 vector(PeerPoint point)
{
    return (Vector2){point.x, point.y};
}

static inline Rectangle rectangle(PeerBox box)
{
    return (Rectangle){box.x, box.y, box.width, box.height};
}

static inline Color paint(PeerColor color)
{
    return (Color){color.red, color.green, color.blue, color.alpha};
}

int side_open(const char *kind)
{
    SetTraceLogLevel(LOG_ERROR);
    InitWindow(SIDE_WIDTH, SIDE_HEIGHT, "raylib");
    if (!IsWindowReady()) side_fail("raylib cannot open a window");
    finish = glfwGetProcAddress("glFinish");
    rlDisableBackfaceCulling();
    atlas = LoadTextureFromImage(GenImageColor(ATLAS_SIDE, ATLAS_SIDE, BLANK));
    white = add_white();
    return PEER_WAYS;
}

void side_close(void)
{
    CloseWindow();
}

static void peer_upload(PeerBox place, const uint8_t *rgba)
{
    UpdateTextureRec(atlas, rectangle(place), rgba);
}

static void peer_clear(PeerColor color)
{
    ClearBackground(paint(color));
}

static inline void peer_pixel(PeerPoint at, PeerColor color)
{
    DrawPixelV(vector(at), paint(color));
}

static inline void peer_line(PeerPoint from, PeerPoint to, float width, PeerColor color)
{
    Vector2 along = {to.x - from.x, to.y - from.y};
    if (way == PEER_CALLS && width == 1) {
        DrawLineV(vector(from), vector(to), paint(color));
    } else if (way == PEER_CALLS) {
        DrawLineEx(vector(from), vector(to), width, paint(color));
    } else { // DrawLineEx would end a batch of sprites, and triangles do not
        float scale = width / 2 / sqrtf(along.x * along.x + along.y * along.y);
        Vector2 side = {along.y * scale, -along.x * scale};
        Vector2 a = {from.x + side.x, from.y + side.y}, b = {to.x - side.x, to.y - side.y};
        DrawTriangle(a, (Vector2){from.x - side.x, from.y - side.y}, b, paint(color));
        DrawTriangle(a, b, (Vector2){to.x + side.x, to.y + side.y}, paint(color));
    }
}

static inline void peer_triangle(PeerPoint a, PeerPoint b, PeerPoint c, PeerColor color)
{
    DrawTriangle(vector(a), vector(b), vector(c), paint(color));
}

static inline void peer_box(PeerBox box, PeerColor color)
{
    DrawRectangleRec(rectangle(box), paint(color));
}

static void peer_ring(PeerPoint centre, float inner, float outer, int chords, PeerColor color)
{
    DrawRing(vector(centre), inner, outer, 0, 360, chords, paint(color));
}

static inline void peer_stamp(PeerBox source, PeerBox box, float angle, bool flip, PeerColor color)
{
    Vector2 middle = {box.width / 2, box.height / 2};
    if (flip) source.width = -source.width;
    DrawTexturePro(atlas, rectangle(source),
                   (Rectangle){box.x + middle.x, box.y + middle.y, box.width, box.height}, middle,
                   angle * RAD2DEG, paint(color));
}

void side_frame(int wheel, int chosen, uint8_t *pixels)
{
    way = (PeerWay)chosen;
    SetShapesTexture(way == PEER_ONE_BATCH ? atlas : (Texture2D){0}, rectangle(white));
    BeginDrawing();
    peer_play(wheel);
    if (pixels) {
        rlDrawRenderBatchActive();
        RaylibImage picture = LoadImageFromScreen();
        memcpy(pixels, picture.data, SIDE_WIDTH * SIDE_HEIGHT * 4);
        UnloadImage(picture);
    }
    EndDrawing();
    finish();
}
