#include "engine/assets/font.h"
#include "engine/assets/letters.h"
#include "engine/assets/widths.h"
#include "pixels.h"
#include "platform/font.h"

#include <setjmp.h>
#include <stb_truetype.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

static float text_width(const char *text, float size, FrameFont font)
{
    return (float)measure_text(text, measure_typeface(font)) * size;
}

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
    assert_null(font_glyph(0x10FFFD, (Typeface){0})->face);
    assert_non_null(font_glyph(0xD55C, (Typeface){.mono = true})->face);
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

static void the_table_of_widths_is_the_usual_font(void **state)
{
    (void)state;
    stbtt_fontinfo font;
    assert_true(stbtt_InitFont(&font, os_font_with('a', false).data, 0));
    for (int row = 0; row < widths_row_count; row++) {
        for (int i = 0; i < WIDTHS_ROW; i++)
            if (widths_rows[row].widths[i] != WIDTHS_ABSENT)
                assert_int_not_equal(stbtt_FindGlyphIndex(&font, widths_rows[row].first + i), 0);
    }
    int compared = 0;
    for (int32_t letter = 0; letter < 0x20000; letter++) {
        int index = stbtt_FindGlyphIndex(&font, letter), advance;
        if (index == 0) continue;
        stbtt_GetGlyphHMetrics(&font, index, &advance, NULL);
        double width = letter_is_hidden(letter) ? 0 : advance * MEASURE_EM / 2048;
        assert_float_equal(measure_letter(letter, (Typeface){0}), width, 1e-6);
        compared++;
    }
    assert_true(compared > 5000);
}

// Korean and Chinese come from another font, and the last from none.
static void any_letter_is_drawn_in_the_room_that_was_measured(void **state)
{
    Pixels *pixels = *state;
    const char *const texts[] = {"|Wi Жя|", "|한글|", "|漢字、|", "|e\u0301\t\u200B|",
                                 "|\U0010FFFD|"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        pixels_add_text(pixels, 10, 10, 100, texts[i]);
        assert_float_equal(pixels_draw(pixels).right, text_width(texts[i], 100, FRAME_SANS), 2);
    }
    const FontGlyph *squeezed = font_glyph(0x1671, (Typeface){.mono = true}); // only in Sans
    assert_true(squeezed->face && squeezed->right <= squeezed->advance);
}

static void a_line_ends_between_words_if_it_can(void **state)
{
    (void)state;
    const struct {
        const char *text, *fits, *rest;
    } cases[] = {{"да нет да", "да нет д", " да"},
                 {"да нет да", "да нет", " да"},
                 {"да\nнет", "длинное", "\nнет"},
                 {"длинное", "длин", "ное"},
                 {"да", "", "а"},
                 {"a 漢字漢字", "a 漢字", "漢字"},
                 {"漢字漢。字", "漢字漢", "漢。字"},
                 {"한글 한글", "한글 한", " 한글"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        double width = measure_text(cases[i].fits, (Typeface){0});
        assert_string_equal(measure_line_end(cases[i].text, width, (Typeface){0}), cases[i].rest);
    }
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
        cmocka_unit_test(the_table_of_widths_is_the_usual_font),
        cmocka_unit_test(any_letter_is_drawn_in_the_room_that_was_measured),
        cmocka_unit_test(a_line_ends_between_words_if_it_can),
        cmocka_unit_test(every_size_is_the_same_shape_and_sharp),
        cmocka_unit_test(a_larger_window_gets_larger_glyphs),
    };
    return PIXELS_RUN(tests);
}
