// Every fast path for the software driver draws what the plain path does.

#include "os/file.h"
#include "pixels.h"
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

static void both_paths_agree(void **state)
{
    const Scene *scene = *state;
    scratch_picture("shaded", SIDE, SIDE, shaded);
    for (int width = 800; width < 1400; width += 530) {
        int height = width * 3 / 4, strays = 0;
        setenv("PULKA_PLAIN_DRAWING", "1", 1);
        Pixels *plain = draw(scene, width, height);
        unsetenv("PULKA_PLAIN_DRAWING");
        Pixels *fast = draw(scene, width, height);
        int inked = 0;
        for (int i = 0; i < width * height * 4; i += 4) {
            bool stray = false;
            for (int c = i; c < i + 3; c++)
                stray = stray || abs(plain->rgba[c] - fast->rgba[c]) > scene->step;
            strays += stray;
            inked += plain->rgba[i + 2] > 0;
        }
        assert_true(inked > 20000);
        assert_in_range(strays, 0, width * height / 10000 * scene->strays);
        pixels_close(fast);
        pixels_close(plain);
    }
}

int main(void)
{
    // A triangle's corners are rounded to 1/256 of a pixel, and move every texel's edge with them.
    static Scene mixture = {add_mixture, 2000, 4, 0}, fills = {add_fill, 3000, 4, 0},
                 copies = {add_copy, 3000, 4, 0}, turned = {add_turned, 300, 4, 25},
                 lines = {add_line, 600, 16, 2}, discs = {add_disc, 16, 20, 0};
    const struct CMUnitTest tests[] = {
        {"runs of fills", both_paths_agree, .initial_state = &fills},
        {"runs of untinted sprites", both_paths_agree, .initial_state = &copies},
        {"regrouped quads", both_paths_agree, .initial_state = &mixture},
        {"turned sprites as boxes", both_paths_agree, .initial_state = &turned},
        {"lines as boxes", both_paths_agree, .initial_state = &lines},
        {"discs as boxes", both_paths_agree, .initial_state = &discs},
    };
    scratch_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
