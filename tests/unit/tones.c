#include "tones.h"

#include <glib.h>
#include <math.h>
#include <sndfile.h>
#include <stdio.h>

static char *folder;
static GSList *paths;

const char *tone_file(Tone tone)
{
    if (folder == NULL) folder = g_dir_make_tmp("pulka звуки XXXXXX", NULL);
    char *path = g_strdup_printf("%s/%u", folder, g_slist_length(paths));
    paths = g_slist_prepend(paths, path);

    SF_INFO info = {.format = tone.format ? tone.format : SF_FORMAT_WAV | SF_FORMAT_PCM_16,
                    .samplerate = tone.rate ? tone.rate : 48000,
                    .channels = tone.channels ? tone.channels : 1};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (file == NULL) g_error("%s", sf_strerror(NULL));
    long length = lround((tone.seconds > 0 ? tone.seconds : 1) * info.samplerate);
    float *samples = g_new(float, (gsize)(length * info.channels));
    for (long i = 0; i < length * info.channels; i++) {
        long moment = i / info.channels;
        double time = (double)moment / info.samplerate, hertz = tone.hertz > 0 ? tone.hertz : 1000;
        if (i % info.channels == 1 && tone.right_hertz > 0) hertz = tone.right_hertz;
        samples[i] = (float)((tone.level > 0 ? tone.level : 0.25) *
                             sin(2 * M_PI * time * (hertz + tone.rise * time / 2)));
    }
    sf_writef_float(file, samples, length);
    g_free(samples);
    sf_close(file);
    return path;
}

int tones_remove(void **state)
{
    (void)state;
    for (GSList *each = paths; each; each = each->next) remove(each->data);
    g_slist_free_full(g_steal_pointer(&paths), g_free);
    if (folder) remove(folder);
    g_clear_pointer(&folder, g_free);
    return 0;
}
