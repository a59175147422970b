// What a lesson gets in place of some calls of the C library; the runner links it with --wrap.

#include "core/core.h"
#include "host/host.h"

#include <stdlib.h>
#include <time.h>

// A beginner does not test for NULL, so running out of memory is reported where it happens.
static void *must_have(void *memory, bool wanted)
{
    if (memory == NULL && wanted) host_fault((WireFault){.kind = FAULT_MEMORY});
    return memory;
}

// Two copies of a game would both answer Pulka, and the second could outlive it.
int __wrap_fork(void)
{
    core_fail("a game cannot fork: it is one program, which Pulka calls for every frame.");
}

void *__wrap_malloc(size_t size)
{
    // Zeroed, so that a forgetful program still does the same on every run.
    return must_have(calloc(1, size), size > 0);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return must_have(calloc(count, size), count > 0 && size > 0);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return must_have(realloc(memory, size), size > 0);
}

// The clocks tell the game's time, so that a recording replays the same. Each seed has its own
// date, which keeps srand(time(NULL)) doing what it is meant to.
time_t __wrap_time(time_t *result)
{
    time_t now = 1700000000 + (time_t)(core.start.seed % 100000000) + (time_t)core.seconds;
    if (result) *result = now;
    return now;
}

clock_t __wrap_clock(void)
{
    return (clock_t)(core.seconds * CLOCKS_PER_SEC);
}

// It would hold up the picture, which is shown only when Draw has ended.
unsigned __wrap_sleep(unsigned seconds)
{
    (void)seconds;
    core_fail(
        "a game must never wait: its picture is shown only when Draw has come to an end. Add dt "
        "to a timer in every frame, and test that with an if.");
}
