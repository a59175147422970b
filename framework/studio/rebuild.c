#include "studio/rebuild.h"

#include "os/clock.h"
#include "os/file.h"
#include "os/locale.h"
#include "runner/child.h"

#include <glib/gstdio.h>
#include <time.h>

#define FILES_INTERVAL 0.2 // seconds between looks at pictures, sounds and maps

struct Rebuild {
    const Lesson *lesson;
    uint64_t stamp; // of the file that was last built
    char **headers; // as the compiler last listed them
    time_t started;
    GThread *thread;
    GAsyncQueue *finished;
    Program *program;
    Problem *problem;
    bool watched_is_due;
    GThread *watched_thread;
    int watched_is_built;

    GHashTable *files;
    double next_look;
    uint64_t folders_stamp; // 0 while the folders are not being followed
};

static void *build_in_background(void *data)
{
    os_fix_locale();
    Rebuild *rebuild = data;
    rebuild->program = build_lesson(rebuild->lesson, &rebuild->problem);
    g_async_queue_push(rebuild->finished, rebuild);
    return NULL;
}

// Of the lesson and the headers that it includes. 0 if the lesson is not there.
static uint64_t code_stamp(const Lesson *lesson, char **headers)
{
    uint64_t stamp = os_file_stamp(lesson->source);
    for (char **header = headers; stamp != 0 && *header; header++)
        stamp += 2 * os_file_stamp(*header);
    return stamp;
}

// Follows the headers of the build that has ended. False if it may have read a file that was saved
// again meanwhile, or half saved.
static bool follow_headers(Rebuild *rebuild)
{
    char **listed = rebuild->program ? rebuild->program->headers : rebuild->problem->headers;
    g_auto(GStrv) known = g_strdupv(rebuild->headers);
    uint64_t built = rebuild->stamp;
    if (listed == NULL || g_strv_equal((const char **)listed, (const char **)known))
        return code_stamp(rebuild->lesson, rebuild->headers) == built;

    g_strfreev(rebuild->headers);
    rebuild->headers = g_strdupv(listed);
    rebuild->stamp = code_stamp(rebuild->lesson, rebuild->headers);
    bool current = code_stamp(rebuild->lesson, known) == built;
    // A header that is new to the list has no stamp from before the build, only its time.
    GStatBuf status;
    for (; *listed && current; listed++)
        current = g_strv_contains((const char **)known, *listed) || g_stat(*listed, &status) != 0 ||
                  status.st_mtime < rebuild->started;
    return current;
}

// By path and by polling: editors save by renaming, and WSL drops file events. While the file is
// away in the middle of such a save, there is nothing to build.
static bool saved_again(const Rebuild *rebuild)
{
    uint64_t stamp = code_stamp(rebuild->lesson, rebuild->headers);
    return stamp != 0 && stamp != rebuild->stamp;
}

static void *build_watched(void *data)
{
    os_fix_locale();
    Rebuild *rebuild = data;
    Program *watched = build_for_witness(rebuild->lesson);
    g_atomic_int_set(&rebuild->watched_is_built, true);
    return watched;
}

Program *rebuild_take_watched(Rebuild *rebuild)
{
    bool outdated = rebuild->watched_is_due || rebuild->thread;
    if (rebuild->watched_thread && g_atomic_int_get(&rebuild->watched_is_built)) {
        Program *watched = g_thread_join(g_steal_pointer(&rebuild->watched_thread));
        if (!outdated) return watched;
        program_free(watched);
    }
    if (rebuild->watched_is_due && !rebuild->watched_thread && !rebuild->thread) {
        rebuild->watched_is_due = false;
        rebuild->watched_is_built = false;
        rebuild->watched_thread = g_thread_new("witness", build_watched, rebuild);
    }
    return NULL;
}

static void start_if_saved(Rebuild *rebuild)
{
    if (rebuild->thread || !saved_again(rebuild)) return;
    rebuild->started = time(NULL);
    rebuild->stamp = code_stamp(rebuild->lesson, rebuild->headers);
    rebuild->thread = g_thread_new("build", build_in_background, rebuild);
}

Rebuild *rebuild_new(const Lesson *lesson)
{
    Rebuild *rebuild = g_new0(Rebuild, 1);
    rebuild->lesson = lesson;
    rebuild->headers = g_new0(char *, 1);
    rebuild->finished = g_async_queue_new();
    start_if_saved(rebuild);
    return rebuild;
}

static void discard_result(Rebuild *rebuild)
{
    g_clear_pointer(&rebuild->program, program_free);
    g_clear_pointer(&rebuild->problem, problem_free);
}

void rebuild_free(Rebuild *rebuild)
{
    if (rebuild->thread) g_thread_join(rebuild->thread);
    if (rebuild->watched_thread) program_free(g_thread_join(rebuild->watched_thread));
    discard_result(rebuild);
    if (rebuild->files) g_hash_table_unref(rebuild->files);
    g_strfreev(rebuild->headers);
    g_async_queue_unref(rebuild->finished);
    g_free(rebuild);
}

bool rebuild_poll(Rebuild *rebuild, double until, Program **program, Problem **problem)
{
    start_if_saved(rebuild);
    guint64 microseconds = (guint64)(MAX(until - os_now(), 0) * 1e6);
    if (!rebuild->thread || !g_async_queue_timeout_pop(rebuild->finished, microseconds))
        return false;
    g_thread_join(g_steal_pointer(&rebuild->thread));
    if (!follow_headers(rebuild)) {
        discard_result(rebuild);
        rebuild->stamp = 0;
        start_if_saved(rebuild);
        return false;
    }
    rebuild->watched_is_due = true;
    *program = g_steal_pointer(&rebuild->program);
    *problem = g_steal_pointer(&rebuild->problem);
    return true;
}

void rebuild_follow(Rebuild *rebuild, GHashTable *files)
{
    if (files == rebuild->files) return;
    if (rebuild->files) g_hash_table_unref(rebuild->files);
    rebuild->files = g_hash_table_ref(files);
}

static int has_changed(void *name, void *value, void *data)
{
    (void)name, (void)data;
    const ChildFile *file = value;
    return os_file_stamp(file->path) != file->stamp;
}

bool rebuild_files_changed(Rebuild *rebuild, bool any)
{
    bool first_look = any && rebuild->folders_stamp == 0;
    if ((os_now() < rebuild->next_look && !first_look) || rebuild->thread || saved_again(rebuild))
        return false;
    rebuild->next_look = os_now() + FILES_INTERVAL;

    uint64_t before = rebuild->folders_stamp;
    g_auto(GStrv) folders = any ? lesson_folders(rebuild->lesson) : NULL;
    rebuild->folders_stamp = any;
    for (int i = 0; folders && folders[i]; i++)
        rebuild->folders_stamp += lesson_folder_stamp(folders[i]);
    if (any && before != 0 && before != rebuild->folders_stamp) return true;
    if (rebuild->files == NULL || !g_hash_table_find(rebuild->files, has_changed, NULL))
        return false;
    g_clear_pointer(&rebuild->files, g_hash_table_unref);
    return true;
}
