#include "engine/assets/sound.h"

#include "platform/quiet.h"

#include <math.h>
#include <ogg/ogg.h>
#include <sndfile.h>
#include <stdio.h>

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

// It also skips an OGG's lost pages. They are numbered and have checksums, and the last is marked.
// What follows that one, such as a tag, is of no concern.
static bool lacks_pages(const char *path)
{
    enum { PIECE = 1 << 16 };
    FILE *file = fopen(path, "rb");
    if (file == NULL) return true;
    ogg_sync_state reader;
    ogg_sync_init(&reader);
    bool whole = false;
    for (long next = 0, stream = 0; !whole;) {
        ogg_page page;
        long found = ogg_sync_pageseek(&reader, &page);
        if (found == 0) {
            char *room = ogg_sync_buffer(&reader, PIECE);
            size_t got = room ? fread(room, 1, PIECE, file) : 0;
            if (got == 0) break;
            ogg_sync_wrote(&reader, (long)got);
        } else if (found > 0 && (next == 0 || ogg_page_serialno(&page) == stream)) {
            if (ogg_page_pageno(&page) != next++) break;
            stream = ogg_page_serialno(&page);
            whole = ogg_page_eos(&page);
        }
    }
    ogg_sync_clear(&reader);
    fclose(file);
    return !whole;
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
    return at == info->frames && sf_seek(file, 0, SEEK_SET) == 0;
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
    bool ogg = (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    if (lacks_data(file) || (ogg && lacks_pages(path)) || !reads_to_its_end(file, info))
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
