#include "pixels.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

enum { WHITE = 0xFFFFFF };
#define HALF_WHITE 0x80FFFFFFu

static void assert_bounds(PixelsInk ink, int left, int top, int right, int bottom)
{
    assert_int_equal(ink.left, left);
    assert_int_equal(ink.top, top);
    assert_int_equal(ink.right, right);
    assert_int_equal(ink.bottom, bottom);
}

static void colors_are_exact_on_every_frame(void **state)
{
    Pixels *pixels = *state;
    for (int frame = 0; frame < 3; frame++) {
        pixels->frame.background = 0x11152E;
        PIXELS_ADD(pixels, FRAME_RECTANGLE, 0xF03C46, 10, 10, .rectangle = {100, 50, 0});
        PIXELS_ADD(pixels, FRAME_CIRCLE, 0xFFE03D, 200, 100, .circle = {20, 0});
        PIXELS_ADD(pixels, FRAME_CIRCLE, 0x3478F6, 500, 200, .circle = {90, 0});
        PIXELS_ADD(pixels, FRAME_TRIANGLE, 0x4CD05A, 0, 400, .triangle = {200, 420, 50, 590});
        PIXELS_ADD(pixels, FRAME_RECTANGLE, 0x010203, 495, 195, .rectangle = {10, 10, 0});
        pixels_draw(pixels);
        assert_int_equal(pixels_at(pixels, 799, 599), 0x11152E);
        assert_int_equal(pixels_at(pixels, 20, 20), 0xF03C46);
        assert_int_equal(pixels_at(pixels, 200, 100), 0xFFE03D);
        assert_int_equal(pixels_at(pixels, 181, 81), 0x11152E);
        assert_int_equal(pixels_at(pixels, 550, 200), 0x3478F6);
        assert_int_equal(pixels_at(pixels, 60, 450), 0x4CD05A);
        assert_int_equal(pixels_at(pixels, 500, 200), 0x010203);
    }
}

static void rectangles_are_crisp_and_outlines_lie_inside(void **state)
{
    Pixels *pixels = *state;
    PIXELS_ADD(pixels, FRAME_RECTANGLE, WHITE, 10.2f, 20.2f, .rectangle = {30, 40, 3});
    PixelsInk ink = pixels_draw(pixels);
    assert_bounds(ink, 10, 20, 40, 60);
    assert_float_equal(ink.area, 30 * 40 - 24 * 34, 0.01);
    PIXELS_ADD(pixels, FRAME_RECTANGLE, WHITE, 10, 20, .rectangle = {0, 40, 0});
    assert_int_equal(pixels_draw(pixels).brightest, 0);
}

static void circles_are_round_and_smooth_at_every_radius(void **state)
{
    Pixels *pixels = *state;
    const float radii[] = {1, 2.5f, 7, 20, 40, 40.5f, 120, 290};
    for (size_t i = 0; i < sizeof radii / sizeof *radii * 2; i++) {
        float radius = radii[i / 2], pen = i % 2 ? 2.0f : 0;
        double hole = pen > 0 ? fmax(radius - pen, 0) : 0;
        PIXELS_ADD(pixels, FRAME_CIRCLE, WHITE, 400, 300, .circle = {radius, pen});
        PixelsInk ink = pixels_draw(pixels);
        assert_float_equal(ink.area, (M_PI * (radius * radius - hole * hole)),
                           (0.3 + radius * 0.3));
        assert_float_equal(ink.x, 400, 0.05);
        assert_float_equal(ink.y, 300, 0.05);
        assert_in_range(ink.partial, (int)(3 * radius), (int)(14 * radius));
    }
}

static void slow_circles_glide(void **state)
{
    Pixels *pixels = *state;
    for (int step = 0; step < 20; step++) {
        float x = 100 + (float)step / 10, radius = step < 10 ? 20 : 60;
        PIXELS_ADD(pixels, FRAME_CIRCLE, WHITE, x, 100, .circle = {radius, 0});
        assert_float_equal(pixels_draw(pixels).x, x, 0.14);
    }
}

