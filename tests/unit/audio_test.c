// Listens to the real mix, through OpenAL Soft's loopback device.

#define AL_ALEXT_PROTOTYPES
#include "engine/player/audio.h"
#include "platform/file.h"
#include "tones.h"

#include <AL/alext.h>
#include <math.h>
#include <setjmp.h>
#include <sndfile.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { RATE = 48000, FRAME = RATE / 60, LEFT = 0, RIGHT = 1 };

static ALCdevice *device;
static ALCcontext *context;
static PlayerAudio *audio;
static FrameOutput output;
static float heard[3 * RATE][2];
static int heard_count;

#define assert_near(value, expected, slack)                                                        \
    assert_float_equal((float)(value), (float)(expected), (float)(slack))

static int set_up(void **state)
{
    (void)state;
    device = alcLoopbackOpenDeviceSOFT(NULL);
    const ALCint format[] = {
        ALC_FREQUENCY,  RATE, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
        ALC_FLOAT_SOFT, 0};
    context = alcCreateContext(device, format);
    audio = audio_new(context);
    frame_clear(&output);
    return context == NULL;
}

static int tear_down(void **state)
{
    ALenum misuse = alcGetCurrentContext() ? alGetError() : AL_NO_ERROR;
    audio_free(audio);
    alcDestroyContext(context);
    alcCloseDevice(device);
    tones_remove(state);
    return misuse != AL_NO_ERROR;
}

static FrameSound sound_of(const char *path)
{
    FrameFile file = {.path = frame_add_string(&output, path), .stamp = os_file_stamp(path)};
    *FRAME_APPEND(output.files, 1) = file;
    return (FrameSound){.file = output.files.count - 1, .volume = 1, .pitch = 1};
}

static FrameSound tone(Tone shape)
{
    return sound_of(tone_file(shape));
}

static void start(FrameSound sound)
{
    *FRAME_APPEND(output.sounds, 1) = sound;
}

static void start_music(Tone shape)
{
    output.music = tone(shape);
    output.tune++;
}

static void play(void)
{
    OsError error;
    if (!audio_play(audio, &output, &error)) fail_msg("%s", error.text);
    output.sounds.count = 0;
}

// Time passes, and no record comes.
static void stall(double seconds)
{
    heard_count = (int)lround(seconds * RATE);
    alcRenderSamplesSOFT(device, heard, heard_count);
}

static void listen(double seconds)
{
    for (heard_count = 0; heard_count < lround(seconds * RATE); heard_count += FRAME) {
        play();
        alcRenderSamplesSOFT(device, heard[heard_count], FRAME);
    }
}

// Ends every sound, and lets the mixer's own delay run out.
static void start_afresh(void)
{
    audio_reset(audio);
    output.tune = 0;
    stall(0.05);
}

// The amplitude of one frequency in what was last heard.
static double level(int side, double hertz)
{
    double x = 0, y = 0;
    for (int i = 0; i < heard_count; i++) {
        x += heard[i][side] * cos(2 * M_PI * hertz * i / RATE);
        y += heard[i][side] * sin(2 * M_PI * hertz * i / RATE);
    }
    return 2 * hypot(x, y) / heard_count;
}

static double loudness(void)
{
    double sum = 0;
    for (int i = 0; i < heard_count; i++) sum += heard[i][LEFT] * heard[i][LEFT];
    return sqrt(sum / heard_count);
}

static double frequency(void)
{
    int crossings = 0;
    for (int i = 1; i < heard_count; i++)
        crossings += heard[i - 1][LEFT] < 0 && heard[i][LEFT] >= 0;
    return (double)crossings * RATE / heard_count;
}

// How far any sample is from continuing a pure tone, as a part of its level. A click is large.
static double roughness(double hertz)
{
    double worst = 0, turn = 2 * cos(2 * M_PI * hertz / RATE);
    for (int i = 2; i < heard_count; i++)
        worst = fmax(worst, fabs(heard[i][LEFT] - turn * heard[i - 1][LEFT] + heard[i - 2][LEFT]));
    return worst / loudness();
}

