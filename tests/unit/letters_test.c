#include "engine/assets/letters.h"
#include "unit.h"

#include <stdlib.h>

#include <glib.h>

UNIT_TEST(every_letter_comes_back_from_its_bytes)
{
    for (int32_t letter = 1; letter <= 0x10FFFF; letter++) {
        char bytes[LETTER_MOST_BYTES + 1] = "", expected[8] = "";
        int size = letter_encode(letter, bytes);
        g_unichar_to_utf8((gunichar)letter, expected);
        assert_string_equal(bytes, expected);
        const char *rest = bytes;
        bool valid = g_unichar_validate((gunichar)letter);
        assert_int_equal(letter_next(&rest), valid ? letter : LETTER_BROKEN);
        assert_int_equal(rest - bytes, valid ? size : 1);
    }
}

UNIT_TEST(what_is_not_utf8_is_stepped_over_a_byte_at_a_time)
{
    const char *const texts[] = {"\x80",      "\xC0\x80",         "\xE0\x9F\xBF", "\xD0",
                                 "\xE2\x82x", "\xF4\x90\x80\x80", "\xFF"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *rest = texts[i];
        assert_int_equal(letter_next(&rest), LETTER_BROKEN);
        assert_ptr_equal(rest, texts[i] + 1);
    }
}

UNIT_TEST(capitals_make_no_difference)
{
    assert_true(letters_same("Ящик Box", "яЩИК bOX"));
    assert_false(letters_same("box", "boxes") || letters_same("\xFF", "\xFF"));
    int32_t folded[4];
    assert_int_equal(letters_folded("ЙA", folded, 4), 3);
    assert_memory_equal(folded, ((int32_t[]){0x438, 0x306, 'a'}), 3 * sizeof *folded);
    assert_int_equal(letters_folded("ЙЙЙ", folded, 4), -1);
    assert_int_equal(letters_folded("a\xFF", folded, 4), -1);
}

UNIT_TEST(a_plain_text_needs_no_mending)
{
    for (int32_t letter = 1; letter < 0xD800; letter++) {
        char text[8] = "a";
        letter_encode(letter, text + 1);
        if (!letters_are_plain(text)) continue;
        char *mended = letters_mended(text);
        assert_string_equal(mended, text);
        free(mended);
    }
    assert_true(letters_are_plain("Déjà — я, λ, 한글, 漢字"));
    assert_false(letters_are_plain("a\xFF"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_letter_comes_back_from_its_bytes),
        cmocka_unit_test(what_is_not_utf8_is_stepped_over_a_byte_at_a_time),
        cmocka_unit_test(capitals_make_no_difference),
        cmocka_unit_test(a_plain_text_needs_no_mending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