static void points_and_lines_have_the_width_of_the_pen(void **state)
{
    Pixels *pixels = *state;
    PIXELS_ADD(pixels, FRAME_POINT, WHITE, 50, 60, .point = {10});
    assert_bounds(pixels_draw(pixels), 45, 55, 55, 65);
    PIXELS_ADD(pixels, FRAME_LINE, WHITE, 50, 60, .line = {50, 60, 10});
    assert_bounds(pixels_draw(pixels), 45, 55, 55, 65);
    PIXELS_ADD(pixels, FRAME_LINE, WHITE, 200, 100, .line = {100, 100, 2});
    PixelsInk ink = pixels_draw(pixels);
    assert_bounds(ink, 100, 99, 200, 101);
    assert_int_equal(ink.partial, 0);
    PIXELS_ADD(pixels, FRAME_LINE, WHITE, 100, 100, .line = {400, 500, 2});
    ink = pixels_draw(pixels);
    assert_float_equal(ink.area, 1000, 10);
    assert_true(ink.partial > 500);
    PIXELS_ADD(pixels, FRAME_LINE, WHITE, 100, 100, .line = {400, 500, 20});
    assert_float_equal(pixels_draw(pixels).area, (500 * 20 + M_PI * 100), 30);
}

static void triangles_are_smooth_and_join_without_a_seam(void **state)
{
    Pixels *pixels = *state;
    PIXELS_ADD(pixels, FRAME_TRIANGLE, HALF_WHITE, 100, 100, .triangle = {300, 130, 140, 250});
    PixelsInk ink = pixels_draw(pixels);
    assert_float_equal(ink.area, (14400 * 127 / 255.0), 40);
    PIXELS_ADD(pixels, FRAME_TRIANGLE, WHITE, 100, 100, .triangle = {300, 130, 140, 250});
    PIXELS_ADD(pixels, FRAME_TRIANGLE, WHITE, 340, 280, .triangle = {300, 130, 140, 250});
    assert_true(pixels_draw(pixels).partial > 400);
    for (int x = 160; x < 280; x++) assert_int_equal(pixels_at(pixels, x, 190), WHITE);
}

static void a_point_of_width_one_is_one_pixel(void **state)
{
    Pixels *pixels = *state;
    const float places[] = {0, 10, 10.25f, 10.5f, 10.99f, 599};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        PIXELS_ADD(pixels, FRAME_POINT, WHITE, places[i], places[i], .point = {1});
        PixelsInk ink = pixels_draw(pixels);
        int at = (int)places[i];
        assert_bounds(ink, at, at, at + 1, at + 1);
        assert_int_equal(ink.brightest, 255);
    }
    Pixels *larger = pixels_open(1028, 771); // a picture made of points has no gaps in any window
    for (int y = 100; y < 140; y++)
        for (int x = 100; x < 140; x++)
            PIXELS_ADD(larger, FRAME_POINT, HALF_WHITE, (float)x, (float)y, .point = {1});
    PixelsInk ink = pixels_draw(larger);
    assert_bounds(ink, 129, 129, 180, 180);
    assert_in_range(ink.brightest, 126, 128);
    assert_float_equal(ink.area, (51 * 51 * ink.brightest / 255.0), 0.01);
    pixels_close(larger);
}

static void add_star(Pixels *pixels, FrameColor color, int corners, float pen)
{
    float x[2], y[2];
    for (int i = 0; i <= corners; i++) {
        double angle = 2 * M_PI * (i + 0.5) / corners, reach = corners > 4 && i % 2 ? 120 : 200;
        x[i % 2] = (float)(400 + reach * cos(angle));
        y[i % 2] = (float)(300 + reach * sin(angle));
        if (i > 0)
            PIXELS_ADD(pixels, FRAME_LINE, color, x[1 - i % 2], y[1 - i % 2],
                       .line = {x[i % 2], y[i % 2], pen});
    }
}

static void see_through_lines_do_not_bead_where_they_meet(void **state)
{
    Pixels *pixels = *state;
    const float pens[] = {2, 5, 24};
    const int corners[] = {3, 4, 10};
    for (int i = 0; i < 9; i++) {
        add_star(pixels, WHITE, corners[i / 3], pens[i % 3]);
        double solid = pixels_draw(pixels).area;
        add_star(pixels, HALF_WHITE, corners[i / 3], pens[i % 3]);
        PixelsInk ink = pixels_draw(pixels);
        assert_in_range(ink.brightest, 126, 129);
        assert_float_equal(ink.area, (solid * 127 / 255), (solid / 100));
    }
    const float path[][2] = {
        {50, 50}, {50, 50}, {90, 60}, {90, 60}, {90, 60},
        {90, 60}, {90, 60}, {55, 80}, {55, 80}}; // of a mouse that rests now and then
    for (int i = 0; i < 8; i++)
        PIXELS_ADD(pixels, FRAME_LINE, HALF_WHITE, path[i][0], path[i][1],
                   .line = {path[i + 1][0], path[i + 1][1], 12});
    assert_in_range(pixels_draw(pixels).brightest, 126, 129);

    // Lines that merely cross do show through each other.
    PIXELS_ADD(pixels, FRAME_LINE, HALF_WHITE, 100, 100, .line = {200, 200, 9});
    PIXELS_ADD(pixels, FRAME_LINE, HALF_WHITE, 200, 100, .line = {100, 200, 9});
    assert_in_range(pixels_draw(pixels).brightest, 189, 193);
}

