#include "tools/cli/legacy_names.h"

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name;
    GUnicodeScript scripts[3];
} CodePage;

// Nearly any bytes are Chinese letters, so that comes last.
static const CodePage code_pages[] = {
    {"CP850", {G_UNICODE_SCRIPT_LATIN}},
    {"CP866", {G_UNICODE_SCRIPT_CYRILLIC}},
    {"CP852", {G_UNICODE_SCRIPT_LATIN}},
    {"CP737", {G_UNICODE_SCRIPT_GREEK}},
    {"EUC-KR", {G_UNICODE_SCRIPT_HANGUL}},
    {"CP1252", {G_UNICODE_SCRIPT_LATIN}},
    {"CP1251", {G_UNICODE_SCRIPT_CYRILLIC}},
    {"CP932", {G_UNICODE_SCRIPT_HAN, G_UNICODE_SCRIPT_HIRAGANA, G_UNICODE_SCRIPT_KATAKANA}},
    {"GBK", {G_UNICODE_SCRIPT_HAN}},
};

static bool is_letter_of(const CodePage *page, gunichar letter)
{
    const gunichar first_half_width = 0xFF00; // what other alphabets look like in Japanese
    for (size_t i = 0; i < G_N_ELEMENTS(page->scripts); i++)
        if (page->scripts[i] && page->scripts[i] == g_unichar_get_script(letter))
            return letter < first_half_width;
    return letter == 0x2116 || letter == 0x30FC; // № and the long vowel of Japanese
}

// Latin words have few accents in a row, and no word has a capital after a small letter of its own.
static bool reads_as_words(const CodePage *page, const char *text)
{
    enum { MOST_ACCENTS = 2 };
    bool latin = page->scripts[0] == G_UNICODE_SCRIPT_LATIN;
    gunichar last = ' ';
    for (int in_a_row = 0; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        bool own = letter > 127, last_own = last > 127;
        in_a_row = own ? in_a_row + 1 : 0;
        if (own && !is_letter_of(page, letter)) return false;
        if (own && g_unichar_isupper(letter) && g_unichar_islower(last)) return false;
        if (latin && in_a_row > MOST_ACCENTS) return false;
        bool cased = (g_unichar_isupper(last) || g_unichar_islower(last)) &&
                     (g_unichar_isupper(letter) || g_unichar_islower(letter));
        if (!latin && cased && own != last_own) return false;
        last = letter;
    }
    return true;
}

const char *legacy_code_page(const char *names)
{
    for (size_t i = 0; i < G_N_ELEMENTS(code_pages) && !g_utf8_validate(names, -1, NULL); i++) {
        g_autofree char *text = g_convert(names, -1, "UTF-8", code_pages[i].name, NULL, NULL, NULL);
        if (text && reads_as_words(&code_pages[i], text)) return code_pages[i].name;
    }
    return "CP437"; // what the format of zip prescribes
}

char *legacy_name_to_utf8(const char *name, const char *code_page)
{
    g_autofree char *converted = g_utf8_validate(name, -1, NULL)
                                     ? NULL
                                     : g_convert(name, -1, "UTF-8", code_page, NULL, NULL, NULL);
    g_autofree char *valid = g_utf8_make_valid(converted ? converted : name, -1);
    return g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
}
