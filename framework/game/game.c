#include "game/game.h"

#include "game/home.h"
#include "game/steps.h"
#include "os/clock.h"
#include "os/locale.h"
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

void game_save(void)
{
    OsError error;
    if (!saved_flush(&game.saved, &error)) tell(&error);
}

static void finish(void)
{
    game_save();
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

bool game_start(CoreLesson lesson, const char *title, const char *name, uint64_t seed,
                OsError *error)
{
    WindowFailure failure;
    game = (Game){window_open(title, &failure, error), .input = frame_first_input()};
    if (game.window == NULL) return false;
    game.audio = audio_new(NULL);
    game.saved = saved_open(name);
    game.start.seed = seed;
    if (!saved_read(&game.saved, &game.start, error)) tell(error);
    core_start(lesson, &game.start);
    return true;
}

bool game_frame(void)
{
    if (window_poll(game.window, &game.input).closed) return false;
    const FrameOutput *output = core_frame(&game.input);
    frame_next_input(&game.input);
    window_allow_capture(game.window, output->wants_mouse);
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
    os_fix_locale();
    static GameHome home;
    OsError error;
    if (!game_find_home(&home, &error) ||
        !game_start((CoreLesson){setup, draw, on_mistake, home.folders, .has_tools = false},
                    home.title, home.saved_name, (uint64_t)(os_now() * 1e9), &error)) {
        tell(&error);
        return 2;
    }
    while (game_frame()) os_sleep_until(window_next_frame(game.window));
    finish();
    return 0;
}
