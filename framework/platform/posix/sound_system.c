#include "platform/sound_system.h"

#include <dlfcn.h>
#include <stdlib.h>

typedef void AlsaComplaint(const char *file, int line, const char *function, int error,
                           const char *format, ...);

static void ignore(const char *file, int line, const char *function, int error, const char *format,
                   ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// ALSA is not linked, since OpenAL loads it only where it is installed. NULL where it is not.
static void *from_alsa(const char *name)
{
    static void *alsa;
    if (alsa == NULL) alsa = dlopen("libasound.so.2", RTLD_LAZY);
    return alsa ? dlsym(alsa, name) : NULL;
}

void os_prepare_sound_system(void)
{
    // OpenAL Soft's driver for PipeWire never reports that the server has gone. The one for
    // PulseAudio does, and PipeWire serves that too. The comma keeps the other drivers, after it.
    if (getenv("ALSOFT_CONF") == NULL) setenv("ALSOFT_DRIVERS", "pulse,", 0);
    setenv("ALSOFT_LOGLEVEL", "0", 0);

    // platform/quiet.h would also swallow what the game prints while another thread tries the
    // device.
    int (*set_handler)(AlsaComplaint *);
    *(void **)&set_handler = from_alsa("snd_lib_error_set_handler");
    if (set_handler) set_handler(ignore);
}

// With no sound server at its first call, OpenAL settles on ALSA for good. ALSA can reach a server
// too, but looks for one only as it reads its settings.
void os_refresh_sound_system(void)
{
    int (*forget_settings)(void);
    *(void **)&forget_settings = from_alsa("snd_config_update_free_global");
    if (forget_settings) forget_settings();
}
