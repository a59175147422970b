#include "studio/studio.h"

#include "os/clock.h"
#include "player/audio.h"
#include "player/window.h"
#include "runner/child.h"
#include "studio/overlay.h"
#include "studio/rebuild.h"
#include "studio/terminal.h"

enum { KEY_AGAIN = 1 << 5 }; // F5

typedef struct {
    const Recording *script;
    Program *program;
    Child *child; // NULL while the game is stopped
    Problem *problem;
    FramePacket *shown;
    PlayerAudio *audio;
    FrameInput input;
    uint32_t frames; // sent to the child
    bool awaiting;
} Studio;

static void stop_game(Studio *studio, Problem *problem)
{
    g_clear_pointer(&studio->child, child_stop);
    audio_reset(studio->audio);
    problem_free(studio->problem);
    studio->problem = problem;
    if (problem) terminal_problem(problem);
}

static void start_game(Studio *studio)
{
    stop_game(studio, NULL);
    studio->child = child_start();
    child_load(studio->child, studio->program, &studio->script->start, 0);
    studio->frames = 0;
    studio->awaiting = false;
}

static void take_build(Studio *studio, Program *program, Problem *problem)
{
    if (studio->problem && program) terminal_print(stdout, TERMINAL_GOOD, "Running again.\n");
    stop_game(studio, problem);
    program_free(studio->program);
    studio->program = program;
    if (program) start_game(studio);
}

static bool script_has_ended(const Studio *studio)
{
    return studio->frames > 0 && studio->frames == studio->script->inputs.count &&
           !studio->awaiting;
}

static void play_frame(Studio *studio)
{
    if (!studio->awaiting) {
        bool scripted = studio->frames < studio->script->inputs.count;
        child_send(studio->child,
                   scripted ? &studio->script->inputs.items[studio->frames] : &studio->input, 1);
        frame_next_input(&studio->input);
        studio->frames++;
    }
    Problem *problem;
    FramePacket *packet = child_receive(studio->child, os_now() + FRAME_LONGEST_DT, &problem);
    studio->awaiting = packet == NULL;
    if (problem) stop_game(studio, problem);
    if (packet == NULL) {
        audio_feed(studio->audio);
        return;
    }
    g_free(studio->shown);
    studio->shown = packet;
    terminal_printed(&packet->output);
    OsError error;
    if (studio->child && !audio_play(studio->audio, &packet->output, &error))
        terminal_print(stderr, TERMINAL_PLAIN, "%s\n", error.text);
}

static void run(Studio *studio, PlayerWindow *window, Rebuild *rebuild)
{
    FrameOutput blank = {0}, overlay = {0};
    frame_clear(&blank);
    for (WindowEvents events; !(events = window_poll(window, &studio->input)).closed;) {
        double started = os_now();
        if (events.function_pressed & KEY_AGAIN && studio->program) start_game(studio);
        if (studio->child && !script_has_ended(studio)) {
            play_frame(studio);
        } else {
            frame_next_input(&studio->input);
            audio_hush(studio->audio);
        }

        frame_clear(&overlay);
        if (studio->problem)
            overlay_problem(&overlay, studio->problem);
        else if (script_has_ended(studio))
            overlay_notice(&overlay, "The recording ends here. F5 plays it again.");
        window_show(window, studio->shown ? &studio->shown->output : &blank, &overlay);
        terminal_font_trouble();

        double next = window_next_frame(window);
        if (studio->frames > 0 && studio->frames < studio->script->inputs.count)
            next = started + studio->script->inputs.items[studio->frames].dt;
        Program *program;
        Problem *problem;
        if (rebuild_poll(rebuild, next, &program, &problem))
            take_build(studio, program, problem);
        else
            os_sleep_until(next);
    }
    frame_free(&blank);
    frame_free(&overlay);
}

StudioEnd studio_run(const Lesson *lesson, const Recording *script, OsError *error)
{
    Rebuild *rebuild = rebuild_new(lesson);
    g_autofree char *name = lesson_title(lesson);
    g_autofree char *title = g_strconcat(name, " - Pulka", NULL);
    WindowFailure failure;
    PlayerWindow *window = window_open(title, &failure, error);
    if (window == NULL) {
        rebuild_free(rebuild);
        return failure == WINDOW_NO_DISPLAY ? STUDIO_NO_DISPLAY : STUDIO_NO_WINDOW;
    }
    terminal_print(stdout, TERMINAL_PLAIN,
                   "Edit %s and save it: the game starts again by itself.\n", lesson->source);
    fflush(stdout);

    Studio studio = {.script = script, .audio = audio_new(NULL), .input = frame_first_input()};
    run(&studio, window, rebuild);
    StudioEnd end = studio.problem ? STUDIO_CLOSED_ON_PROBLEM : STUDIO_CLOSED;
    window_close(window);
    stop_game(&studio, NULL);
    audio_free(studio.audio);
    program_free(studio.program);
    g_free(studio.shown);
    rebuild_free(rebuild);
    return end;
}
