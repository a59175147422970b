// Every fast path for the software driver draws what the plain path does.

#include "engine/player/driver.h"
#include "pixels.h"
#include "platform/file.h"
#include "scratch.h"
#include "unit.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 24, WHITE = 0xFFFFFF };

typedef struct {
    void (*add)(Pixels *pixels, int i, float x, float y, FrameColor color);
    int count;
    int step;   // of 255, by which any pixel may differ
    int strays; // pixels in 10,000 that may differ by more: an edge runs through their centres
} Scene;

static uint32_t shaded(int x, int y)
{
    return (uint32_t)((x + y) % 3 * 100) << 24 | (uint32_t)(x * 10 << 16 | y * 10 << 8 | 200);
}

static void add_fill(Pixels *pixels, int i, float x, float y, FrameColor color)
{
    PIXELS_ADD(pixels, FRAME_RECTANGLE, color, x, y, .rectangle = {(float)(i % 90), 17, 0});
}

static void add_copy(Pixels *pixels, int i, float x, float y, FrameColor color)
{
    PIXELS_ADD(pixels, FRAME_SPRITE, i % 200 ? WHITE : color, x, y,
               .sprite = {0, i % 2 ? -1.0f : 1, i % 3 ? 1 : -1.0f});
}

static void add_turned(Pixels *pixels, int i, float x, float y, FrameColor color)
{
    float scale = 0.3f + (float)(i % 13) / 3;
    PIXELS_ADD(pixels, FRAME_SPRITE, i % 3 ? WHITE : color, x, y,
               .sprite = {(float)i * 0.37f, i % 5 ? scale : -0.8f, scale});
}

static void add_line(Pixels *pixels, int i, float x, float y, FrameColor color)
{
    float length = 0.5f + (float)(i % 97), angle = (float)i * 0.37f;
    PIXELS_ADD(
        pixels, FRAME_LINE, color, x, y,
        .line = {x + cosf(angle) * length, y + sinf(angle) * length, (float)(1 + i % 5) / 2});
}

static void add_disc(Pixels *pixels, int i, float x, float y, FrameColor color)
{
    PIXELS_ADD(pixels, FRAME_CIRCLE, color | 0x80000000, x, y,
               .circle = {41 + 900 / powf(1.5f, (float)i), 0});
}

static void add_mixture(Pixels *pixels, int i, float x, float y, FrameColor color)
{
    add_copy(pixels, i, x, y, color);
    add_fill(pixels, i, x - 9, y + 5, color);
    if (i % 3) PIXELS_ADD(pixels, FRAME_CIRCLE, ~color & WHITE, x, y, .circle = {9, 0});
    if (i % 200 == 0)
        PIXELS_ADD(pixels, FRAME_TRIANGLE, color, x, y, .triangle = {x + 300, y, 9, 9});
}

// Gives the second frame.
static Pixels *draw(const Scene *scene, int width, int height)
{
    Pixels *pixels = pixels_open(width, height);
    for (int frame = 0; frame < 2; frame++) {
        *FRAME_APPEND(pixels->frame.files, 1) =
            (FrameFile){os_file_stamp("shaded"),
                        0,
                        frame_add_string(&pixels->frame, "shaded"),
                        SIDE,
                        SIDE,
                        1,
                        1,
                        5,
                        9};
        for (int i = 0; i < scene->count; i++)
            scene->add(pixels, i, fmodf((float)i * 317.13f, 840) - 20,
                       fmodf((float)i * 171.71f, 640) - 20,
                       ((uint32_t)i + 1) * 0x9E3779B1u & (i % 2 ? 0x7FFFFFFF : WHITE));
        pixels_draw(pixels);
    }
    return pixels;
}

static int count_strays(const Pixels *a, const Pixels *b, int step)
{
    int strays = 0;
    for (int i = 0; i < a->width * a->height * 4; i += 4) {
        bool stray = false;
        for (int c = i; c < i + 3; c++) stray = stray || abs(a->rgba[c] - b->rgba[c]) > step;
        strays += stray;
    }
    return strays;
}

static void both_paths_agree(void **state)
{
    const Scene *scene = *state;
    scratch_picture("shaded", SIDE, SIDE, shaded);
    for (int width = 800; width < 1400; width += 530) {
        int height = width * 3 / 4;
        setenv("PULKA_PLAIN_DRAWING", "1", 1);
        Pixels *plain = draw(scene, width, height);
        unsetenv("PULKA_PLAIN_DRAWING");
        Pixels *fast = draw(scene, width, height);
        int inked = 0;
        for (int i = 0; i < width * height; i++) inked += plain->rgba[i * 4 + 2] > 0;
        assert_true(inked > 20000);
        assert_in_range(count_strays(plain, fast, scene->step), 0,
                        width * height / 10000 * scene->strays);
        pixels_close(fast);
        pixels_close(plain);
    }
}

