// A sound device that comes and goes. OpenAL Soft's "wave" driver plays into a file, here a pipe:
// with no folder there is no device, with no reader the device does not answer, and when the
// reader leaves it is lost.

#include "engine/player/audio.h"
#include "platform/clock.h"
#include "scratch.h"
#include "tones.h"
#include "unit.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATIENCE = 30, LOUD = 2000 };

static PlayerAudio *audio;
static FrameOutput output;
static OsError error;

static FrameSound tone(void)
{
    FrameFile file = {.path = frame_add_string(&output, tone_file((Tone){0}))};
    *FRAME_APPEND(output.files, 1) = file;
    return (FrameSound){.file = output.files.count - 1, .volume = 1, .pitch = 1};
}

static void play_a_frame(void)
{
    assert_true(audio_play(audio, &output, &error));
    os_sleep_until(os_now() + 0.002);
}

static void make_device(void)
{
    assert_int_equal(mkdir("device", 0700), 0);
    assert_int_equal(mkfifo("device/mix", 0600), 0);
}

static int answer(void)
{
    return open("device/mix", O_RDONLY | O_NONBLOCK);
}

static void unplug(int device)
{
    unlink("device/mix");
    rmdir("device");
    close(device);
}

// More loud samples than the file's header could pass for.
static void play_until_heard(int device)
{
    double deadline = os_now() + PATIENCE;
    for (int loud = 0; loud < 1000;) {
        assert_true(os_now() < deadline);
        play_a_frame();
        int16_t samples[4096];
        ssize_t size = read(device, samples, sizeof samples);
        for (ssize_t i = 0; i < size / 2; i++) loud += samples[i] > LOUD;
    }
}

static void play_until_missed(void)
{
    for (double deadline = os_now() + PATIENCE; alcGetCurrentContext(); play_a_frame())
        assert_true(os_now() < deadline);
}

UNIT_TEST(sound_comes_with_a_late_device_and_comes_back_after_a_lost_one)
{
    audio = audio_new(NULL);
    output.music = tone(), output.tune = 1;
    assert_false(audio_play(audio, &output, &error));
    assert_contains(error.text, "No sound device");

    make_device();
    for (int i = 0; i < 20; i++) play_a_frame(); // these would hang if they waited for the device
    int device = answer();
    play_until_heard(device);

    unplug(device);
    play_until_missed();
    audio_feed(audio), audio_hush(audio);
    make_device();
    play_until_heard(device = answer());

    // An effect that was in the lost device's memory, with the music ended meanwhile.
    *FRAME_APPEND(output.sounds, 1) = tone();
    play_a_frame();
    unplug(device);
    play_until_missed();
    audio_reset(audio);
    output.tune = 0;
    make_device();
    play_until_heard(device = answer());

    unplug(device);
    play_until_missed();
    audio_free(audio);
    frame_free(&output);
}

int main(void)
{
    scratch_enter();
    scratch_text("alsoft.conf", "[general]\nsample-type=int16\n[wave]\nfile=device/mix\n");
    setenv("ALSOFT_CONF", "alsoft.conf", 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {cmocka_unit_test_teardown(
        sound_comes_with_a_late_device_and_comes_back_after_a_lost_one, tones_remove)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
