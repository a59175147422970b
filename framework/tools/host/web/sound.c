// As much of sound.h as the host uses: a sound's length, and whether the file is whole. Nothing is
// decoded, since the formats all say where their parts end.

#include "engine/assets/sound.h"

#include "platform/file.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 256 << 20, HIGHEST_RATE = 384000 };

typedef enum { FOREIGN, CUT_SHORT, WHOLE } Finding;

typedef struct {
    const uint8_t *bytes;
    size_t size;
} File;

// Both give zeros past the end.
static uint64_t little(File file, size_t at, size_t count)
{
    uint64_t value = 0;
    while (count-- > 0) value = value << 8 | (at + count < file.size ? file.bytes[at + count] : 0);
    return value;
}

static uint64_t big(File file, size_t at, size_t count)
{
    return __builtin_bswap64(little(file, at, count)) >> (64 - 8 * count);
}

static bool has(File file, size_t at, const char *mark)
{
    return at + strlen(mark) <= file.size && memcmp(file.bytes + at, mark, strlen(mark)) == 0;
}

// ---- WAV: named chunks ----

static Finding read_wav(File file, Sound *sound)
{
    enum { PCM = 1, MS_ADPCM = 2, IMA_ADPCM = 0x11, UNKNOWN_SIZE = 0x7FFF0000 };
    if (!has(file, 0, "RIFF") || !has(file, 8, "WAVE")) return FOREIGN;
    uint64_t block = 0, samples_in_block = 1;
    for (uint64_t next = 12; next + 8 <= file.size;) {
        size_t at = (size_t)next + 8;
        uint64_t size = little(file, at - 4, 4), left = file.size - at;
        if (has(file, at - 8, "fmt ")) {
            uint64_t coding = little(file, at, 2);
            sound->channels = (int)little(file, at + 2, 2);
            sound->rate = (int)little(file, at + 4, 4);
            block = little(file, at + 12, 2);
            if (coding == MS_ADPCM || coding == IMA_ADPCM)
                samples_in_block = little(file, at + 18, 2);
        } else if (has(file, at - 8, "data") && block > 0) {
            sound->length = (int64_t)((size < left ? size : left) / block * samples_in_block);
            return size > file.size && size < UNKNOWN_SIZE ? CUT_SHORT : WHOLE;
        }
        next = at + size + size % 2;
    }
    return FOREIGN;
}

// ---- OGG: numbered pages with checksums, of which the last is marked ----

// The four bytes from `skipped` count as zeros.
static uint32_t checksum(File part, uint32_t polynomial, size_t skipped)
{
    uint32_t table[256], sum = 0;
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] << 1 ^ (table[i] >> 31 ? polynomial : 0);
    }
    for (size_t i = 0; i < part.size; i++)
        sum = sum << 8 ^ table[sum >> 24 ^ (i >= skipped && i - skipped < 4 ? 0 : part.bytes[i])];
    return sum;
}

static Finding read_ogg(File file, Sound *sound)
{
    enum { HEADER = 27, SUM = 22, LAST_PAGE = 4, OPUS_RATE = 48000 };
    size_t first = HEADER + (size_t)little(file, HEADER - 1, 1);
    bool opus = has(file, first, "OpusHead");
    if (!has(file, 0, "OggS") || (!opus && !has(file, first, "\1vorbis"))) return FOREIGN;
    sound->channels = (int)little(file, first + (opus ? 9 : 11), 1);
    sound->rate = opus ? OPUS_RATE : (int)little(file, first + 12, 4);
    for (size_t at = 0, next = 0, size; has(file, at, "OggS"); at += size) {
        size_t parts = (size_t)little(file, at + HEADER - 1, 1);
        size = HEADER + parts;
        while (parts > 0) size += (size_t)little(file, at + HEADER + --parts, 1);
        if (at + size > file.size ||
            checksum((File){file.bytes + at, size}, 0x04C11DB7, SUM) != little(file, at + SUM, 4))
            break;
        if (little(file, at + 14, 4) != little(file, 14, 4)) continue; // another stream's
        if (little(file, at + 18, 4) != next++) break;
        sound->length =
            (int64_t)(little(file, at + 6, 8) - (opus ? little(file, first + 10, 2) : 0));
        if (little(file, at + 5, 1) & LAST_PAGE) return WHOLE;
    }
    return CUT_SHORT;
}

// ---- FLAC: the length is stated, and each frame says where it starts ----

// The sample after the frame that starts here; 0 if none does.
static uint64_t flac_frame_end(File file, size_t at, uint64_t usual_size)
{
    if (big(file, at, 2) >> 1 != 0x7FFC) return 0;
    unsigned sizing = (unsigned)big(file, at + 2, 1) >> 4, rating = big(file, at + 2, 1) & 15;
    size_t next = at + 4;
    uint64_t number = big(file, next++, 1); // spelt as a character is in UTF-8
    int ones = __builtin_clz(~((unsigned)number << 24));
    number &= 0x7Fu >> ones;
    for (; ones > 1; ones--) number = number << 6 | (big(file, next++, 1) & 0x3F);
    size_t stated = sizing == 6 || sizing == 7 ? sizing - 5 : 0;
    uint64_t size = stated        ? big(file, next, stated) + 1
                    : sizing == 1 ? 192
                                  : (sizing < 6 ? 144u : 1u) << sizing;
    next += stated + (rating == 12 ? 1 : rating > 12 ? 2 : 0) + 1;
    if (next > file.size || checksum((File){file.bytes + at, next - at}, 0x07u << 24, SIZE_MAX))
        return 0;
    return (file.bytes[at + 1] & 1 ? number : number * usual_size) + size;
}

