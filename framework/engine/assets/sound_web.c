// engine/assets/sound.h in a browser, where every sound is Ogg Vorbis: the export has seen to that.

#include "engine/assets/sound.h"

#include "platform/file.h"
#include "platform/quiet.h"

#include <limits.h>
#include <stdlib.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

struct SoundDecoder {
    char *bytes;
    stb_vorbis *vorbis;
};

bool sound_open(const char *path, Sound *sound, OsError *error)
{
    size_t size;
    *sound = (Sound){0};
    char *bytes = os_read_file(path, INT_MAX, &size, error);
    if (bytes == NULL) return false;
    stb_vorbis *vorbis = stb_vorbis_open_memory((unsigned char *)bytes, (int)size, NULL, NULL);
    struct SoundDecoder *decoder = vorbis ? malloc(sizeof *decoder) : NULL;
    if (decoder == NULL) {
        stb_vorbis_close(vorbis);
        free(bytes);
        return os_fail(error, "%s is damaged, or is not a sound.", path);
    }
    *decoder = (struct SoundDecoder){bytes, vorbis};
    stb_vorbis_info info = stb_vorbis_get_info(vorbis);
    *sound = (Sound){decoder, info.channels, (int)info.sample_rate,
                     stb_vorbis_stream_length_in_samples(vorbis)};
    return true;
}

void sound_close(Sound *sound)
{
    if (sound->decoder) {
        stb_vorbis_close(sound->decoder->vorbis);
        free(sound->decoder->bytes);
        free(sound->decoder);
    }
    *sound = (Sound){0};
}

int sound_read(Sound *sound, int16_t *samples, int count)
{
    return stb_vorbis_get_samples_short_interleaved(sound->decoder->vorbis, sound->channels,
                                                    samples, count * sound->channels);
}

void sound_rewind(Sound *sound)
{
    stb_vorbis_seek_start(sound->decoder->vorbis);
}

// A browser's OpenAL prints nothing that needs hiding.
int os_quiet_begin(void)
{
    return -1;
}

void os_quiet_end(int saved)
{
    (void)saved;
}
