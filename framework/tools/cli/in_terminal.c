// pulka run, for a plain C program.

#include "platform/attached.h"
#include "tools/cli/cli.h"
#include "tools/host/wire.h"
#include "tools/run/dialogue.h"
#include "tools/studio/terminal.h"

static GBytes *only_batch(const Program *program, char **arguments)
{
    FrameStart start = {0};
    dialogue_add_arguments(&start, program, (const char *const *)arguments);
    FrameInput input = frame_first_input();
    GBytes *batch = child_batch(&input, 1, start.texts.items, start.texts.count);
    g_free(start.texts.items);
    return batch;
}

// Gives its fault, or NULL. A leak is only a warning.
static Problem *last_words(const Program *program, GBytes *said)
{
    size_t size;
    const char *bytes = g_bytes_get_data(said, &size);
    WireHeader header;
    if (size < sizeof header) return NULL;
    memcpy(&header, bytes, sizeof header);
    if (header.size > size - sizeof header) return NULL;
    if (header.kind == WIRE_FAULT && header.size >= sizeof(Fault))
        return child_explain(program, bytes + sizeof header, sizeof(Fault));
    g_autofree FramePacket *packet = frame_unpack(bytes + sizeof header, header.size);
    bool lost = false;
    g_autoptr(Problem) leak = packet ? dialogue_find_leak(program, &packet->output, &lost) : NULL;
    if (lost) fputs("\n", stderr), terminal_slip(leak);
    return NULL;
}

int cli_run_in_terminal(const Lesson *lesson, char **arguments)
{
    g_autoptr(Problem) problem = NULL;
    g_autoptr(Program) program = build_for_terminal(lesson, &problem);
    if (program == NULL) return cli_problem(problem);
    if (program->slip) terminal_slip(program->slip);

    g_autoptr(GBytes) load =
        g_bytes_new(&(WireLoad){.plain = true, .attached = true}, sizeof(WireLoad));
    g_autoptr(GBytes) batch = only_batch(program, arguments);
    OsAttachedEnd end;
    OsError error;
    // A lesson's files lie beside it, wherever in the course the learner stands.
    if (!os_run_attached(program->module, (GBytes *[]){load, batch, NULL},
                         lesson->checks ? lesson->folder : NULL, &end, &error))
        cli_refuse("%s", error.text);
    problem = last_words(program, end.said);
    g_bytes_unref(end.said);
    if (problem == NULL) return end.status;
    fputs("\n", stderr); // its last line may be unfinished
    int status = cli_problem(problem);
    return end.status > 128 ? end.status : status;
}
