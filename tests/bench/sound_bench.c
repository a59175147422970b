// Plays to a loopback device, as fast as it can mix.
//
//     sound_bench write FILE.EXT     makes ten minutes of stereo
//     sound_bench effect|music FILE  plays it for ten minutes, and prints the peak memory in MB
//     sound_bench COUNT FILE...      starts so many effects in every frame, and prints the
//                                    milliseconds that a frame takes to start and to mix them

#define AL_ALEXT_PROTOTYPES
#include "engine/player/audio.h"

#include <AL/alext.h>
#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { RATE = 44100, FRAME = RATE / 60, TEN_MINUTES = 10 * 60 * 60 };

static int write_music(const char *path)
{
    SF_INFO info = {.samplerate = RATE, .channels = 2};
    info.format =
        strstr(path, ".ogg") ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (file == NULL) return 2;
    for (int frame = 0; frame < TEN_MINUTES; frame++) {
        float samples[FRAME][2];
        for (int i = 0; i < FRAME; i++)
            samples[i][0] = samples[i][1] =
                (float)sin(2 * M_PI * (4 + frame / 15 % 8) * i / FRAME) / 4;
        sf_writef_float(file, samples[0], FRAME);
    }
    return sf_close(file);
}

static double milliseconds(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static FrameOutput record_of(char **paths, uint32_t path_count, uint32_t effects)
{
    FrameOutput output = {0};
    frame_clear(&output);
    for (uint32_t i = 0; i < path_count; i++)
        *FRAME_APPEND(output.files, 1) = (FrameFile){.path = frame_add_string(&output, paths[i])};
    for (uint32_t i = 0; i < effects; i++)
        *FRAME_APPEND(output.sounds, 1) = (FrameSound){.file = i % path_count,
                                                       .priority = (int32_t)(i % 7),
                                                       .volume = 1,
                                                       .pitch = 1 + (float)i / 1e6f};
    output.music = (FrameSound){.volume = 1, .pitch = 1};
    return output;
}

int main(int count, char **arguments)
{
    if (count < 3) return 2;
    if (strcmp(arguments[1], "write") == 0) return write_music(arguments[2]);
    uint32_t crowd = (uint32_t)strtoul(arguments[1], NULL, 10);
    bool music = strcmp(arguments[1], "music") == 0;
    FrameOutput output = record_of(arguments + 2, (uint32_t)count - 2, crowd ? crowd : !music);
    output.tune = music;

    ALCdevice *device = alcLoopbackOpenDeviceSOFT(NULL);
    const ALCint format[] = {
        ALC_FREQUENCY,  RATE, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
        ALC_FLOAT_SOFT, 0};
    ALCcontext *context = alcCreateContext(device, format);
    PlayerAudio *audio = audio_new(context);
    int frames = crowd ? 200 : TEN_MINUTES;
    double starting = 0, mixing = 0;
    float mix[FRAME][2], loudest = 0;
    OsError error = {"Nothing was heard."};
    for (int frame = 0; frame < frames; frame++) {
        double before = milliseconds();
        if (!audio_play(audio, &output, &error)) break;
        double between = milliseconds();
        alcRenderSamplesSOFT(device, mix, FRAME);
        starting += between - before;
        mixing += milliseconds() - between;
        if (!crowd && frame == 0) output.sounds.count = 0;
        if (!music || frame == frames - 1)
            for (int i = 0; i < FRAME; i++) loudest = fmaxf(loudest, mix[i][0]);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (loudest < 0.01f)
        fprintf(stderr, "%s\n", error.text);
    else if (crowd)
        printf("%.3f %.3f\n", starting / frames, mixing / frames);
    else
        printf("%.2f\n", (double)usage.ru_maxrss / 1024);
    audio_free(audio);
    alcDestroyContext(context);
    alcCloseDevice(device);
    frame_free(&output);
    return loudest < 0.01f ? 2 : 0;
}
