// Sound files that are bad, and some that only look so.

#include "engine/assets/sound.h"
#include "tones.h"

#include <glib.h>
#include <setjmp.h>
#include <sndfile.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

enum {
    WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    OGG = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
    FLAC = SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
    MP3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
};
static const int FORMATS[] = {WAV, OGG, FLAC, MP3};

// libsndfile leaks when it gives up on the header of an OGG.
const char *__lsan_default_suppressions(void); // NOLINT
const char *__lsan_default_suppressions(void)  // NOLINT
{
    return "leak:vorbis_info_init\n";
}

static void assert_refused(const char *path, const char *cause)
{
    FILE *noise = tmpfile();
    int saved = dup(STDERR_FILENO);
    dup2(fileno(noise), STDERR_FILENO);
    Sound sound;
    OsError error;
    bool opened = sound_open(path, &sound, &error);
    dup2(saved, STDERR_FILENO);
    close(saved);
    assert_int_equal(lseek(fileno(noise), 0, SEEK_END), 0);
    fclose(noise);
    if (opened) fail_msg("%s was accepted", path);
    if (!g_str_has_prefix(error.text, path) || !strstr(error.text, cause))
        fail_msg("%s", error.text);
}

static void assert_lasts(const char *path, int samples)
{
    Sound sound;
    OsError error;
    if (!sound_open(path, &sound, &error)) fail_msg("%s", error.text);
    g_autofree int16_t *all = g_new(int16_t, (gsize)samples + 1);
    assert_int_equal(sound_read(&sound, all, samples + 1), samples);
    sound_close(&sound);
}

// Gives the size of the file, after filling a part of it with one byte.
static long spoil(const char *path, long from, long count, int byte)
{
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    fseek(file, from, SEEK_SET);
    while (count-- > 0) fputc(byte, file);
    fseek(file, 0, SEEK_END);
    long size = ftell(file);
    fclose(file);
    return size;
}

static void a_file_cut_anywhere_is_refused(void **state)
{
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        for (int seconds = 1; seconds <= 6; seconds += 5) {
            const char *path = tone_file((Tone){FORMATS[i], .seconds = seconds, .rise = 900});
            assert_lasts(path, seconds * 48000);
            long size = spoil(path, 0, 0, 0);
            for (int tenths = 9; tenths >= 0; tenths--) {
                assert_int_equal(truncate(path, size * tenths / 10), 0);
                assert_refused(path, "is damaged");
            }
        }
    }
}

static void a_hole_in_a_packed_effect_is_refused(void **state)
{
    (void)state;
    for (size_t i = 1; i < G_N_ELEMENTS(FORMATS); i++) {
        const char *path = tone_file((Tone){FORMATS[i], .seconds = 2.5, .rise = 900});
        long size = spoil(path, 0, 0, 0);
        spoil(path, size * 6 / 10, size / 10, 'x');
        assert_refused(path, "is damaged");
    }
}

static void a_hole_in_a_long_ogg_is_refused(void **state)
{
    (void)state;
    const char *path = tone_file((Tone){OGG, .seconds = 10, .rise = 900});
    spoil(path, spoil(path, 0, 0, 0) / 2, 10, 'x');
    assert_refused(path, "is damaged");
}

static void what_cannot_be_played_says_why(void **state)
{
    (void)state;
    assert_refused(tone_file((Tone){.channels = 6}), "has 6 channels");
    assert_refused(tone_file((Tone){.rate = 1000000, .seconds = 0.01}), "1000000 samples a second");
    assert_refused(tone_file((Tone){.seconds = 1e-9}), "has no sound");
    assert_refused(tone_file((Tone){OGG, .seconds = 1e-9}), "has no sound");
}

static void a_wav_of_unstated_size_is_whole(void **state)
{
    (void)state;
    const char *path = tone_file((Tone){0});
    spoil(path, 4, 4, 0xFF);
    spoil(path, 40, 4, 0xFF);
    assert_lasts(path, 48000);
}

static void add_tag(const char *path)
{
    long size = spoil(path, 0, 0, 0);
    for (int letter = 0; letter < 3; letter++)
        spoil(path, size + letter, 128 - letter, "TAG"[letter]);
}

static void a_tag_does_not_hide_a_cut(void **state)
{
    (void)state;
    for (int seconds = 1; seconds <= 4; seconds += 3) {
        const char *path = tone_file((Tone){OGG, .seconds = seconds, .rise = 900});
        assert_int_equal(truncate(path, spoil(path, 0, 0, 0) - 50), 0);
        add_tag(path);
        assert_refused(path, "is damaged");
    }
}

static void a_tag_after_the_sound_is_no_damage(void **state)
{
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        static const int lengths[] = {480, 48000, 4 * 48000};
        for (size_t k = 0; k < G_N_ELEMENTS(lengths); k++) {
            const char *path = tone_file((Tone){FORMATS[i], .seconds = lengths[k] / 48000.0});
            add_tag(path);
            assert_lasts(path, lengths[k]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(a_hole_in_a_packed_effect_is_refused),
        cmocka_unit_test(a_hole_in_a_long_ogg_is_refused),
        cmocka_unit_test(what_cannot_be_played_says_why),
        cmocka_unit_test(a_wav_of_unstated_size_is_whole),
        cmocka_unit_test(a_tag_after_the_sound_is_no_damage),
        cmocka_unit_test(a_tag_does_not_hide_a_cut),
    };
    return cmocka_run_group_tests(tests, NULL, tones_remove);
}
