#include "assets/sound.h"

#include "os/quiet.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK = 2048, HIGHEST_RATE = 384000 };

// libsndfile shortens a WAV to what is there, without a word.
static bool lacks_data(SNDFILE *file)
{
    enum { UNKNOWN_SIZE = 0x7FFF0000 }; // or more: it was written to a pipe
    SF_CHUNK_INFO data = {.id = "data", .id_size = 4};
    SF_CHUNK_ITERATOR *chunk = sf_get_chunk_iterator(file, &data);
    SF_EMBED_FILE_INFO whole = {0};
    sf_command(file, SFC_GET_EMBED_FILE_INFO, &whole, sizeof whole);
    return chunk && sf_get_chunk_size(chunk, &data) == SF_ERR_NO_ERROR &&
           data.datalen > whole.length && data.datalen < UNKNOWN_SIZE;
}

// It tells of an OGG's lost pages only in its log. It also logs an unexpected end for a whole file
// of one page, so that counts only if the length could not be found either. An ID3 tag
// hides the length too, but is skipped as just 128 bytes after a whole page.
static bool lacks_pages(SNDFILE *file, bool length_is_stated)
{
    char log[4096] = "";
    sf_command(file, SFC_GET_LOG_INFO, log, sizeof log);
    return strstr(log, "lacks an end-of-stream") || strstr(log, "reports a hole") ||
           (!length_is_stated && strstr(log, "ended unexpectedly") &&
            !strstr(log, "Skipped 128 bytes"));
}

// Decodes all of a short sound, and to stay quick only the end of a long one. Measures one that
// does not state its length. An MP3 of constant bit rate may state none, and is taken on trust.
static bool reads_to_its_end(SNDFILE *file, SF_INFO *info)
{
    enum { SHORT = 1 << 17 };
    if (info->frames <= 0 || !info->seekable) return true;
    if ((info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG &&
        sf_command(file, SFC_GET_BITRATE_MODE, NULL, 0) == SF_BITRATE_MODE_CONSTANT)
        return true;
    bool stated = info->frames != SF_COUNT_MAX;
    sf_count_t end =
        stated ? info->frames : (sf_count_t)info->samplerate * (SOUND_LONGEST_EFFECT + 1);
    sf_count_t at = stated && end > SHORT ? sf_seek(file, end - BLOCK, SEEK_SET) : 0;
    float block[BLOCK * 2];
    for (sf_count_t got = 1; at >= 0 && at < end && got > 0; at += got)
        got = sf_readf_float(file, block, BLOCK);
    if (!stated) info->frames = at;
    return at == info->frames && !lacks_pages(file, stated) && sf_seek(file, 0, SEEK_SET) == 0;
}

static bool is_playable(SNDFILE *file, SF_INFO *info, const char *path, OsError *error)
{
    if (file == NULL)
        return os_fail(error, "%s is damaged, or is not a WAV, OGG, MP3 or FLAC sound.", path);
    if (info->channels > 2)
        return os_fail(error, "%s has %d channels. Save it as mono or stereo.", path,
                       info->channels);
    if (info->samplerate > HIGHEST_RATE)
        return os_fail(error, "%s has %d samples a second, and a sound may have %d.", path,
                       info->samplerate, HIGHEST_RATE);
    if (lacks_data(file) || !reads_to_its_end(file, info))
        return os_fail(error, "%s is damaged or cut short. Copy or save it again.", path);
    return info->frames > 0 || os_fail(error, "%s has no sound in it.", path);
}

bool sound_open(const char *path, Sound *sound, OsError *error)
{
    SF_INFO info = {0};
    int saved = os_quiet_begin();
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    bool playable = is_playable(file, &info, path, error);
    os_quiet_end(saved);
    *sound = (Sound){(struct SoundDecoder *)file, info.channels, info.samplerate, info.frames};
    if (!playable) sound_close(sound);
    return playable;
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
    int saved = os_quiet_begin();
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
    os_quiet_end(saved);
    return done;
}

void sound_rewind(Sound *sound)
{
    int saved = os_quiet_begin();
    sf_seek((SNDFILE *)sound->decoder, 0, SEEK_SET);
    os_quiet_end(saved);
}
