// The computer's sound device, which may come and go while a game runs.

#ifndef PLAYER_SPEAKER_H
#define PLAYER_SPEAKER_H

#include "platform/task.h"

#include <AL/alc.h>
#include <stdbool.h>

typedef struct {
    ALCdevice *device;
    ALCcontext *context;
    OsTask *search; // while there is one, the two above are its own
    double next_search;
} Speaker;

// The first try, which waits for the answer so that the first sound is heard. NULL if it fails.
ALCcontext *speaker_open(Speaker *speaker);

// Whether the device that was last given has since stopped working.
bool speaker_is_lost(const Speaker *speaker);

// Gives up that device, and tries for another once a second. Never waits: call it in every frame
// until it gives a context.
ALCcontext *speaker_search(Speaker *speaker);

void speaker_close(Speaker *speaker);

#endif