static void an_effect_plays_once_at_its_volume_and_pitch(void **state)
{
    (void)state;
    FrameSound sound = tone((Tone){.seconds = 0.4});
    start(sound);
    listen(0.5);
    double full = level(LEFT, 1000);
    assert_true(full > 0.08);
    listen(0.1);
    assert_near(loudness(), 0, 1e-4);

    sound.volume = 0.5f, sound.pitch = 2;
    start(sound);
    listen(0.5);
    assert_near(level(LEFT, 2000) / full, 0.5 / 2, 0.01); // half as loud, for half as long
    assert_near(level(LEFT, 1000), 0, 0.001);
}

static void pan_moves_mono_and_stereo_steadily_across(void **state)
{
    (void)state;
    for (int channels = 1; channels <= 2; channels++) {
        FrameSound sound = tone((Tone){.channels = channels});
        for (int step = -2; step <= 2; step++) {
            start_afresh();
            sound.pan = (float)step / 2;
            start(sound);
            listen(0.1);
            double left = level(LEFT, 1000), right = level(RIGHT, 1000);
            assert_near((right - left) / (right + left), sound.pan, step % 2 ? 0.2 : 0.03);
        }
    }
}

static void stereo_keeps_its_sides(void **state)
{
    (void)state;
    start(tone((Tone){.channels = 2, .right_hertz = 1500}));
    listen(0.1);
    assert_true(level(LEFT, 1000) > 20 * level(LEFT, 1500));
    assert_true(level(RIGHT, 1500) > 20 * level(RIGHT, 1000));
}

static void start_quiet(double hertz, int32_t priority)
{
    FrameSound sound = tone((Tone){.rate = 16000, .hertz = hertz, .level = 0.02});
    sound.priority = priority;
    start(sound);
}

static bool hears(double hertz)
{
    return level(LEFT, hertz) > 0.005;
}

static void priority_and_then_age_decide_who_gives_way(void **state)
{
    (void)state;
    for (int i = 0; i < AUDIO_VOICES; i++) {
        start_quiet(100 + 50 * i, i == 7 ? 1 : 2);
        play();
    }
    start_quiet(2000, 0);
    listen(0.1);
    assert_false(hears(2000));
    for (int i = 0; i < AUDIO_VOICES; i++) assert_true(hears(100 + 50 * i));

    start_quiet(2100, 2);
    listen(0.1);
    assert_true(hears(2100) && hears(100) && !hears(100 + 50 * 7));
    start_quiet(2200, 2);
    listen(0.1);
    assert_true(hears(2200) && hears(2100) && hears(150) && !hears(100));
}

static void the_important_one_is_heard_in_a_crowded_frame(void **state)
{
    (void)state;
    for (int i = 0; i < 3 * AUDIO_VOICES; i++) start_quiet(100 + 20 * i, i == 50);
    listen(0.1);
    assert_true(hears(100 + 20 * 50));
}

static void many_copies_are_as_loud_as_one_and_a_chord_survives(void **state)
{
    (void)state;
    FrameSound sound = tone((Tone){0});
    start(sound);
    listen(0.2);
    double one = loudness();
    for (int pitches = 1; pitches <= 1000; pitches *= 10) {
        start_afresh();
        for (int i = 0; i < 100000; i++) {
            sound.pitch = 1 + (float)(i % pitches) / 100;
            start(sound);
        }
        listen(0.2);
        assert_near(loudness() / one, 1, 0.1);
    }
    assert_true(hears(1000) && hears(1010) && hears(1020));
}

static void music_loops_without_a_gap(void **state)
{
    (void)state;
    const int formats[] = {0, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                           SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III};
    for (int i = 0; i < 4; i++) {
        start_music((Tone){.format = formats[i], .seconds = 0.35, .hertz = 200});
        listen(0.1);
        double unbroken = level(LEFT, 200);
        listen(2.5);
        assert_near(level(LEFT, 200) / unbroken, 1, 0.02);
        assert_near(roughness(200), 0, i < 2 ? 0.002 : 0.2);
    }
}

