#include "tools/run/dialogue.h"

#include "tools/host/console.h"

#include <string.h>

void dialogue_add_arguments(FrameStart *start, const Program *program, const char *const *arguments)
{
    g_autofree char *file = g_path_get_basename(program->source);
    g_autofree char *name = g_strconcat("./", file, NULL);
    if (g_str_has_suffix(name, ".c")) name[strlen(name) - 2] = '\0';
    frame_add_text(start, CONSOLE_ARGUMENT, "", name);
    for (; *arguments; arguments++) frame_add_text(start, CONSOLE_ARGUMENT, "", *arguments);
}

static void start_child(Dialogue *dialogue)
{
    child_stop(dialogue->child);
    dialogue->child = child_start_sanitized();
    dialogue->repeats = dialogue->records;
    child_load(dialogue->child, dialogue->program, dialogue->start, dialogue->allowance);
    FrameInput only = frame_first_input();
    child_send(dialogue->child, &only, 1);
}

Dialogue *dialogue_start(const Program *program, FrameStart *start, int allowance)
{
    Dialogue *dialogue = g_new(Dialogue, 1);
    *dialogue = (Dialogue){.program = program, .start = start, .allowance = allowance};
    start_child(dialogue);
    return dialogue;
}

void dialogue_stop(Dialogue *dialogue)
{
    if (dialogue == NULL) return;
    child_stop(dialogue->child);
    problem_free(dialogue->problem);
    problem_free(dialogue->leak);
    g_free(dialogue);
}

Problem *dialogue_find_leak(const Program *program, const FrameOutput *output, bool *lost)
{
    char *note = (char *)frame_find_note(output, CONSOLE_LEAKS);
    if (note == NULL) return NULL;
    uint64_t call = g_ascii_strtoull(note, &note, 10);
    unsigned long long blocks = g_ascii_strtoull(note, &note, 10);
    unsigned long long bytes = g_ascii_strtoull(note, &note, 10);
    *lost = g_ascii_strtoull(note, NULL, 10);
    Fault fault = {.kind = FAULT_MISUSE, .depth = call != 0, .stack = {call}};
    g_autofree char *count = g_strdup_printf(" in %llu blocks", blocks);
    g_snprintf(fault.text, sizeof fault.text,
               "memory that %s asks for is never freed: %llu byte%s%s. That is a leak. Give each "
               "block to free when the program has finished with it.",
               call ? "this line" : "the program", bytes, bytes == 1 ? "" : "s",
               blocks > 1 ? count : "");
    return child_explain(program, (const char *)&fault, sizeof fault);
}

static void take_notes(Dialogue *dialogue, const FrameOutput *output)
{
    const char *waits = frame_find_note(output, CONSOLE_WAITS);
    const char *sleeps = frame_find_note(output, CONSOLE_SLEEPS);
    dialogue->records++;
    if (output->ended)
        dialogue->leak = dialogue_find_leak(dialogue->program, output, &dialogue->leak_is_lost);
    dialogue->sleep = sleeps ? g_ascii_strtod(sleeps, NULL) : 0;
    dialogue->has_stopped = waits && strcmp(waits, CONSOLE_STOPS) == 0;
    dialogue->status = output->exit_status & 0xFF;
    dialogue->state = output->ended ? DIALOGUE_ENDED : waits ? DIALOGUE_WAITS : DIALOGUE_RUNS;
}

FramePacket *dialogue_listen(Dialogue *dialogue, double until)
{
    if (dialogue->state != DIALOGUE_RUNS) return NULL;
    FramePacket *packet;
    while ((packet = child_receive(dialogue->child, until, &dialogue->problem)) &&
           dialogue->repeats > 0) {
        dialogue->repeats--;
        g_free(packet);
    }
    if (packet) take_notes(dialogue, &packet->output);
    if (dialogue->problem) dialogue->state = DIALOGUE_FAILED;
    return packet;
}

void dialogue_set_clock(Dialogue *dialogue, double seconds)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(digits, sizeof digits, "%.3f", seconds);
    frame_add_text(dialogue->start, CONSOLE_INPUT, CONSOLE_CLOCK, digits);
}

static void give(Dialogue *dialogue, const char *name, const char *text)
{
    if (dialogue->state != DIALOGUE_WAITS) return;
    dialogue->state = DIALOGUE_RUNS;
    frame_add_text(dialogue->start, CONSOLE_INPUT, name, text);
    if (dialogue->has_stopped)
        start_child(dialogue);
    else
        child_send(dialogue->child, NULL, 0);
}

void dialogue_type(Dialogue *dialogue, const char *text)
{
    give(dialogue, CONSOLE_LINE, text);
}

void dialogue_end_input(Dialogue *dialogue)
{
    give(dialogue, CONSOLE_END, "");
}

void dialogue_refuse_input(Dialogue *dialogue)
{
    give(dialogue, CONSOLE_NEVER, "");
}
