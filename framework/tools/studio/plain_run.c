#include "tools/studio/plain_run.h"

#include "engine/program/written.h"
#include "platform/clock.h"
#include "tools/studio/front.h"

#include <string.h>

#define LONGEST_LAG 0.1 // seconds of sleep that a late frame may make up for

enum { FRAME_BYTES = 32 << 10, FRAME_RECORDS = 1000 }; // at most, so that the page stays alive

PlainRun *plain_run_new(void)
{
    PlainRun *run = g_new(PlainRun, 1);
    *run = (PlainRun){.state = "none",
                      .screen = text_screen_new(),
                      .arguments = g_new0(char *, 1),
                      .typed = g_ptr_array_new_with_free_func(g_free)};
    return run;
}

bool plain_run_set_arguments(PlainRun *run, const char *words)
{
    g_autofree char *command = g_strconcat("program ", words, NULL);
    g_auto(GStrv) all = NULL;
    if (!g_shell_parse_argv(command, NULL, &all, NULL)) return false;
    g_strfreev(run->arguments);
    run->arguments = g_strdupv(all + 1);
    return true;
}

void plain_run_start(PlainRun *run, const Program *program)
{
    g_clear_pointer(&run->dialogue, dialogue_stop);
    text_screen_free(run->screen);
    run->screen = text_screen_new();
    run->state = program ? "runs" : "none";
    if (program == NULL) return;
    run->start.texts.count = 0;
    frame_add_date(&run->start);
    dialogue_add_arguments(&run->start, program, (const char *const *)run->arguments);
    run->dialogue = dialogue_start(program, &run->start, 0);
    run->started = run->wakes = os_now();
}

static void finish(PlainRun *run, const char *state)
{
    if (run->dialogue) run->state = state;
    g_clear_pointer(&run->dialogue, dialogue_stop);
    g_ptr_array_set_size(run->typed, 0);
}

void plain_run_stop(PlainRun *run)
{
    finish(run, "stopped");
}

void plain_run_type(PlainRun *run, const char *text)
{
    g_ptr_array_add(run->typed, g_strdup(text));
}

// A record that changes files is the frame's last, since the page has to store them.
static void take_records(PlainRun *run)
{
    double now = os_now();
    run->wakes = MAX(run->wakes, now - LONGEST_LAG);
    for (size_t bytes = 0, count = 0;
         run->wakes <= now && bytes < FRAME_BYTES && count < FRAME_RECORDS; count++) {
        g_autofree FramePacket *packet = dialogue_listen(run->dialogue, now);
        if (packet == NULL) {
            run->wakes = now;
            return;
        }
        const FrameOutput *output = &packet->output;
        if (output->printed.count > 0)
            text_screen_print(run->screen, output->printed.items, output->printed.count);
        bytes += output->printed.count;
        run->wakes += run->dialogue->sleep;
        OsError error = {0};
        if (!written_store(output, &error)) front_trouble("%s", error.text);
        if (output->writes.count > 0) return;
    }
}

static void give_line(PlainRun *run)
{
    const char *text = run->typed->pdata[0];
    dialogue_set_clock(run->dialogue, os_now() - run->started);
    text_screen_echo(run->screen, *text ? text : "^D\n");
    if (*text)
        dialogue_type(run->dialogue, text);
    else
        dialogue_end_input(run->dialogue);
    g_ptr_array_remove_index(run->typed, 0);
}

Problem *plain_run_step(PlainRun *run)
{
    Dialogue *dialogue = run->dialogue;
    if (dialogue == NULL) return NULL;
    take_records(run);
    if (dialogue->state == DIALOGUE_WAITS && run->typed->len > 0) give_line(run);
    run->state = dialogue->state == DIALOGUE_WAITS ? "waits" : "runs";
    run->status = dialogue->status;
    if (dialogue->leak && dialogue->leak_is_lost) front_slip(dialogue->leak);
    Problem *problem = g_steal_pointer(&dialogue->problem);
    g_autofree char *last_words = problem ? g_steal_pointer(&problem->printed) : NULL;
    if (last_words) text_screen_print(run->screen, last_words, strlen(last_words));
    if (problem || dialogue->state == DIALOGUE_ENDED) finish(run, problem ? "failed" : "ended");
    return problem;
}
