// Plays the sounds of output records through OpenAL: effects from memory, music as a stream.
//
// When every voice is busy, the effect of lowest priority gives way, the oldest first; a new one
// that is lower than them all is dropped. An effect that starts many times in one frame is heard
// in at most AUDIO_COPIES different ways, which together are as loud as the loudest.

#ifndef PLAYER_AUDIO_H
#define PLAYER_AUDIO_H

#include "engine/records/output.h"
#include "platform/error.h"

#include <AL/alc.h>

enum {
    AUDIO_VOICES = 32, // for effects; the music has its own
    AUDIO_COPIES = 4,
    AUDIO_KEPT_EFFECTS = 256,    // past either of these,
    AUDIO_KEPT_BYTES = 128 << 20 // those longest unused leave memory
};

typedef struct PlayerAudio PlayerAudio;

// With no context, the default device is opened when the first sound is asked for, and again
// if it is missing or lost. A context that is given stays the caller's. There may be only one
// PlayerAudio at a time.
PlayerAudio *audio_new(ALCcontext *context);
void audio_free(PlayerAudio *audio);

// Call once for each new record. False means that something will not be heard: there is no device,
// or a file has gone bad. Each cause is given once, in one line, and the game can go on.
bool audio_play(PlayerAudio *audio, const FrameOutput *output, OsError *error);

// Keeps the music going while a record is late. About a second of it is queued.
void audio_feed(PlayerAudio *audio);

// Holds every sound where it is, until the next audio_play.
void audio_hush(PlayerAudio *audio);

// Ends every sound, for a game that starts again.
void audio_reset(PlayerAudio *audio);

#endif
