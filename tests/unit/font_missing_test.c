// A computer with no fonts. It is a program of its own, as fonts are looked for only once.

#include "engine/assets/font.h"
#include "pixels.h"
#include "platform/file.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

static void text_becomes_boxes_and_the_cure_is_named(void **state)
{
    Pixels *pixels = *state;
    OsError error;
    char path[] = "/tmp/pulka-fonts-XXXXXX";
    const char settings[] = "<fontconfig><cachedir>/tmp</cachedir></fontconfig>";
    close(mkstemp(path));
    assert_true(os_write_file(path, settings, strlen(settings), &error));
    setenv("FONTCONFIG_FILE", path, 1);

    PIXELS_ADD(pixels, FRAME_CIRCLE, 0xFFFFFF, 50, 50, .circle = {20, 0});
    pixels_draw(pixels);
    assert_true(font_all_well(&error));

    pixels_add_text(pixels, 10, 10, 24, "Score");
    PixelsInk ink = pixels_draw(pixels);
    unlink(path);
    assert_true(ink.area > 200);
    assert_false(font_all_well(&error));
    assert_non_null(strstr(error.text, "fonts-dejavu-core"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(text_becomes_boxes_and_the_cure_is_named)};
    return cmocka_run_group_tests(tests, pixels_set_up, pixels_tear_down);
}
