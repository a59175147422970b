#include "tools/studio/state.h"

#include "platform/clock.h"
#include "tools/run/replay.h"
#include "tools/studio/front.h"

#include <pulka.h>

enum { NOTE_SECONDS = 3 };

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

// A recording brings the values and the bookmark that it was made with.
static void gather_start_texts(Studio *studio)
{
    OsError error;
    studio->script.start.texts.count = 0;
    if (studio->dated) frame_add_date(&studio->script.start);
    if (!saved_read(&studio->saved, &studio->script.start, &error)) front_trouble("%s", error.text);
    const Timeline *timeline = &studio->timeline;
    if (timeline->bookmark)
        frame_add_text(&studio->script.start, FRAME_BOOKMARK, FRAME_PLACE_NAME, timeline->bookmark);
}

// A recording always starts as it was made, so a draft begun after it can only be put aside.
static void pass_on_draft(Studio *studio)
{
    if (studio_is_live(studio)) {
        drafts_hand_over(&studio->drafts, &studio->script.start);
    } else {
        drafts_close(&studio->drafts);
        studio->drafts = drafts_open(studio->lesson, false);
    }
}

void studio_stop_watching(Studio *studio)
{
    if (!studio->watching) return;
    recording_free(&studio->script);
    studio->script = studio->set_aside;
    studio->watching = studio->paused = false;
    studio->note_until = 0;
    timeline_forget_bookmark(&studio->timeline);
}

static void start(Studio *studio, bool from_the_start)
{
    if (studio->program == NULL) return;
    g_clear_pointer(&studio->problem, problem_free);
    audio_reset(studio->audio);
    if (studio_runs_plain(studio)) {
        studio->paused = false;
        plain_run_start(studio->console, studio->program);
        return;
    }
    if (from_the_start && studio_is_live(studio)) gather_start_texts(studio);
    if (from_the_start && !studio->watching) pass_on_draft(studio);
    if (from_the_start)
        timeline_restart(&studio->timeline);
    else
        timeline_replay(&studio->timeline);
}

void studio_start_again(Studio *studio, bool from_the_start)
{
    if (from_the_start) studio_stop_watching(studio);
    start(studio, from_the_start);
}

void studio_warn_of_changes(Studio *studio)
{
    g_autofree char *changes = replay_changes(studio->lesson, &studio->script);
    if (changes) studio_note(studio, Yellow, "%s", changes);
}

void studio_watch(Studio *studio, Recording recording)
{
    studio_stop_watching(studio);
    studio->set_aside = studio->script;
    studio->script = recording;
    studio->watching = true;
    studio->paused = false;
    studio->new_moment = 0;
    start(studio, true);
    studio_note(studio, White, "This is a recording, so your keys do nothing.");
    studio_warn_of_changes(studio);
}
