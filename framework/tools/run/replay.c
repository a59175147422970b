#include "tools/run/replay.h"

#include "engine/assets/find.h"
#include "platform/file.h"
#include "platform/toolkit.h"
#include "tools/explain/frames_seen.h"
#include "tools/run/sanitizer.h"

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

// `seen` counts the frames that were played whole.
static Problem *play_frames(Child *child, Sanitizer *sanitizer, const Recording *recording,
                            ReplayViewer *view, void *data, FramesSeen *seen)
{
    enum { FRAMES_AHEAD = 256 };
    Problem *problem = NULL, *overrun = NULL;
    for (uint32_t frame = 0, frames = recording->inputs.count; frame < frames; frame++) {
        if (frame % FRAMES_AHEAD == 0) {
            uint32_t count = MIN(FRAMES_AHEAD, frames - frame);
            child_send(child, recording->inputs.items + frame, count);
            sanitizer_send(sanitizer, recording, frame + count);
            overrun = sanitizer_listen(sanitizer, INFINITY);
        }
        if (overrun && frame == sanitizer->played) return overrun;
        g_autofree FramePacket *packet = child_receive(child, INFINITY, &problem);
        if (packet == NULL) break;
        view(frame, &packet->output, data);
        frames_seen_add(seen, &packet->output, recording->inputs.items[frame].dt);
        if (!packet->output.ended) continue;
        if (packet->output.exit_status != 0) g_free(child_receive(child, INFINITY, &problem));
        break;
    }
    problem_free(overrun);
    return problem;
}

Problem *replay_play(const Lesson *lesson, Recording *recording, ReplayViewer *view, void *data,
                     Problem **slip)
{
    Problem *problem = NULL;
    g_autoptr(Program) program = build_lesson(lesson, &problem);
    if (program == NULL) return problem;
    *slip = g_steal_pointer(&program->slip);
    g_autoptr(Program) sanitized = build_sanitized(lesson);
    g_autoptr(Child) child = child_start();
    child_load(child, program, &recording->start, 0);
    Sanitizer sanitizer = {0};
    sanitizer_start(&sanitizer, sanitized, &recording->start);

    FramesSeen seen = {0};
    problem = play_frames(child, &sanitizer, recording, view, data, &seen);
    if (*slip == NULL) *slip = frames_seen_slip(&seen, program->source, problem == NULL);
    sanitizer_stop(&sanitizer);
    if (problem && problem->file)
        problem->replay =
            replay_save(lesson, "error", recording, MIN(seen.frames + 1, recording->inputs.count),
                        child_files(child));
    return problem;
}

// "" for a file that cannot be read.
static char *checksum(const char *path)
{
    OsError ignored;
    size_t size;
    g_autofree char *data = path ? os_read_file(path, G_MAXINT, &size, &ignored) : NULL;
    return data ? g_compute_checksum_for_data(G_CHECKSUM_MD5, (guchar *)data, size) : g_strdup("");
}

static bool is_checksum(FrameText text)
{
    return strcmp(text.kind, FRAME_CODE_SUM) == 0 || strcmp(text.kind, FRAME_ASSET_SUM) == 0;
}

char *replay_changes(const Lesson *lesson, const Recording *recording)
{
    g_auto(GStrv) folders = lesson_folders(lesson);
    for (FrameText text = {0}; frame_next_text(&recording->start, &text);) {
        if (!is_checksum(text)) continue;
        OsError ignored;
        bool code = strcmp(text.kind, FRAME_CODE_SUM) == 0;
        g_autofree char *path =
            code ? g_strdup(lesson->source)
                 : assets_find((const char *const *)folders, text.name, &ignored);
        g_autofree char *sum = checksum(path);
        if (strcmp(sum, text.text) != 0)
            return g_strdup_printf(
                "%s has changed since this recording was made, so the game may go "
                "differently.",
                code ? "The code" : text.name);
    }
    return NULL;
}

static void add_asset_checksum(void *name, void *file, void *start)
{
    g_autofree char *sum = checksum(((const ChildFile *)file)->path);
    frame_add_text(start, FRAME_ASSET_SUM, name, sum);
}

// With the checksums of today in place of any that it has.
static char *format_with_checksums(const Lesson *lesson, const Recording *recording,
                                   uint32_t frames, GHashTable *files)
{
    Recording copy = {.start.seed = recording->start.seed, .inputs = recording->inputs};
    g_autofree char *name = g_path_get_basename(lesson->source), *sum = checksum(lesson->source);
    frame_add_text(&copy.start, FRAME_CODE_SUM, name, sum);
    if (files) g_hash_table_foreach(files, add_asset_checksum, &copy.start);
    for (FrameText text = {0}; frame_next_text(&recording->start, &text);)
        if (!is_checksum(text)) frame_add_text(&copy.start, text.kind, text.name, text.text);
    char *text = recording_format(&copy, frames);
    g_free(copy.start.texts.items);
    return text;
}

char *replay_save(const Lesson *lesson, const char *name, const Recording *recording,
                  uint32_t frames, GHashTable *files)
{
    g_autofree char *file = g_strconcat(name, ".rec", NULL);
    g_autofree char *path = lesson_work_file(lesson, file);
    g_autofree char *text = format_with_checksums(lesson, recording, frames, files);
    OsError ignored;
    if (!os_write_file(path, text, strlen(text), &ignored)) return NULL;
    g_autofree char *short_path = toolkit_short_path(path);
    g_autofree char *quoted = toolkit_quote(short_path);
    g_autofree char *source = toolkit_quote(lesson->source);
    return g_strdup_printf("%s run %s%s%s --input %s", toolkit_command(), lesson->handle,
                           lesson->other_file ? " --file " : "", lesson->other_file ? source : "",
                           quoted);
}
