#include "engine/assets/font.h"
#include "engine/assets/letters.h"
#include "engine/player/text.h"
#include "pixels.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

static uint64_t look_of(Pixels *pixels, const char *text)
{
    pixels_add_text(pixels, 100, 100, 40, text);
    assert_true(pixels_draw(pixels).area > 50);
    return pixels_hash(pixels);
}

static void four_alphabets_have_their_own_glyphs(void **state)
{
    const char *const letters[] = {"\U0010FFFD", "R", "Ж", "я", "Ω", "λ", "한", "글"};
    enum { COUNT = sizeof letters / sizeof *letters };
    uint64_t looks[COUNT];
    for (int i = 0; i < COUNT; i++) {
        looks[i] = look_of(*state, letters[i]);
        for (int j = 0; j < i; j++) assert_int_not_equal(looks[i], looks[j]);
    }
    assert_null(font_glyph(0x10FFFD, false)->face);
    assert_non_null(font_glyph(0xD55C, true)->face);
    assert_true(font_all_well(&(OsError){0}));
}

static void different_bytes_for_the_same_text_look_the_same(void **state)
{
    const char *const pairs[][2] = {{"и\u0306", "й"},
                                    {"\u1112\u1161\u11AB", "한"},
                                    {"x\xFFy\xD0", "x\uFFFDy\uFFFD"},
                                    {"\uFEFFx\r\ny", "x\ny"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        assert_int_equal(look_of(*state, pairs[i][0]), look_of(*state, pairs[i][1]));
    char *mended = letters_mended("\xFFи\u0306");
    assert_string_equal(mended, "\uFFFDй");
    free(mended);
}

static void lines_are_a_size_apart_and_aligned_about_x(void **state)
{
    Pixels *pixels = *state;
    for (int align = FRAME_LEFT; align <= FRAME_RIGHT; align++) {
        pixels_add_text(pixels, 400, 100, 50, "H\nHHHH");
        pixels->frame.draws.items[0].text.align = (uint8_t)align;
        PixelsInk ink = pixels_draw(pixels);
        float width = text_width("H\nHHHH", 50, FRAME_SANS), left = 400 - width * (float)align / 2;
        assert_float_equal(ink.left, left + 3, 3);
        assert_float_equal(ink.right, left + width - 3, 3);
        assert_in_range(ink.top, 100, 112);
        assert_int_equal(ink.bottom, 190);
    }
}

static void monospaced_text_keeps_its_columns(void **state)
{
    (void)state;
    float five = text_width("WWWWW", 20, FRAME_MONO);
    assert_float_equal(text_width("iiiiя", 20, FRAME_MONO), five, 0.01);
    assert_float_equal(text_width("ab\tc", 20, FRAME_MONO), five, 0.01);
    assert_true(text_width("iiiii", 20, FRAME_SANS) < text_width("WWWWW", 20, FRAME_SANS) / 2);
    assert_float_equal(text_width("", 20, FRAME_SANS), 0, 0.001);
}

static void every_size_is_the_same_shape_and_sharp(void **state)
{
    Pixels *pixels = *state;
    pixels_add_text(pixels, 0, 0, 100, "O");
    double unit = pixels_draw(pixels).area / (100 * 100);
    const float sizes[] = {4, 12, 24, 333, 700};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        pixels_add_text(pixels, 5, 5, sizes[i], "O");
        PixelsInk ink = pixels_draw(pixels);
        assert_float_equal((ink.area / (sizes[i] * sizes[i]) / unit), 1, 0.1);
        assert_true(ink.partial < 5 * sizes[i]);
    }
    pixels_add_text(pixels, -1000, -4000, 10000, "I"); // the canvas is inside the stem
    assert_float_equal(pixels_draw(pixels).area, 800 * 600, 1);
    pixels_add_text(pixels, -FRAME_FARTHEST, FRAME_FARTHEST, FRAME_FARTHEST, "far");
    assert_int_equal(pixels_draw(pixels).brightest, 0);
}

static void a_larger_window_gets_larger_glyphs(void **state)
{
    Pixels *small = *state, *large = pixels_open(1600, 1200);
    pixels_add_text(small, 20, 20, 60, "Sharp");
    pixels_add_text(large, 10, 10, 30, "Sharp");
    PixelsInk expected = pixels_draw(small), got = pixels_draw(large);
    assert_int_equal(got.partial, expected.partial);
    assert_float_equal(got.area, expected.area, 0.01);
    pixels_close(large);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_alphabets_have_their_own_glyphs),
        cmocka_unit_test(different_bytes_for_the_same_text_look_the_same),
        cmocka_unit_test(lines_are_a_size_apart_and_aligned_about_x),
        cmocka_unit_test(monospaced_text_keeps_its_columns),
        cmocka_unit_test(every_size_is_the_same_shape_and_sharp),
        cmocka_unit_test(a_larger_window_gets_larger_glyphs),
    };
    return cmocka_run_group_tests(tests, pixels_set_up, pixels_tear_down);
}