static void music_rides_out_a_slow_frame_and_recovers_from_a_long_one(void **state)
{
    (void)state;
    start_music((Tone){.hertz = 100});
    output.music.pitch = 4;
    listen(0.1);
    stall(0.8);
    assert_near(roughness(400), 0, 0.01);
    stall(1);
    stall(0.1);
    assert_near(loudness(), 0, 1e-4);
    audio_feed(audio);
    stall(0.5);
    assert_true(level(LEFT, 400) > 0.1);
}

// Its frequency tells how far it has got.
static const Tone RISING = {.seconds = 3, .hertz = 500, .rise = 1000};

static void assert_music_is_at(double seconds)
{
    listen(0.1);
    assert_near(frequency(), 500 + 1000 * (seconds + 0.05), 25);
}

static void only_a_new_tune_or_a_reset_starts_the_music_again(void **state)
{
    (void)state;
    start_music(RISING);
    listen(0.5);
    double full = loudness();
    output.music.volume = 0.25f;
    listen(0.1);
    assert_music_is_at(0.6);
    assert_near(loudness() / full, 0.25, 0.01);
    output.tune++;
    assert_music_is_at(0);
    listen(0.5);
    audio_reset(audio);
    assert_music_is_at(0);
    output.tune = 0;
    listen(0.05);
    listen(0.1);
    assert_near(loudness(), 0, 1e-4);
}

static void a_hush_holds_every_sound_where_it_is(void **state)
{
    (void)state;
    for (int is_music = 0; is_music <= 1; is_music++) {
        start_afresh();
        is_music ? start_music(RISING) : start(tone(RISING));
        listen(0.5);
        audio_hush(audio);
        audio_feed(audio);
        stall(0.05);
        stall(0.5);
        assert_near(loudness(), 0, 1e-4);
        assert_music_is_at(0.5);
    }
}

static void every_common_format_sounds_the_same(void **state)
{
    (void)state;
    const struct {
        int format, rate;
    } kinds[] = {
        {SF_FORMAT_WAV | SF_FORMAT_PCM_16, 44100},
        {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000},
        {SF_FORMAT_WAV | SF_FORMAT_PCM_24, 96000},
        {SF_FORMAT_WAVEX | SF_FORMAT_PCM_32, 48000},
        {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 11025},
        {SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, 22050},
        {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 22050},
        {SF_FORMAT_OGG | SF_FORMAT_OPUS, 48000},
        {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100},
        {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 8000},
        {SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 96000},
    };
    for (int channels = 1; channels <= 2; channels++) {
        double first = 0;
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
            start_afresh();
            start(tone(
                (Tone){kinds[i].format, kinds[i].rate, channels, .seconds = 0.3, .hertz = 400}));
            listen(0.2);
            if (i == 0) first = level(LEFT, 400);
            assert_near(level(LEFT, 400) / first, 1, 0.06);
            assert_near(level(RIGHT, 400) / first, 1, 0.06);
        }
    }
}

static void a_loud_ogg_does_not_wrap_round(void **state)
{
    (void)state;
    FrameSound sound = tone((Tone){SF_FORMAT_OGG | SF_FORMAT_VORBIS, .hertz = 200, .level = 1.1});
    sound.volume = 0.5f;
    start(sound);
    listen(0.1);
    listen(0.5);
    assert_near(roughness(200), 0, 0.1);
}

static void an_effect_is_kept_until_its_stamp_changes_or_room_runs_out(void **state)
{
    (void)state;
    const char *path = tone_file((Tone){.hertz = 500});
    FrameSound kept = sound_of(path);
    start(kept);
    play();
    assert_int_equal(rename(tone_file((Tone){.hertz = 700}), path), 0);
    start_afresh();
    start(kept);
    listen(0.1);
    assert_true(hears(500) && !hears(700));
    start(sound_of(path));
    listen(0.1);
    assert_true(hears(700));

    for (int i = 0; i < AUDIO_KEPT_EFFECTS; i++) {
        start(tone((Tone){.seconds = 0.01}));
        play();
    }
    start_afresh();
    start(kept);
    listen(0.1);
    assert_true(hears(700) && !hears(500));
}