// Frame 0 is a soft ball, frame 1 a tile, and frame 2 a tile with a hole and a faint stripe.
static uint32_t solids(int x, int y)
{
    int frame = x / SIDE;
    x %= SIDE;
    double inside = SIDE / 2.0 - hypot(x + 0.5 - SIDE / 2.0, y + 0.5 - SIDE / 2.0);
    double alpha = frame == 0 ? fmax(0, fmin(1, inside / 2)) : 1;
    if (frame == 2) alpha = x == 7 && y == 9 ? 0 : x + y == 35 ? 0.5 : 1;
    return (uint32_t)(255 - alpha * 255) << 24 | (uint32_t)(x * 10 << 16 | y * 10 << 8 | 200);
}

static void add_to_crowd(Pixels *pixels, int i, bool turned)
{
    float x = fmodf((float)i * 317.13f, 840) - 20, y = fmodf((float)i * 171.71f, 641) - 20;
    FrameColor color = (uint32_t)i * 0x9E3779B1u & (i % 7 ? WHITE : 0x7FFFFFFF);
    float scale = i % 4 ? 1 : 0.4f + (float)(i % 17) / 4, pen = (float)(i % 9) * 0.7f;
    if (i % 1000 == 999)
        *FRAME_APPEND(pixels->frame.views, 1) =
            (FrameView){pixels->frame.draws.count, 390, 310, i % 2000 == 999 ? 1.3f : 1};
    PIXELS_ADD(pixels, FRAME_SPRITE, i % 5 ? WHITE : color, x, y,
               .sprite = {.angle = turned ? (float)i * 0.37f : 0,
                          .scale_x = i % 11 ? scale : -scale,
                          .scale_y = scale,
                          .frame = (uint16_t)(i % 3)});
    PIXELS_ADD(pixels, FRAME_RECTANGLE, color, x, y,
               .rectangle = {(float)(i % 71), 4, i % 6 ? 0 : 1});
    if (i % 3 == 0)
        PIXELS_ADD(pixels, FRAME_LINE, color, x, y,
                   .line = {x + (float)(i % 4) * 5, y - 9, pen + 0.3f});
    if (i % 50 == 0) PIXELS_ADD(pixels, FRAME_CIRCLE, color, x, y, .circle = {9, 0});
}

// Gives the number of quads sent. Gaps, which draw nothing, hide the crowd from the renderer: it
// judges by every 61st draw from the last.
static GLuint draw_crowd(Pixels *pixels, bool turned, bool disguised)
{
    FrameOutput *frame = &pixels->frame;
    *FRAME_APPEND(frame->files, 1) = (FrameFile){
        os_file_stamp("solids"), 0, frame_add_string(frame, "solids"), SIDE, SIDE, 3, 1, 5, 9};
    for (int i = 0; i < 9000; i++) {
        add_to_crowd(pixels, i, turned);
        while (disguised && (frame->draws.count % 61 > 56 || frame->draws.count % 61 == 0))
            PIXELS_ADD(pixels, FRAME_POINT, .color = 0xFF000000);
    }
    while (disguised && frame->draws.count % 61 != 1)
        PIXELS_ADD(pixels, FRAME_POINT, .color = 0xFF000000);
    GLuint query, triangles;
    glGenQueries(1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    pixels_draw(pixels);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &triangles);
    return triangles / 2;
}

static void hidden_things_are_left_out_unnoticed(void **state)
{
    (void)state;
    scratch_picture("solids", SIDE * 3, SIDE, solids);
    for (int run = 0; run < 6; run++) {
        bool turned = run % 2;
        int width = 370 + run / 2 * 430, height = run / 2 == 1 ? 600 : width * 2 / 3;
        Pixels *whole = pixels_open(width, height);
        GLuint all = draw_crowd(whole, turned, true);
        Pixels *culled = pixels_open(width, height);
        GLuint few = draw_crowd(culled, turned, false);
        if (driver_is_software()) assert_in_range(few, 1, all * 2 / 3);
        // A cut, or other neighbours, can tip a pixel that is just between two texels.
        assert_in_range(count_strays(whole, culled, 4), 0, turned ? width * height / 4000 : 2);
        pixels_close(culled);
        pixels_close(whole);
    }
}

int main(void)
{
    // A triangle's corners are rounded to 1/256 of a pixel, and move every texel's edge with them.
    static Scene mixture = {add_mixture, 2000, 4, 0}, fills = {add_fill, 3000, 4, 0},
                 copies = {add_copy, 3000, 4, 0}, turned = {add_turned, 300, 4, 25},
                 lines = {add_line, 600, 16, 2}, discs = {add_disc, 16, 20, 0},
                 crowd = {add_mixture, 9000, 4, 0};
    const struct CMUnitTest tests[] = {
        {"runs of fills", both_paths_agree, .initial_state = &fills},
        {"runs of untinted sprites", both_paths_agree, .initial_state = &copies},
        {"regrouped quads", both_paths_agree, .initial_state = &mixture},
        {"turned sprites as boxes", both_paths_agree, .initial_state = &turned},
        {"a crowd, of which most is hidden", both_paths_agree, .initial_state = &crowd},
        {"lines as boxes", both_paths_agree, .initial_state = &lines},
        {"discs as boxes", both_paths_agree, .initial_state = &discs},
        cmocka_unit_test(hidden_things_are_left_out_unnoticed),
    };
    scratch_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
