#include "tools/studio/tools.h"

#include "platform/clock.h"
#include "platform/file.h"
#include "tools/check/judge.h"
#include "tools/run/fields.h"
#include "tools/run/replay.h"
#include "tools/studio/front.h"
#include "tools/studio/instruments.h"
#include "tools/studio/panels.h"
#include "tools/studio/studio.h"

#include <pulka.h>
#include <string.h>

enum { GIF_SECONDS = 5, SLIP_SECONDS = 10, BACK_KEY = 1 << 7, FORWARD_KEY = 1 << 8 };

void tools_open_slip(Studio *studio)
{
    studio->slip_until = os_now() + SLIP_SECONDS;
}

static void toggle_help(Studio *studio)
{
    if (!studio->show_slip || studio->problem || studio->show_help)
        studio->show_help ^= true;
    else if (os_now() < studio->slip_until)
        studio->show_slip = false;
    else
        tools_open_slip(studio);
}

static void toggle_tasks(Studio *studio)
{
    if (studio->lesson->checks)
        studio->show_tasks ^= true;
    else
        studio_note(studio, White, "This game is not a lesson, so it has no tasks.");
}

static void toggle_watches(Studio *studio)
{
    studio->show_watches ^= true;
}

static void toggle_grid(Studio *studio)
{
    studio->show_grid ^= true;
}

static void restart(Studio *studio)
{
    studio->paused = false;
    timeline_forget_bookmark(&studio->timeline);
    studio_start_again(studio, true);
}

static void toggle_pause(Studio *studio)
{
    studio->paused ^= true;
    const Timeline *timeline = &studio->timeline;
    bool before_the_error = studio->problem && timeline->now <= timeline->reached;
    if (!studio->paused && before_the_error) studio_start_again(studio, false);
}

static void travel(Studio *studio, int64_t frames)
{
    Timeline *timeline = &studio->timeline;
    studio->paused = true;
    if (frames > 0 && timeline->now >= timeline->reached)
        studio->step = true;
    else
        timeline_seek(timeline, timeline_shown_moment(timeline) + frames);
}

static void step_back(Studio *studio)
{
    travel(studio, -1);
}

static void step_forward(Studio *studio)
{
    travel(studio, 1);
}

static void toggle_slow(Studio *studio)
{
    studio->slow ^= true;
    studio_note(studio, White, "%s", studio->slow ? front.slow_motion : "Full speed");
}

// A job replays the run, so the game goes on meanwhile and the tools are not in the picture.
static void save_picture(Studio *studio, const char *ending, double seconds)
{
    const Timeline *timeline = &studio->timeline;
    uint32_t frames = timeline_shown_moment(timeline), from = frames;
    if (studio->shot || studio->program == NULL || frames == 0) {
        studio_note(studio, Yellow, "%s",
                    studio->shot ? "The last picture is still being saved."
                                 : "The game has to run first.");
        return;
    }
    do seconds -= timeline->recording.inputs.items[--from].dt;
    while (from > 0 && seconds > 0);

    g_autofree char *path = NULL;
    for (int number = 1; path == NULL || os_file_kind(path) != OS_NOTHING; number++) {
        g_autofree char *name = g_strdup_printf("picture-%d.%s", number, ending);
        g_free(path);
        path = lesson_work_file(studio->lesson, name);
    }
    g_autofree char *input = lesson_work_file(studio->lesson, "picture.rec");
    g_free(replay_save(studio->lesson, "picture", &timeline->recording, frames, NULL));
    GVariant *arguments =
        g_variant_new(STUDIO_PICTURE_ARGUMENTS, lesson_pack(studio->lesson), input, from, path);
    studio->shot = os_job_start(STUDIO_PICTURE_JOB, arguments, false);
    studio_note(studio, White, "Saving…");
}

static void save_gif(Studio *studio)
{
    save_picture(studio, "gif", GIF_SECONDS);
}

static void save_png(Studio *studio)
{
    save_picture(studio, "png", 0);
}

// In the order of the keys, from F1.
static const struct {
    PanelKey key;
    void (*act)(Studio *studio);
} tools[] = {
    {{"F1", "this list"}, toggle_help},
    {{"F2", "the lesson's tasks"}, toggle_tasks},
    {{"F3", "the values given to Watch"}, toggle_watches},
    {{"F4", "a grid, and where the mouse is"}, toggle_grid},
    {{"F5", "start again"}, restart},
    {{"F6", "pause, and go on"}, toggle_pause},
    {{"F7", "a frame back; hold it to rewind"}, step_back},
    {{"F8", "a frame forward; hold it for more"}, step_forward},
    {{"F9", "slow motion"}, toggle_slow},
    {{"F10", "save the last five seconds as a GIF"}, save_gif},
    {{"F11", "fill the screen"}, NULL}, // the window's own
    {{"F12", "save a screenshot"}, save_png},
};

// The overlay's pixels in one of the game's.
static double overlay_scale(const Studio *studio)
{
    const FrameOutput *shown = timeline_shown(&studio->timeline);
    return shown ? (double)studio->overlay.width / shown->width : 1;
}