static void the_stalest_effect_leaves_when_the_bytes_run_out(void **state)
{
    (void)state;
    const char *paths[] = {tone_file((Tone){.hertz = 500}), tone_file((Tone){.hertz = 900})};
    FrameSound stale = sound_of(paths[0]), busy = sound_of(paths[1]);
    start(stale);
    start(busy);
    play();
    for (int i = 0; i < 2; i++)
        assert_int_equal(rename(tone_file((Tone){.hertz = 700 + 400 * i}), paths[i]), 0);

    enum { SECONDS = 10, BYTES = SECONDS * RATE * 2 * 2, COUNT = AUDIO_KEPT_BYTES / BYTES + 1 };
    _Static_assert(COUNT + 2 < AUDIO_KEPT_EFFECTS, "the places must not run out first");
    FrameSound large = tone((Tone){.channels = 2, .seconds = SECONDS});
    for (int i = 0; i < COUNT; i++) {
        output.files.items[large.file].stamp++; // which makes it another effect
        start(large);
        start(busy);
        play();
    }
    start_afresh();
    start(stale);
    start(busy);
    listen(0.1);
    assert_true(hears(700) && !hears(500));
    assert_true(hears(900) && !hears(1100));
}

static void a_file_that_has_gone_is_reported_once(void **state)
{
    (void)state;
    const char *path = tone_file((Tone){0});
    FrameSound gone = output.music = sound_of(path);
    remove(path);
    for (output.tune = 0; output.tune <= 1; output.tune++) {
        start(gone);
        start(tone((Tone){.hertz = 300}));
        OsError error;
        assert_false(audio_play(audio, &output, &error));
        assert_non_null(strstr(error.text, path));
        listen(0.1);
        assert_true(hears(300));
    }
}

static void listen_to(FrameSound sound, float right, float behind)
{
    start_afresh();
    sound.placed = true;
    sound.place[0] = right, sound.place[2] = behind;
    start(sound);
    listen(0.2);
}

static void a_placed_sound_has_a_side_and_fades_beyond_its_reach(void **state)
{
    (void)state;
    for (int channels = 1; channels <= 2; channels++) {
        FrameSound sound = tone((Tone){.channels = channels});
        listen_to(sound, 0, 0);
        double full = level(LEFT, 1000);
        assert_true(full > 0.1);
        listen_to(sound, 0, -1);
        assert_near(level(LEFT, 1000), full, 0.005);
        listen_to(sound, 0, -4);
        assert_near(level(RIGHT, 1000), full / 4, 0.005);
        listen_to(sound, 2, 0);
        assert_true(level(RIGHT, 1000) > 3 * level(LEFT, 1000));
        listen_to(sound, -2, 1);
        assert_true(level(LEFT, 1000) > 3 * level(RIGHT, 1000));
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_effect_plays_once_at_its_volume_and_pitch),
        TEST(pan_moves_mono_and_stereo_steadily_across),
        TEST(a_placed_sound_has_a_side_and_fades_beyond_its_reach),
        TEST(stereo_keeps_its_sides),
        TEST(priority_and_then_age_decide_who_gives_way),
        TEST(the_important_one_is_heard_in_a_crowded_frame),
        TEST(many_copies_are_as_loud_as_one_and_a_chord_survives),
        TEST(music_loops_without_a_gap),
        TEST(music_rides_out_a_slow_frame_and_recovers_from_a_long_one),
        TEST(only_a_new_tune_or_a_reset_starts_the_music_again),
        TEST(a_hush_holds_every_sound_where_it_is),
        TEST(every_common_format_sounds_the_same),
        TEST(a_loud_ogg_does_not_wrap_round),
        TEST(an_effect_is_kept_until_its_stamp_changes_or_room_runs_out),
        TEST(the_stalest_effect_leaves_when_the_bytes_run_out),
        TEST(a_file_that_has_gone_is_reported_once),
    };
    setenv("ALSOFT_DRIVERS", "null", 1); // leaves the machine's own sound system alone
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    frame_free(&output);
    return failures;
}