static void a_fan_of_triangles_has_no_seam(void **state)
{
    Pixels *pixels = *state;
    for (int i = 0; i < 4; i++) {
        int count = i < 2 ? 8 : 37, expected = i % 2 ? 127 : 255;
        for (int j = 0; j < count; j++) {
            double from = 2 * M_PI * j / count, to = 2 * M_PI * (j + 1) / count;
            if (j % 3 == 0) from = to, to = 2 * M_PI * j / count; // either way round
            PIXELS_ADD(pixels, FRAME_TRIANGLE, i % 2 ? HALF_WHITE : WHITE, 400.3f, 300,
                       .triangle = {(float)(400 + 99 * cos(from)), (float)(300 + 99 * sin(from)),
                                    (float)(400 + 99 * cos(to)), (float)(300 + 99 * sin(to))});
        }
        pixels_draw(pixels);
        for (int y = 240; y < 360; y++) {
            for (int x = 340; x < 460; x++) {
                // Each triangle that shares a see-through pixel may round it by half a step.
                int slack = i % 2 == 0 ? 0 : hypot(x - 400, y - 300) < 12 ? count / 2 : 2;
                assert_in_range(pixels_at(pixels, x, y) & 255, expected - slack, expected + slack);
            }
        }
    }
}

static void large_outlines_have_no_crack(void **state)
{
    Pixels *pixels = *state;
    PIXELS_ADD(pixels, FRAME_CIRCLE, HALF_WHITE, 400.5f, 300.5f, .circle = {450, 300});
    pixels_draw(pixels);
    for (int y = 0; y < FRAME_HEIGHT; y++)
        for (int x = 0; x < FRAME_WIDTH; x++)
            if (fabs(hypot(x - 400, y - 300) - 300) < 149)
                assert_in_range(pixels_at(pixels, x, y) & 255, 126, 128);
    const float pens[] = {1, 15, 16, 500};
    for (int i = 0; i < 4; i++) {
        PIXELS_ADD(pixels, FRAME_RECTANGLE, HALF_WHITE, -7, 10, .rectangle = {107, 31, pens[i]});
        PixelsInk ink = pixels_draw(pixels);
        double hollow = fmax(31 - 2 * pens[i], 0) * (100 - pens[i] - fmax(pens[i] - 7, 0));
        assert_in_range(ink.brightest, 126, 128);
        assert_float_equal(ink.area, ((100 * 31 - hollow) * ink.brightest / 255), 0.01);
    }
}

static void translucent_shapes_cover_each_pixel_once(void **state)
{
    Pixels *pixels = *state;
    PIXELS_ADD(pixels, FRAME_RECTANGLE, HALF_WHITE, 10, 10, .rectangle = {100, 60, 9});
    PIXELS_ADD(pixels, FRAME_LINE, HALF_WHITE, 150, 30, .line = {400, 70, 30});
    PIXELS_ADD(pixels, FRAME_CIRCLE, HALF_WHITE, 100, 200, .circle = {80, 20});
    PIXELS_ADD(pixels, FRAME_TRIANGLE, HALF_WHITE, -50, 400, .triangle = {300, 420, 100, 700});
    PIXELS_ADD(pixels, FRAME_CIRCLE, HALF_WHITE, 700, 500, .circle = {250, 0});
    assert_in_range(pixels_draw(pixels).brightest, 126, 128);
    for (int y = 350; y < FRAME_HEIGHT; y++)
        for (int x = 550; x < FRAME_WIDTH; x++)
            assert_in_range(pixels_at(pixels, x, y) & 255, 126, 128);

    pixels->frame.background = 0x0000C8;
    PIXELS_ADD(pixels, FRAME_RECTANGLE, 0xBFC80000, 0, 0, .rectangle = {9, 9, 0});
    pixels_draw(pixels);
    assert_in_range(pixels_at(pixels, 4, 4) >> 16, 49, 51);
    assert_in_range(pixels_at(pixels, 4, 4) & 0xFFFF, 149, 151);
}

