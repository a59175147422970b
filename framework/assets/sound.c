#include "assets/sound.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>

bool sound_open(const char *path, Sound *sound, OsError *error)
{
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    *sound = (Sound){(struct SoundDecoder *)file, info.channels, info.samplerate, info.frames};
    if (file == NULL)
        return os_fail(error, "%s is damaged, or is not a WAV, OGG, MP3 or FLAC sound.", path);
    if (info.channels <= 2 && info.frames > 0) return true;
    sound_close(sound);
    if (info.frames <= 0) return os_fail(error, "%s has no sound in it.", path);
    return os_fail(error, "%s has %d channels. Save it as mono or stereo.", path, info.channels);
}

void sound_close(Sound *sound)
{
    if (sound->decoder) sf_close((SNDFILE *)sound->decoder);
    *sound = (Sound){0};
}

// Through floats, because libsndfile's own conversion wraps loud OGG and MP3 round, and silences
// a WAV of floats.
int sound_read(Sound *sound, int16_t *samples, int count)
{
    enum { BLOCK = 2048 };
    int done = 0;
    while (done < count) {
        float block[BLOCK * 2];
        int wanted = count - done < BLOCK ? count - done : BLOCK;
        int got = (int)sf_readf_float((SNDFILE *)sound->decoder, block, wanted);
        if (got <= 0) break;
        for (int i = 0; i < got * sound->channels; i++)
            *samples++ = (int16_t)lrintf(fminf(fmaxf(block[i], -1), 1) * INT16_MAX);
        done += got;
    }
    return done;
}

void sound_rewind(Sound *sound)
{
    sf_seek((SNDFILE *)sound->decoder, 0, SEEK_SET);
}
