#include "engine/player/speaker.h"

#include "platform/clock.h"
#include "platform/quiet.h"
#include "platform/sound_system.h"

#include <stddef.h>

enum { SECONDS_BETWEEN_SEARCHES = 1 };

static void close_device(Speaker *speaker)
{
    if (speaker->context) alcDestroyContext(speaker->context);
    if (speaker->device) alcCloseDevice(speaker->device);
    speaker->context = NULL;
    speaker->device = NULL;
}

// Closing and opening both wait for the sound server, which may be slow to answer.
static void change_device(void *data)
{
    Speaker *speaker = data;
    close_device(speaker);
    os_refresh_sound_system();
    speaker->device = alcOpenDevice(NULL);
    if (speaker->device) speaker->context = alcCreateContext(speaker->device, NULL);
}

ALCcontext *speaker_open(Speaker *speaker)
{
    os_prepare_sound_system();
    int saved = os_quiet_begin();
    change_device(speaker);
    os_quiet_end(saved);
    return speaker->context;
}

bool speaker_is_lost(const Speaker *speaker)
{
    ALCdevice *device = speaker->device;
    ALCint connected = ALC_TRUE;
    if (device && alcIsExtensionPresent(device, "ALC_EXT_disconnect"))
        alcGetIntegerv(device, alcGetEnumValue(device, "ALC_CONNECTED"), 1, &connected);
    return !connected;
}

ALCcontext *speaker_search(Speaker *speaker)
{
    if (speaker->search == NULL && os_now() >= speaker->next_search)
        speaker->search = os_task_start(change_device, speaker);
    if (speaker->search == NULL || !os_task_is_done(speaker->search)) return NULL;
    os_task_end(speaker->search);
    speaker->search = NULL;
    speaker->next_search = os_now() + SECONDS_BETWEEN_SEARCHES;
    return speaker->context;
}

void speaker_close(Speaker *speaker)
{
    if (speaker->search) os_task_end(speaker->search);
    close_device(speaker);
}
