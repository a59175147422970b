#include "runner/replay.h"

#include "os/file.h"
#include "runner/toolkit.h"

#include <string.h>

bool replay_load(const char *path, Recording *recording, OsError *error)
{
    g_autofree char *text = os_read_file(path, RECORDING_MOST_BYTES, NULL, error);
    if (text == NULL) return false;
    RecordingError cause;
    return recording_parse(text, recording, &cause) ||
           os_fail(error, "%s:%d: %s", path, cause.line, cause.cause);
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
