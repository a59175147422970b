#include "game/game.h"

#include "core/core.h"
#include "os/clock.h"
#include "os/file.h"
#include "player/audio.h"
#include "player/window.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void on_mistake(const char *message)
{
    fprintf(stderr, "The game has stopped: %s\n", message);
    exit(1);
}

int PulkaPlay(void (*setup)(void), void (*draw)(double dt))
{
    char *folder = os_own_path(), *name = strrchr(folder, '/');
    *name++ = '\0';
    const char *folders[] = {folder, ".", NULL};
    core_start((CoreLesson){setup, draw, on_mistake, folders},
               &(FrameStart){.seed = (uint64_t)(os_now() * 1e9)});

    OsError error;
    WindowFailure failure;
    PlayerWindow *window = window_open(name, &failure, &error);
    if (window == NULL) {
        fprintf(stderr, "%s\n", error.text);
        free(folder);
        return 2;
    }
    PlayerAudio *audio = audio_new(NULL);
    for (FrameInput input = frame_first_input(); !window_poll(window, &input).closed;
         frame_next_input(&input)) {
        const FrameOutput *output = core_frame(&input);
        window_show(window, output, NULL);
        if (!audio_play(audio, output, &error)) fprintf(stderr, "%s\n", error.text);
        if (output->printed.count > 0)
            fwrite(output->printed.items, 1, output->printed.count, stdout);
        fflush(stdout);
        os_sleep_until(window_next_frame(window));
    }
    audio_free(audio);
    window_close(window);
    free(folder);
    return 0;
}
