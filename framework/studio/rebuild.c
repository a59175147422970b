#include "studio/rebuild.h"

#include "os/clock.h"
#include "os/file.h"

struct Rebuild {
    const Lesson *lesson;
    uint64_t stamp; // of the file that was last built
    GThread *thread;
    GAsyncQueue *finished;
    Program *program;
    Problem *problem;
};

static void *build_in_background(void *data)
{
    Rebuild *rebuild = data;
    rebuild->program = build_lesson(rebuild->lesson, &rebuild->problem);
    g_async_queue_push(rebuild->finished, rebuild);
    return NULL;
}

// By path and by polling: editors save by renaming, and WSL drops file events. While the file is
// away in the middle of such a save, there is nothing to build.
static bool saved_again(const Rebuild *rebuild)
{
    uint64_t stamp = os_file_stamp(rebuild->lesson->source);
    return stamp != 0 && stamp != rebuild->stamp;
}

static void start_if_saved(Rebuild *rebuild)
{
    if (rebuild->thread || !saved_again(rebuild)) return;
    rebuild->stamp = os_file_stamp(rebuild->lesson->source);
    rebuild->thread = g_thread_new("build", build_in_background, rebuild);
}

Rebuild *rebuild_new(const Lesson *lesson)
{
    Rebuild *rebuild = g_new0(Rebuild, 1);
    rebuild->lesson = lesson;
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
    discard_result(rebuild);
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
    if (os_file_stamp(rebuild->lesson->source) != rebuild->stamp) { // it was caught half saved
        discard_result(rebuild);
        rebuild->stamp = 0;
        start_if_saved(rebuild);
        return false;
    }
    *program = g_steal_pointer(&rebuild->program);
    *problem = g_steal_pointer(&rebuild->problem);
    return true;
}
