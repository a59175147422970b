// Sound files as samples, read a piece at a time.

#ifndef ASSETS_SOUND_H
#define ASSETS_SOUND_H

#include "platform/error.h"

#include <stdint.h>

enum { SOUND_LONGEST_EFFECT = 60 }; // seconds; effects are kept in memory, and music is not

// A sample is one moment, in every channel.
typedef struct {
    struct SoundDecoder *decoder;
    int channels; // 1 or 2
    int rate;
    int64_t length; // in samples; above 0. If the file does not say, counted only past an effect's
} Sound;

// Refuses a file that is cut short, or a short one that is damaged. The error starts with the path.
bool sound_open(const char *path, Sound *sound, OsError *error);
void sound_close(Sound *sound);

// Fills in up to `count` samples, channels interleaved, and gives how many; 0 at the end.
int sound_read(Sound *sound, int16_t *samples, int count);
void sound_rewind(Sound *sound);

#endif
