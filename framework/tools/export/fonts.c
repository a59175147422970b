#include "tools/export/fonts.h"

#include "engine/assets/font.h"
#include "engine/assets/letters.h"
#include "platform/font.h"

#include <hb-subset.h>

typedef struct {
    OsFont font;
    hb_subset_input_t *wanted;
} Share;

// Pulka draws outlines one by one, and a variable font in its default style, so it never reads
// these.
static const char *const unread_tables[] = {"GSUB", "GPOS", "GDEF", "MATH", "kern", "gasp", "fvar",
                                            "gvar", "avar", "cvar", "HVAR", "VVAR", "MVAR", "STAT"};

static hb_set_t *characters_of(const char *text)
{
    hb_set_t *characters = hb_set_create();
    hb_set_add_range(characters, ' ', '~');
    hb_set_add(characters, LETTER_UNKNOWN);
    // A letter and its accent are drawn as one, where Unicode has the pair.
    g_autofree char *composed = letters_mended(text);
    const char *forms[] = {text, composed};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        for (int32_t letter; (letter = letter_next(&forms[i])) != 0;)
            if (letter >= 0xA0) hb_set_add(characters, (hb_codepoint_t)letter);
    return characters;
}

// UpperCase and LowerCase make letters that the game does not have.
static void add_other_cases(hb_set_t *characters)
{
    hb_set_t *own = hb_set_copy(characters);
    for (hb_codepoint_t c = HB_SET_VALUE_INVALID; hb_set_next(own, &c);) {
        hb_set_add(characters, (hb_codepoint_t)letter_upper((int32_t)c));
        hb_set_add(characters, (hb_codepoint_t)letter_lower((int32_t)c));
    }
    hb_set_destroy(own);
}

// Japanese is written in three scripts at once, and has signs of its own.
static hb_codepoint_t writing_of(hb_codepoint_t c)
{
    bool is_japanese = (c >= 0x3000 && c <= 0x30FF) || (c >= 0xFF01 && c <= 0xFF60);
    return is_japanese ? HB_SCRIPT_HAN : hb_unicode_script(hb_unicode_funcs_get_default(), c);
}

// The alphabets and everyday signs of the usual font, and all of any other writing that the game
// has a letter of.
static void add_typed(hb_set_t *characters)
{
    enum { ARROWS = 0x2190, LAST_EVERYDAY = 0xFFFF };
    const uint8_t *usual = os_font_with('a', false).data;
    hb_set_t *writings = hb_set_create();
    for (hb_codepoint_t c = 0x80; hb_set_next(characters, &c);)
        if (os_font_with(c, false).data != usual) hb_set_add(writings, writing_of(c));
    hb_set_del(writings, HB_SCRIPT_COMMON);
    for (hb_codepoint_t c = 0xA0; c <= LAST_EVERYDAY; c++)
        if (hb_set_has(writings, writing_of(c)) ||
            (c < ARROWS && os_font_with(c, false).data == usual))
            hb_set_add(characters, c);
    hb_set_destroy(writings);
}

static Share *share_of(GArray *shares, OsFont font)
{
    for (guint i = 0; i < shares->len; i++) {
        Share *share = &g_array_index(shares, Share, i);
        if (share->font.data == font.data && share->font.index == font.index) return share;
    }
    Share share = {font, hb_subset_input_create_or_fail()};
    if (share.wanted == NULL) g_error("out of memory");
    hb_subset_input_set_flags(share.wanted, HB_SUBSET_FLAGS_NO_HINTING);
    for (size_t i = 0; i < G_N_ELEMENTS(unread_tables); i++)
        hb_set_add(hb_subset_input_set(share.wanted, HB_SUBSET_SETS_DROP_TABLE_TAG),
                   hb_tag_from_string(unread_tables[i], -1));
    g_array_append_val(shares, share);
    return &g_array_index(shares, Share, shares->len - 1);
}

static bool cut(Bundle *bundle, const Share *share, OsError *error)
{
    hb_blob_t *file = hb_blob_create_from_file(share->font.path);
    hb_face_t *whole = hb_face_create(file, (unsigned)share->font.index);
    hb_face_t *part = hb_subset_or_fail(whole, share->wanted);
    hb_blob_t *result = part ? hb_face_reference_blob(part) : hb_blob_get_empty();
    unsigned size;
    const char *data = hb_blob_get_data(result, &size);
    if (size > 0) {
        BundleFont font = {.data = g_bytes_new(data, size), .path = g_strdup(share->font.path)};
        g_array_append_val(bundle->fonts, font);
    }
    hb_blob_destroy(result);
    hb_face_destroy(part);
    hb_face_destroy(whole);
    hb_blob_destroy(file);
    return size > 0 || os_fail(error, "The game's letters could not be taken from the font %s.",
                               share->font.path);
}

bool export_cut_fonts(Bundle *bundle, const char *text, OsError *error)
{
    font_glyph('a', (Typeface){0});
    if (!font_all_well(error)) return false;

    g_autoptr(GArray) shares = g_array_new(false, false, sizeof(Share));
    hb_set_t *characters = characters_of(text);
    add_other_cases(characters);
    if (bundle->takes_typing) add_typed(characters);
    for (hb_codepoint_t c = HB_SET_VALUE_INVALID; hb_set_next(characters, &c);) {
        OsFont font = os_font_with(c, false); // only the tools write in monospace
        if (font.data) hb_set_add(hb_subset_input_unicode_set(share_of(shares, font)->wanted), c);
    }
    hb_set_destroy(characters);

    bool well = true;
    for (guint i = 0; i < shares->len; i++) {
        Share *share = &g_array_index(shares, Share, i);
        well = well && cut(bundle, share, error);
        hb_subset_input_destroy(share->wanted);
    }
    return well;
}
