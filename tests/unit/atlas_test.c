#include "pixels.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

static void add_probe(Pixels *pixels, float y)
{
    pixels_add_text(pixels, 10, y, 30, "Probe Проба");
    PIXELS_ADD(pixels, FRAME_CIRCLE, 0xFFFFFF, 400, y + 20, .circle = {15, 3});
    PIXELS_ADD(pixels, FRAME_RECTANGLE, 0xFFFFFF, 500, y, .rectangle = {30, 30, 0});
}

// Draws one probe before `count` different rings and one after, and then paints the rings out.
static uint64_t probes_around(Pixels *pixels, int count, float radius)
{
    add_probe(pixels, 0);
    for (int i = 0; i < count; i++) {
        float x = 100 + (float)(i % 4) / 4, y = 400 + (float)(i / 4 % 4) / 4;
        float less = (float)(i / 16 % 48) / 8, pen = (float)(i / 768 + 1) / 8;
        PIXELS_ADD(pixels, FRAME_CIRCLE, 0xFFFFFF, x, y, .circle = {radius - less, pen});
    }
    PIXELS_ADD(pixels, FRAME_RECTANGLE, 0, 0, 300, .rectangle = {800, 300, 0});
    add_probe(pixels, 100);
    assert_true(pixels_draw(pixels).area > 3000);
    return pixels_hash(pixels);
}

static void more_pictures_than_the_largest_atlas_holds(void **state)
{
    uint64_t expected = probes_around(*state, 0, 0);
    assert_int_equal(probes_around(*state, 5000, 40), expected);
    assert_int_equal(probes_around(*state, 0, 0), expected);
}

static void more_names_than_the_table_holds(void **state)
{
    uint64_t expected = probes_around(*state, 0, 0);
    assert_int_equal(probes_around(*state, 36000, 12), expected);
}

static void the_picture_that_fills_the_atlas_is_drawn_too(void **state)
{
    (void)state;
    Pixels *pixels = pixels_open(FRAME_WIDTH, FRAME_HEIGHT);
    uint64_t looks[2];
    for (int frame = 0; frame < 2; frame++) { // it grows in the first
        for (int i = 0; i < 70; i++)
            PIXELS_ADD(pixels, FRAME_CIRCLE, 0xFFFFFF, (float)(i % 10 * 80 + 40),
                       (float)(i / 10 * 80 + 40), .circle = {40 - (float)i / 8, 0});
        pixels_draw(pixels);
        for (int i = 0; i < 70; i++)
            assert_int_equal(pixels_at(pixels, i % 10 * 80 + 40, i / 10 * 80 + 40), 0xFFFFFF);
        looks[frame] = pixels_hash(pixels);
    }
    assert_int_equal(looks[0], looks[1]);
    pixels_close(pixels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(more_pictures_than_the_largest_atlas_holds),
        cmocka_unit_test(more_names_than_the_table_holds),
        cmocka_unit_test(the_picture_that_fills_the_atlas_is_drawn_too),
    };
    return PIXELS_RUN_WITH("gpu", tests);
}