static void enormous_shapes_are_cut_to_the_canvas(void **state)
{
    Pixels *pixels = *state;
    const float far = FRAME_FARTHEST;
    const struct {
        FrameDraw draw;
        double area;
    } cases[] = {
        {{FRAME_CIRCLE, WHITE, 400, 300, .circle = {far, 0}}, 800 * 600},
        {{FRAME_CIRCLE, WHITE, 400, 300, .circle = {far, 2}}, 0},
        {{FRAME_CIRCLE, WHITE, 400, far, .circle = {far - 256, 0}}, 800 * 344},
        {{FRAME_CIRCLE, WHITE, far, 300, .circle = {far - 256, 4}}, 600 * 4},
        {{FRAME_CIRCLE, WHITE, -far, far, .circle = {5, 0}}, 0},
        {{FRAME_POINT, WHITE, 0, 0, .point = {far}}, 800 * 600},
        {{FRAME_RECTANGLE, WHITE, 700, 500, .rectangle = {far, far, 0}}, 100 * 100},
        {{FRAME_LINE, WHITE, -far, -far, .line = {far, far, 2}}, 600 * M_SQRT2 * 2},
        {{FRAME_LINE, WHITE, -far, -far, .line = {far, far, far}}, 800 * 600},
        {{FRAME_TRIANGLE, WHITE, -far, -far, .triangle = {far, -far, 0, far}}, 800 * 600},
        {{FRAME_TRIANGLE, WHITE, -far, -far, .triangle = {far, far, 0, 0}}, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        frame_add_draw(&pixels->frame, cases[i].draw);
        assert_float_equal(pixels_draw(pixels).area, cases[i].area,
                           (cases[i].area > 0 ? 160 : 0.01));
    }
}

static void a_long_frame_loses_nothing(void **state)
{
    Pixels *pixels = *state;
    for (int y = 0; y < FRAME_HEIGHT; y += 4)
        for (int x = 0; x < FRAME_WIDTH; x += 4)
            PIXELS_ADD(pixels, FRAME_RECTANGLE, WHITE, (float)x, (float)y, .rectangle = {2, 2, 0});
    assert_float_equal(pixels_draw(pixels).area, 800 * 600 / 4, 0.01);
}

static void the_canvas_is_scaled_between_bars(void **state)
{
    (void)state;
    Pixels *wide = pixels_open(1920, 1080), *tall = pixels_open(400, 500);
    for (int x = -100; x < 900; x += 7)
        PIXELS_ADD(wide, FRAME_RECTANGLE, 0x80FF0000, (float)x, -9, .rectangle = {7, 700, 0});
    pixels_draw(wide);
    for (int x = 0; x < 1920; x++)
        assert_int_equal(pixels_at(wide, x, 500), x >= 240 && x < 1680 ? 0x7F0000 : 0x1A1A1A);

    PIXELS_ADD(tall, FRAME_CIRCLE, WHITE, 0, 0, .circle = {40, 0});
    pixels_draw(tall);
    assert_int_equal(pixels_at(tall, 5, 99), 0x1A1A1A);
    assert_int_equal(pixels_at(tall, 5, 100), WHITE);
    assert_int_equal(pixels_at(tall, 21, 100), 0);
    pixels_close(wide);
    pixels_close(tall);
}

static void an_impossible_size_is_refused(void **state)
{
    (void)state;
    OsError error;
    assert_null(offscreen_open(0, 600, &error));
    assert_null(offscreen_open(800, 100000, &error));
    assert_non_null(strstr(error.text, "800 x 100000"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colors_are_exact_on_every_frame),
        cmocka_unit_test(rectangles_are_crisp_and_outlines_lie_inside),
        cmocka_unit_test(circles_are_round_and_smooth_at_every_radius),
        cmocka_unit_test(slow_circles_glide),
        cmocka_unit_test(points_and_lines_have_the_width_of_the_pen),
        cmocka_unit_test(triangles_are_smooth_and_join_without_a_seam),
        cmocka_unit_test(a_point_of_width_one_is_one_pixel),
        cmocka_unit_test(see_through_lines_do_not_bead_where_they_meet),
        cmocka_unit_test(a_fan_of_triangles_has_no_seam),
        cmocka_unit_test(large_outlines_have_no_crack),
        cmocka_unit_test(translucent_shapes_cover_each_pixel_once),
        cmocka_unit_test(enormous_shapes_are_cut_to_the_canvas),
        cmocka_unit_test(a_long_frame_loses_nothing),
        cmocka_unit_test(the_canvas_is_scaled_between_bars),
        cmocka_unit_test(an_impossible_size_is_refused),
    };
    return PIXELS_RUN(tests);
}
