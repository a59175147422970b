#include "engine/assets/letters.h"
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

// Draws one probe before `count` texts, each of another size, and one after; then paints those out.
static uint64_t probes_around(Pixels *pixels, int count, const char *text, float size, float step)
{
    add_probe(pixels, 0);
    for (int i = 0; i < count; i++) pixels_add_text(pixels, 0, 330, size + (float)i * step, text);
    PIXELS_ADD(pixels, FRAME_RECTANGLE, 0, 0, 300, .rectangle = {800, 300, 0});
    add_probe(pixels, 100);
    assert_true(pixels_draw(pixels).area > 3000);
    return pixels_hash(pixels);
}

static void more_pictures_than_the_largest_atlas_holds(void **state)
{
    uint64_t expected = probes_around(*state, 0, "", 0, 0);
    assert_int_equal(probes_around(*state, 130, "▀█▐▌", 128, 3), expected);
    assert_int_equal(probes_around(*state, 0, "", 0, 0), expected);
}

static void more_names_than_the_table_holds(void **state)
{
    char text[4096], *end = text; // of boxes, which are quick to make
    for (int i = 0; i < 900; i++) {
        end += letter_encode(0x100000 + i, end);
        if (i % 100 == 99) *end++ = '\n';
    }
    *end = '\0';
    uint64_t expected = probes_around(*state, 0, "", 0, 0);
    assert_int_equal(probes_around(*state, 32, text, 2, 0.25f), expected);
}

static void the_picture_that_fills_the_atlas_is_drawn_too(void **state)
{
    (void)state;
    Pixels *pixels = pixels_open(FRAME_WIDTH, FRAME_HEIGHT);
    uint64_t looks[2];
    for (int frame = 0; frame < 2; frame++) { // it grows in the first
        for (int i = 0; i < 70; i++) {        // each leaves only its left side in sight
            pixels_add_text(pixels, (float)(i * 10), 0, (float)(256 + i * 4), "█");
            pixels->frame.draws.items[i].color = (FrameColor)(i + 1) << 8;
        }
        pixels_draw(pixels);
        for (int i = 0; i < 70; i++)
            assert_int_equal(pixels_at(pixels, i * 10 + 1, 99), (i + 1) << 8);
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
