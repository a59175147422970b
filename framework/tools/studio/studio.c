#include "tools/studio/studio.h"

#include "engine/program/written.h"
#include "platform/clock.h"
#include "platform/loop.h"
#include "tools/run/replay.h"
#include "tools/studio/rebuild.h"
#include "tools/studio/terminal.h"
#include "tools/studio/tools.h"
#include "units/puzzle/screen/editor_notes.h"
#include "units/space/stage.h"

#include <pulka.h>

enum { NOTE_SECONDS = 3, SLOW_MOTION = 5 };

void studio_note(Studio *studio, FrameColor color, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(studio->note);
    studio->note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    studio->note_color = color;
    studio->note_until = os_now() + NOTE_SECONDS;
}

static void complain(const OsError *error)
{
    terminal_print(stderr, TERMINAL_PLAIN, "%s\n", error->text);
}

// A run that began with a recording leaves the disk alone.
static bool is_live(const Studio *studio)
{
    return studio->script.inputs.count == 0;
}

// A recording brings the values and the bookmark that it was made with.
static void gather_start_texts(Studio *studio)
{
    OsError error;
    studio->script.start.texts.count = 0;
    if (studio->dated) frame_add_date(&studio->script.start);
    if (!saved_read(&studio->saved, &studio->script.start, &error)) complain(&error);
    const Timeline *timeline = &studio->timeline;
    if (timeline->bookmark)
        frame_add_text(&studio->script.start, FRAME_BOOKMARK, FRAME_PLACE_NAME, timeline->bookmark);
}

// A recording always starts as it was made, so a draft begun after it can only be put aside.
static void pass_on_draft(Studio *studio)
{
    if (is_live(studio)) {
        drafts_hand_over(&studio->drafts, &studio->script.start);
    } else {
        drafts_close(&studio->drafts);
        studio->drafts = drafts_open(studio->lesson, false);
    }
}

void studio_start_again(Studio *studio, bool from_the_start)
{
    if (studio->program == NULL) return;
    g_clear_pointer(&studio->problem, problem_free);
    audio_reset(studio->audio);
    if (from_the_start && is_live(studio)) gather_start_texts(studio);
    if (from_the_start) pass_on_draft(studio);
    if (from_the_start)
        timeline_restart(&studio->timeline);
    else
        timeline_replay(&studio->timeline);
}

// What only the loop needs.
typedef struct {
    Studio studio;
    PlayerWindow *window;
    Rebuild *rebuild;
    bool check_is_due;
    uint32_t new_moment; // of a frame to be heard, printed and saved, unlike a replayed one; or 0
    bool ended;          // the game has ended itself, and the window goes with it
    unsigned ticks;
    FrameOutput blank, overlay;
} Loop;

static void stop_with(Studio *studio, Problem *problem)
{
    timeline_set_program(&studio->timeline, studio->program);
    problem_free(studio->problem);
    studio->problem = problem;
    studio->show_details = false;
    terminal_problem(problem);
}

static void take_change(Loop *loop)
{
    Studio *studio = &loop->studio;
    if (studio->problem && studio->program)
        terminal_print(stdout, TERMINAL_GOOD, "Running again.\n");
    fflush(stdout);
    rebuild_note_start(loop->rebuild);
    studio_start_again(studio, !studio->paused || studio->timeline.now == 0);
    loop->new_moment = 0;
    loop->check_is_due = true;
}

static void take_build(Loop *loop, Program *program, Problem *problem)
{
    Studio *studio = &loop->studio;
    os_job_stop(g_steal_pointer(&studio->check));
    timeline_set_program(&studio->timeline, program);
    program_free(studio->program);
    studio->program = program;
    studio->show_slip = program && program->slip;
    tools_open_slip(studio);
    if (program && program->slip) terminal_slip(program->slip);
    if (problem)
        stop_with(studio, problem);
    else
        take_change(loop);
}

static void ask_for_frame(Loop *loop)
{
    Studio *studio = &loop->studio;
    Timeline *timeline = &studio->timeline;
    bool step = studio->step || timeline->now == 0;
    studio->step = false;
    if (studio->problem) frame_next_input(&studio->input);
    if (studio->problem || studio->program == NULL || timeline_is_behind(timeline)) return;
    if (timeline_has_ended(timeline)) {
        if (!studio->paused) studio_note(studio, White, "The game ends here. F5 plays it again.");
        studio->paused = true;
        return;
    }
    // Slow motion plays the same frames further apart, so that the game is still the same game.
    if (!step && (studio->paused || (studio->slow && ++loop->ticks % SLOW_MOTION != 0))) return;

    bool scripted = timeline_scripted_input(timeline);
    if (step) studio->input.dt = FRAME_USUAL_DT;
    timeline_advance(timeline, &studio->input);
    frame_next_input(&studio->input);
    loop->new_moment = timeline->now;
    if (scripted && !timeline_scripted_input(timeline)) {
        studio->paused = true;
        studio_note(studio, White, "The recording ends here. F5 plays it again.");
    }
}