// Each frame ends with its checksum, so that of any number of whole frames is 0.
static bool are_whole_frames(File file, size_t from)
{
    return checksum((File){file.bytes + from, file.size - from}, 0x8005u << 16, SIZE_MAX) == 0;
}

// To stay quick, only the last frame of a long sound is looked at.
static Finding read_flac(File file, Sound *sound)
{
    enum { TAG = 128, FARTHEST = 1 << 20, SHORT = 1 << 17, LAST_NOTE = 0x80 };
    if (!has(file, 0, "fLaC") || file.size < 42) return FOREIGN;
    uint64_t facts = big(file, 18, 8), stated = facts & ((UINT64_C(1) << 36) - 1);
    *sound = (Sound){NULL, (int)(facts >> 41 & 7) + 1, (int)(facts >> 44), 0};
    if (file.size > TAG && has(file, file.size - TAG, "TAG")) file.size -= TAG;
    size_t first = 4;
    for (bool last = false; !last && first < file.size;
         first += 4 + (size_t)big(file, first + 1, 3))
        last = file.bytes[first] & LAST_NOTE;
    for (size_t at = file.size, tries = 0;
         at-- > first && file.size - at < FARTHEST && tries < 16;) {
        uint64_t end = flac_frame_end(file, at, big(file, 10, 2));
        if (end == 0 || (stated && end != stated)) continue;
        sound->length = (int64_t)end;
        if (are_whole_frames(file, end > SHORT ? at : first)) return WHOLE;
        tries++;
    }
    return CUT_SHORT;
}

// ---- MP3: a row of frames, of which the first may count the rest ----

// The size of the frame that starts here; 0 if none does. Its length is in `frame`.
static size_t mp3_frame(File file, size_t at, Sound *frame)
{
    static const int rates[] = {44100, 48000, 32000, 0};
    static const int kilobits[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    uint32_t head = (uint32_t)big(file, at, 4), version = head >> 19 & 3;
    bool first_version = version == 3, third_layer = (head >> 17 & 3) == 1;
    int rate = rates[head >> 10 & 3] >> (first_version ? 0 : version == 2 ? 1 : 2);
    int speed = kilobits[first_version][head >> 12 & 15];
    if (head >> 21 != 0x7FF || version == 1 || !third_layer || rate == 0 || speed == 0) return 0;
    *frame = (Sound){NULL, (head >> 6 & 3) == 3 ? 1 : 2, rate, first_version ? 1152 : 576};
    return (size_t)(frame->length * speed * 125 / rate) + (head >> 9 & 1);
}

static Finding read_mp3(File file, Sound *sound)
{
    Sound frame;
    size_t at = 0;
    while (at < file.size && file.bytes[at] == 0) at++;
    if (mp3_frame(file, at, sound) == 0) return FOREIGN;
    size_t info = at + 4 +
                  (sound->length == 1152 ? 15 * (size_t)sound->channels + 2
                                         : 8 * (size_t)sound->channels + 1);
    bool varies = has(file, info, "Xing"),
         counts = (varies || has(file, info, "Info")) && big(file, info + 7, 1) & 1;
    int64_t count = -counts;
    while (at < file.size) {
        size_t size = mp3_frame(file, at, &frame);
        count += size > 0 && at + size <= file.size && frame.rate == sound->rate;
        at += size > 0 ? size : 1;
    }
    int64_t stated = counts ? (int64_t)big(file, info + 8, 4) : count;
    bool whole = count > 0 && (count >= stated || !varies);
    sound->length *= stated;
    if (counts && (big(file, info + 7, 1) & 15) == 15) { // the silence that the encoder added
        uint64_t added = big(file, info + 141, 3);
        sound->length -= (int64_t)((added >> 12) + (added & 0xFFF));
    }
    return whole ? WHOLE : CUT_SHORT;
}

static Finding examine(File file, Sound *sound)
{
    while (has(file, 0, "ID3")) {
        size_t size = 0;
        for (size_t i = 6; i < 10; i++) size = size << 7 | (big(file, i, 1) & 0x7F);
        size = size + 10 < file.size ? size + 10 : file.size;
        file = (File){file.bytes + size, file.size - size};
    }
    static Finding (*const readers[])(File, Sound *) = {read_wav, read_ogg, read_flac, read_mp3};
    Finding finding = FOREIGN;
    for (size_t i = 0; i < sizeof readers / sizeof *readers && finding == FOREIGN; i++)
        finding = readers[i](file, sound);
    return sound->channels > 0 && sound->rate > 0 ? finding : FOREIGN;
}

bool sound_open(const char *path, Sound *sound, OsError *error)
{
    size_t size;
    *sound = (Sound){0};
    char *bytes = os_read_file(path, LARGEST_FILE, &size, error);
    if (bytes == NULL) return false;
    Finding finding = examine((File){(uint8_t *)bytes, size}, sound);
    free(bytes);
    if (finding == FOREIGN)
        return os_fail(error, "%s is damaged, or is not a WAV, OGG, MP3 or FLAC sound.", path);
    if (sound->channels > 2)
        return os_fail(error, "%s has %d channels. Save it as mono or stereo.", path,
                       sound->channels);
    if (sound->rate > HIGHEST_RATE)
        return os_fail(error, "%s has %d samples a second, and a sound may have %d.", path,
                       sound->rate, HIGHEST_RATE);
    if (finding == CUT_SHORT)
        return os_fail(error, "%s is damaged or cut short. Copy or save it again.", path);
    return sound->length > 0 || os_fail(error, "%s has no sound in it.", path);
}

void sound_close(Sound *sound)
{
    *sound = (Sound){0};
}
