#include "runner/replay.h"

#include "os/file.h"
#include "runner/child.h"
#include "runner/toolkit.h"

#include <math.h>
#include <string.h>

bool replay_load(const char *path, Recording *recording, OsError *error)
{
    g_autofree char *text = os_read_file(path, RECORDING_MOST_BYTES, NULL, error);
    if (text == NULL) return false;
    RecordingError cause;
    return recording_parse(text, recording, &cause) ||
           os_fail(error, "%s:%d: %s", path, cause.line, cause.cause);
}

Problem *replay_play(const Lesson *lesson, const Recording *recording, ReplayViewer *view,
                     void *data)
{
    enum { FRAMES_AHEAD = 256 };
    Problem *problem = NULL;
    g_autoptr(Program) program = build_lesson(lesson, &problem);
    if (program == NULL) return problem;
    g_autoptr(Child) child = child_start();
    child_load(child, program, &recording->start, 0);

    uint32_t frames = recording->inputs.count;
    for (uint32_t frame = 0; frame < frames; frame++) {
        if (frame % FRAMES_AHEAD == 0)
            child_send(child, recording->inputs.items + frame, MIN(FRAMES_AHEAD, frames - frame));
        g_autofree FramePacket *packet = child_receive(child, INFINITY, &problem);
        if (packet == NULL) break;
        view(frame, &packet->output, data);
    }
    return problem;
}

char *replay_save(const Lesson *lesson, const char *name, const Recording *recording,
                  uint32_t frames)
{
    g_autofree char *file = g_strconcat(name, ".rec", NULL);
    g_autofree char *path = lesson_work_file(lesson, file);
    g_autofree char *text = recording_format(recording, frames);
    OsError ignored;
    if (!os_write_file(path, text, strlen(text), &ignored)) return NULL;
    g_autofree char *short_path = toolkit_short_path(path);
    g_autofree char *quoted = toolkit_quote(short_path);
    g_autofree char *source = toolkit_quote(lesson->source);
    return g_strdup_printf("%s run %s%s%s --input %s", toolkit_command(), lesson->handle,
                           lesson->other_file ? " --file " : "", lesson->other_file ? source : "",
                           quoted);
}