static void stop_at(Loop *loop, Problem *problem, uint32_t frames)
{
    Studio *studio = &loop->studio;
    Timeline *timeline = &studio->timeline;
    GHashTable *files = timeline->child ? child_files(timeline->child) : NULL;
    if (problem->file)
        problem->replay = replay_save(studio->lesson, "error", &timeline->recording, frames, files);
    stop_with(studio, problem);
    loop->new_moment = 0;
}

static void play(Loop *loop)
{
    Timeline *timeline = &loop->studio.timeline;
    ask_for_frame(loop);
    Problem *problem = timeline_catch_up(timeline, os_now() + FRAME_LONGEST_DT);
    if (timeline->child) rebuild_follow(loop->rebuild, child_files(timeline->child));
    if (problem) stop_at(loop, problem, timeline->reached + 1);
}

// After the frame has had its effects, which an ending or an overrun found late must not cancel.
static void look_for_late_problem(Loop *loop)
{
    Timeline *timeline = &loop->studio.timeline;
    Problem *problem = timeline_ending(timeline);
    if (problem == NULL) problem = timeline_ask_sanitizer(timeline);
    if (problem) stop_at(loop, problem, timeline->now);
}

// Whoever presses an editor's key to save means it, after a rewind too; a recording does not.
static void serve_editor(Studio *studio, const FrameOutput *output)
{
    if (studio->timeline.scripted) return;
    drafts_note(&studio->drafts, output);
    const char *path = frame_find_note(output, EDITOR_FILE);
    if (path == NULL) return;
    OsError error;
    Child *child = studio->timeline.child;
    g_autofree char *name = g_path_get_basename(path);
    if (drafts_write_back(output, child ? child_files(child) : NULL, &error)) {
        studio_note(studio, Green, "Saved in %s.", name);
        return;
    }
    studio_note(studio, Red, "Not saved, but your work is kept. The terminal says why.");
    terminal_print(stderr, TERMINAL_PLAIN, "Not saved: %s\n", error.text);
    if (drafts_keep(&studio->drafts, true, &error) && studio->drafts.kept_at)
        terminal_print(stderr, TERMINAL_PLAIN, "Your work is kept in %s.\n",
                       studio->drafts.kept_at);
}

// What a frame does to the disk. The game is not started again for a map that it wrote itself.
static void store(Studio *studio, const FrameOutput *output)
{
    OsError error;
    if (!saved_note(&studio->saved, output, &error)) complain(&error);
    if (studio->saved.has_values && !studio->marked) lesson_mark_identity(studio->lesson);
    studio->marked |= studio->saved.has_values;
    if (!written_store(output, &studio->unwritten)) {
        complain(&studio->unwritten);
        studio_note(studio, Red, "%s", studio->unwritten.text);
    }
    for (uint32_t i = 0; studio->timeline.child && i < output->writes.count; i++)
        child_restamp(studio->timeline.child, frame_string(output, output->writes.items[i].path));
}

static void voice(Loop *loop)
{
    Studio *studio = &loop->studio;
    const FrameOutput *shown = timeline_shown(&studio->timeline);
    OsError error;
    if (loop->new_moment != studio->timeline.now) loop->new_moment = 0;
    if (loop->new_moment && !timeline_is_behind(&studio->timeline)) {
        loop->new_moment = 0;
        if (is_live(studio)) store(studio, shown);
        terminal_printed(shown);
        serve_editor(studio, shown);
        if (!audio_play(studio->audio, shown, &error)) complain(&error);
        loop->ended = is_live(studio) && shown->ended && shown->exit_status == 0;
    } else if (studio->paused || studio->problem) {
        audio_hush(studio->audio);
        if (!saved_note(&studio->saved, &(FrameOutput){0}, &error)) complain(&error);
    } else {
        audio_feed(studio->audio);
    }
    if (!drafts_keep(&studio->drafts, false, &error)) complain(&error);
}

