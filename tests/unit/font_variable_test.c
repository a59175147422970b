// Variable fonts that the system prefers, but that would give boxes or hairlines. They are made
// here from DejaVu. It is a program of its own, as fonts are looked for only once.

#include "engine/assets/font.h"
#include "platform/font.h"
#include "scratch.h"
#include "unit.h"

#include <fontconfig/fontconfig.h>
#include <glib.h>
#include <hb-subset.h>

#define BYTES(text) text, sizeof(text) - 1

// One axis, of weight, from 100 to 900. Its only named style is 700, and called as the font is.
#define AXIS(usual)                                                                                \
    "\0\1\0\0\0\20\0\2\0\1\0\24\0\1\0\10"                                                          \
    "wght\0\x64\0\0" usual "\0\0\3\x84\0\0\0\0\0\2"                                                \
    "\0\2\0\0\2\xBC\0\0"

// A header, the places of the outlines and of their settings, no subroutines, four empty outlines,
// and empty settings.
static const char cff2[] = "\2\0\5\0\11"
                           "\x1C\0\22\x11\x1C\0\34\x0C\x24"
                           "\0\0\0\0"
                           "\0\0\0\4\1\1\1\1\1\1"
                           "\0\0\0\1\1\1\4\x8B\x8B\x12";

typedef struct {
    const char *name, *bytes;
    size_t size;
} Table;

static hb_face_t *dejavu;

// `changes` end with one that has no name; one with no bytes takes a table out.
static void write_font(const char *path, const char *letters, uint16_t weight, const Table *changes)
{
    hb_subset_input_t *wanted = hb_subset_input_create_or_fail();
    for (const char *c = letters; *c; c++)
        hb_set_add(hb_subset_input_unicode_set(wanted), (hb_codepoint_t)*c);
    hb_face_t *part = hb_subset_or_fail(dejavu, wanted), *font = hb_face_builder_create();
    const char *const tables[] = {"cmap", "head", "hhea", "hmtx", "maxp", "name", "OS/2",
                                  "post", "glyf", "loca", "gvar", "fvar", "CFF2"};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        hb_tag_t tag = hb_tag_from_string(tables[i], -1);
        hb_blob_t *table = hb_face_reference_table(part, tag);
        for (const Table *change = changes; change->name; change++) {
            if (strcmp(change->name, tables[i]) != 0) continue;
            hb_blob_destroy(table);
            table = hb_blob_create(change->bytes, (unsigned)change->size, HB_MEMORY_MODE_READONLY,
                                   NULL, NULL);
        }
        if (strcmp(tables[i], "OS/2") == 0)
            memcpy((char *)hb_blob_get_data(table, NULL) + 4, &(uint16_t){GUINT16_TO_BE(weight)},
                   2);
        if (hb_blob_get_length(table) > 0) hb_face_builder_add_table(font, tag, table);
        hb_blob_destroy(table);
    }
    hb_blob_t *file = hb_face_reference_blob(font);
    scratch_write(path, hb_blob_get_data(file, NULL), hb_blob_get_length(file));
    hb_blob_destroy(file);
    hb_face_destroy(font);
    hb_face_destroy(part);
    hb_subset_input_destroy(wanted);

    // Otherwise the test would pass because fontconfig had never offered the font.
    int faces;
    FcPattern *seen = FcFreeTypeQuery((const FcChar8 *)path, 0, NULL, &faces);
    assert_non_null(seen);
    FcPatternDestroy(seen);
}

static void open_dejavu(void)
{
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *wish = FcNameParse((const FcChar8 *)"DejaVu Sans:regular:roman");
    FcPattern *font = FcFontMatch(config, wish, &(FcResult){0});
    FcChar8 *path;
    assert_int_equal(FcPatternGetString(font, FC_FILE, 0, &path), FcResultMatch);
    hb_blob_t *file = hb_blob_create_from_file((char *)path);
    dejavu = hb_face_create(file, 0);
    hb_blob_destroy(file);
    FcPatternDestroy(font);
    FcPatternDestroy(wish);
    FcConfigDestroy(config);
}

UNIT_TEST(a_font_that_can_be_read_comes_before_a_better_one_that_cannot)
{
    const Table no_variations = {"gvar", BYTES("\0\1\0\0\0\1\0\0\0\0\0\40\0\4\0\0\0\0\0\40"
                                               "\0\0\0\0\0\0\0\0\0\0\0\0")};
    open_dejavu();
    write_font("fonts/cff2.otf", "abd", 700,
               (Table[]){{"CFF2", BYTES(cff2)},
                         {"fvar", BYTES(AXIS("\2\xBC"))},
                         {.name = "glyf"},
                         {.name = "loca"},
                         {0}});
    write_font("fonts/thin.ttf", "abc", 100,
               (Table[]){no_variations, {"fvar", BYTES(AXIS("\0\x64"))}, {0}});
    write_font("fonts/usual.ttf", "axy", 400,
               (Table[]){no_variations, {"fvar", BYTES(AXIS("\1\x90"))}, {.name = "name"}, {0}});
    hb_face_destroy(dejavu);
    scratch_text("fonts.conf", "<fontconfig><dir prefix='cwd'>fonts</dir>"
                               "<cachedir prefix='cwd'>cache</cachedir></fontconfig>");
    g_autofree char *settings = g_canonicalize_filename("fonts.conf", NULL);
    setenv("FONTCONFIG_FILE", settings, 1);

    for (int monospaced = 0; monospaced <= 1; monospaced++) {
        assert_contains(os_font_with('a', monospaced).path, "usual.ttf");
        assert_non_null(font_glyph('a', (Typeface){.mono = monospaced})->face);
        assert_contains(os_font_with('b', monospaced).path, "thin.ttf"); // better than a box
        assert_null(os_font_with('d', monospaced).data);
    }
}

int main(void)
{
    scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_font_that_can_be_read_comes_before_a_better_one_that_cannot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
