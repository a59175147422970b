#include "game/game.h"

#include "core/core.h"
#include "game/home.h"
#include "os/clock.h"
#include "os/standalone.h"
#include "player/audio.h"
#include "player/window.h"
#include "store/saved.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    PlayerWindow *window;
    PlayerAudio *audio;
    Saved saved;
    FrameStart start;
    FrameInput input;
} Game;

// One for the program, because a mistake in the lesson ends it from anywhere.
static Game game;

static void tell(const OsError *error)
{
    fprintf(stderr, "%s\n", error->text);
}

static void finish(void)
{
    OsError error;
    if (!saved_flush(&game.saved, &error)) tell(&error);
    saved_close(&game.saved);
    audio_free(game.audio);
    window_close(game.window);
}

static void on_mistake(const char *message)
{
    fprintf(stderr, "The game has stopped: %s\n", message);
    finish();
    os_stop_in_debugger();
    exit(1);
}

// False once the window has been closed.
static bool play_frame(void)
{
    if (window_poll(game.window, &game.input).closed) return false;
    const FrameOutput *output = core_frame(&game.input);
    frame_next_input(&game.input);
    window_show(game.window, output, NULL);
    OsError error;
    if (!audio_play(game.audio, output, &error)) tell(&error);
    if (!saved_note(&game.saved, output, &error)) tell(&error);
    if (output->printed.count > 0) fwrite(output->printed.items, 1, output->printed.count, stdout);
    fflush(stdout);
    return true;
}

int PulkaPlay(void (*setup)(void), void (*draw)(double dt))
{
    static GameHome home;
    OsError error;
    if (!game_find_home(&home, &error)) {
        tell(&error);
        return 2;
    }
    WindowFailure failure;
    game = (Game){window_open(home.title, &failure, &error), .input = frame_first_input()};
    if (game.window == NULL) {
        tell(&error);
        return 2;
    }
    game.audio = audio_new(NULL);
    game.saved = saved_open(home.saved_name);
    game.start.seed = (uint64_t)(os_now() * 1e9);
    if (!saved_read(&game.saved, &game.start, &error)) tell(&error);
    core_start((CoreLesson){setup, draw, on_mistake, home.folders}, &game.start);

    while (play_frame()) os_sleep_until(window_next_frame(game.window));
    finish();
    return 0;
}