// Gives the moment of the next frame, which is at once after a save.
static double follow_saves(Loop *loop, double started)
{
    Studio *studio = &loop->studio;
    const FrameInput *scripted = timeline_scripted_input(&studio->timeline);
    double next =
        scripted && !studio->paused ? started + scripted->dt : window_next_frame(loop->window);
    if (timeline_is_behind(&studio->timeline)) next = started;
    bool starting = timeline_is_behind(&studio->timeline) && studio->timeline.reached == 0;
    Program *program;
    Problem *problem;
    if (rebuild_poll(loop->rebuild, next, &program, &problem))
        take_build(loop, program, problem);
    else if (!starting && rebuild_files_changed(loop->rebuild, studio->problem && studio->program))
        take_change(loop);
    else
        return next;
    return started;
}

// The tools need the pointer in a pause, and a recording brings a mouse of its own.
static bool takes_live_input(const Studio *studio)
{
    return !studio->paused && !studio->problem && !timeline_scripted_input(&studio->timeline);
}

static double run_frame(void *data)
{
    Loop *loop = data;
    Studio *studio = &loop->studio;
    WindowEvents events = window_poll(loop->window, &studio->input);
    if (events.closed) return OS_LOOP_END;
    double started = os_now();
    tools_handle(studio, events);
    play(loop);

    const FrameOutput *shown = timeline_shown(&studio->timeline);
    window_allow_capture(loop->window, shown && shown->wants_mouse && takes_live_input(studio));
    frame_clear(&loop->overlay);
    tools_draw(studio, &loop->overlay);
    window_show(loop->window, shown ? shown : &loop->blank, &loop->overlay);

    // After the picture, which is what the learner is waiting for.
    voice(loop);
    if (loop->ended) return OS_LOOP_END;
    look_for_late_problem(loop);
    terminal_font_trouble();
    if (loop->check_is_due) tools_start_check(studio);
    loop->check_is_due = false;
    tools_collect(studio, false);
    Program *sanitized = rebuild_take_sanitized(loop->rebuild);
    if (sanitized) timeline_set_sanitized(&studio->timeline, sanitized);
    return follow_saves(loop, started);
}

static void greet(Studio *studio, const Recording *script)
{
    terminal_print(stdout, TERMINAL_PLAIN,
                   "Edit %s and save it: the game starts again by itself.\n"
                   "In the window, F1 lists the tools.\n",
                   studio->lesson->source);
    fflush(stdout);
    g_autofree char *changes = replay_changes(studio->lesson, script);
    if (changes) studio_note(studio, Yellow, "%s", changes);
}

StudioEnd studio_run(const Lesson *lesson, const Recording *script, OsError *error)
{
    Loop loop = {.studio = {.lesson = lesson, .input = frame_first_input()},
                 .rebuild = rebuild_new(lesson)};
    g_autofree char *name = lesson_title(lesson);
    g_autofree char *title = g_strconcat(name, " - Pulka (F1: tools)", NULL);
    WindowFailure failure;
    loop.window = window_open(title, &stage_painter, &failure, error);
    if (loop.window == NULL) {
        rebuild_free(loop.rebuild);
        return failure == WINDOW_NO_DISPLAY ? STUDIO_NO_DISPLAY : STUDIO_NO_WINDOW;
    }
    Studio *studio = &loop.studio;
    studio->script =
        script->inputs.count > 0 ? *script : (Recording){.start.seed = script->start.seed};
    studio->dated = frame_find_text(&script->start, FRAME_DATE, FRAME_DATE_NAME) != NULL;
    g_autofree char *game = lesson_unmarked_game_name(lesson);
    studio->saved = saved_open(game);
    studio->drafts = drafts_open(lesson, script->inputs.count == 0);
    timeline_init(&studio->timeline, &studio->script);
    studio->audio = audio_new(NULL);
    greet(studio, script);
    frame_clear(&loop.blank);
    os_loop(run_frame, &loop);
    frame_free(&loop.blank);
    frame_free(&loop.overlay);

    StudioEnd end = studio->problem ? STUDIO_CLOSED_ON_PROBLEM : STUDIO_CLOSED;
    window_close(loop.window);
    audio_free(studio->audio);
    if (!saved_flush(&studio->saved, error)) complain(error);
    saved_close(&studio->saved);
    drafts_close(&studio->drafts);
    if (script->inputs.count == 0) recording_free(&studio->script);
    os_job_stop(g_steal_pointer(&studio->check));
    tools_collect(studio, true);
    timeline_free(&studio->timeline);
    rebuild_free(loop.rebuild);
    problem_free(studio->problem);
    program_free(studio->program);
    report_free(studio->report);
    g_free(studio->note);
    return end;
}