static void drag_bar(Studio *studio)
{
    FrameInput *input = &studio->input;
    const FrameOutput *overlay = &studio->overlay;
    double x = input->mouse_x * overlay_scale(studio), y = input->mouse_y * overlay_scale(studio);
    bool grabbed = studio->paused && frame_has_key(input->pressed, MouseLeft) &&
                   y >= overlay->height - INSTRUMENT_BAR_HEIGHT;
    if (grabbed || studio->on_bar) {
        timeline_seek(&studio->timeline, instrument_bar_moment(overlay, &studio->timeline, x));
        frame_put_key(&input->pressed, MouseLeft, false);
        studio->on_bar = frame_has_key(input->held, MouseLeft);
    }
}

void tools_handle(Studio *studio, WindowEvents events)
{
    unsigned fresh = events.function_pressed;
    studio->held = events.function_held;
    if (fresh) studio->held_since = os_now();
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++)
        if (fresh & 2u << i && tools[i].act) tools[i].act(studio);

    double held_for = os_now() - studio->held_since - 0.35;
    int speed = held_for < 0 ? 0 : 1 << (int)Min(held_for / 1.5, 4);
    if (speed && studio->held & BACK_KEY) travel(studio, -speed);
    if (speed && studio->held & FORWARD_KEY) travel(studio, speed);
    drag_bar(studio);
    if (studio->problem && frame_has_key(studio->input.pressed, KeyTab))
        studio->show_details ^= true;
}

void tools_draw(const Studio *studio, FrameOutput *overlay)
{
    const Timeline *timeline = &studio->timeline;
    bool replaying = timeline_is_behind(timeline) && timeline->now - timeline->reached > 1;
    bool with_bar = studio->paused || replaying;
    double bottom = overlay->height - (with_bar ? INSTRUMENT_BAR_HEIGHT : 0);
    // Looking back at how a run went wrong, the learner needs the whole picture.
    bool looking_back = studio->program && timeline->now < timeline->reached;

    if (studio->show_grid)
        instrument_grid(overlay, overlay_scale(studio), studio->input.mouse_x,
                        studio->input.mouse_y);
    if (studio->show_watches) instrument_watches(overlay, timeline);
    if (studio->show_tasks) panel_tasks(overlay, studio->report, studio->check);
    if (front.needs_panels && studio->problem && !looking_back)
        panel_problem(overlay, studio->problem, studio->show_details, bottom);
    else if (front.needs_panels && studio->show_slip && studio->program && !studio->problem)
        panel_slip(overlay, studio->program->slip, os_now() < studio->slip_until, bottom);
    if (with_bar) instrument_bar(overlay, timeline);
    if (studio->show_help) {
        PanelKey keys[G_N_ELEMENTS(tools)];
        for (size_t i = 0; i < G_N_ELEMENTS(tools); i++) keys[i] = tools[i].key;
        panel_help(overlay, keys, G_N_ELEMENTS(keys));
    } else if (front.needs_panels && os_now() < studio->note_until) {
        panel_note(overlay, studio->note, studio->note_color);
    }
}

void tools_start_check(Studio *studio)
{
    os_job_stop(g_steal_pointer(&studio->check));
    if (studio->lesson->checks == NULL) return;
    GVariant *arguments = g_variant_new("(" FIELDS ")", lesson_pack(studio->lesson));
    studio->check = os_job_start(JUDGE_JOB, arguments, false);
}

static void announce_progress(Studio *studio, const Report *before, const Report *after)
{
    for (int task = 0; task <= report_task_count(after); task++) {
        bool done = report_task_done(after, task);
        if (done == report_task_done(before, task)) continue;
        if (done && report_status(after) == 0)
            studio_note(studio, Green, "✓ All the tasks are done. Well played!");
        else if (done && task > 0)
            studio_note(studio, Green, "✓ Task %d is done.%s", task, front.other_tasks);
        else if (!done)
            studio_note(studio, Yellow, "Something that worked no longer does. %s",
                        front.what_broke);
        if (!done) return;
    }
}

void tools_collect(Studio *studio, bool closing)
{
    if (studio->shot && os_job_has_ended(studio->shot, closing ? INFINITY : 0)) {
        g_autoptr(GVariant) said = os_job_finish(g_steal_pointer(&studio->shot));
        studio_note(studio, White, "%s",
                    said ? g_variant_get_bytestring(said) : "The picture could not be saved.");
        front_remark(FRONT_NEWS, "%s", studio->note);
    }
    if (studio->check == NULL || !os_job_has_ended(studio->check, 0)) return;
    g_autoptr(GVariant) reply = os_job_finish(g_steal_pointer(&studio->check));
    g_autoptr(Report) report = report_unpack(reply);
    front_report(report);
    if (report == NULL || *report->error) return;
    if (studio->report) announce_progress(studio, studio->report, report);
    report_free(studio->report);
    studio->report = g_steal_pointer(&report);
}
