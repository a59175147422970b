// A browser's host measures sounds without decoding them. It must agree with the desktop's.

#include "engine/assets/sound.h"
#include "tones.h"

#define sound_open web_sound_open
#define sound_close web_sound_close
#include "tools/host/web/sound.c" // NOLINT(bugprone-suspicious-include)
#undef sound_open
#undef sound_close

#include <glib.h>
#include <setjmp.h>
#include <sndfile.h>
#include <stdarg.h>
#include <unistd.h>

#include <cmocka.h>

static const int FORMATS[] = {
    SF_FORMAT_OGG | SF_FORMAT_VORBIS,   SF_FORMAT_OGG | SF_FORMAT_OPUS,
    SF_FORMAT_FLAC | SF_FORMAT_PCM_16,  SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
    SF_FORMAT_WAV | SF_FORMAT_PCM_16,   SF_FORMAT_WAV | SF_FORMAT_FLOAT,
    SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM,
};
enum { PACKED_FORMATS = 4 };

static void assert_refused(const char *path, const char *cause)
{
    Sound sound;
    OsError error;
    if (web_sound_open(path, &sound, &error)) fail_msg("%s was accepted", path);
    if (!g_str_has_prefix(error.text, path) || !strstr(error.text, cause))
        fail_msg("%s", error.text);
}

static void a_whole_sound_has_the_desktops_length(void **state)
{
    (void)state;
    static const Tone tones[] = {{.seconds = 0.01},
                                 {.seconds = 3.1, .rise = 900},
                                 {.rate = 24000, .channels = 2, .seconds = 0.7},
                                 {.rate = 8000}};
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS) * G_N_ELEMENTS(tones); i++) {
        Tone tone = tones[i % G_N_ELEMENTS(tones)];
        tone.format = FORMATS[i / G_N_ELEMENTS(tones)];
        const char *path = tone_file(tone);
        Sound desktop = {0}, web = {0};
        OsError error;
        if (!sound_open(path, &desktop, &error) || !web_sound_open(path, &web, &error))
            fail_msg("format %x: %s", (unsigned)tone.format, error.text);
        assert_int_equal(web.channels, desktop.channels);
        assert_int_equal(web.length * desktop.rate, desktop.length * web.rate);
        sound_close(&desktop);
    }
}

static void a_file_cut_anywhere_is_refused(void **state)
{
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        OsError error;
        size_t size;
        const char *path = tone_file((Tone){FORMATS[i], .seconds = 3, .rise = 900});
        free(os_read_file(path, SIZE_MAX, &size, &error));
        for (size_t kept = size * 9 / 10; kept > 0; kept = kept * 3 / 4) {
            assert_int_equal(truncate(path, (off_t)kept), 0);
            assert_refused(path, "is damaged");
        }
    }
}

static void a_hole_in_a_packed_effect_is_refused(void **state)
{
    (void)state;
    for (size_t i = 0; i < PACKED_FORMATS; i++) {
        OsError error;
        size_t size;
        const char *path = tone_file((Tone){FORMATS[i], .seconds = 2.5, .rise = 900});
        g_autofree char *bytes = os_read_file(path, SIZE_MAX, &size, &error);
        memset(bytes + size * 6 / 10, 'x', size / 10);
        assert_true(os_write_file(path, bytes, size, &error));
        assert_refused(path, "is damaged");
    }
}

static void what_cannot_be_played_says_why(void **state)
{
    (void)state;
    assert_refused(tone_file((Tone){.channels = 6}), "has 6 channels");
    assert_refused(tone_file((Tone){.rate = 1000000, .seconds = 0.01}), "1000000 samples a second");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_sound_has_the_desktops_length),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(a_hole_in_a_packed_effect_is_refused),
        cmocka_unit_test(what_cannot_be_played_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, tones_remove);
}
