// The stand-ins of libc.h, except those for files, which are in disk.c.

#include "engine/api/libc.h"

#include "engine/api/blocks.h"
#include "engine/api/state.h"
#include "platform/libc.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// ---- Memory ----

// Zeroes all that lies past the first `kept` bytes, so that a forgetful program does the same on
// every run. A beginner does not test for NULL, so running out is reported where it happens.
static void *cleaned(void *memory, size_t kept, bool wanted)
{
    if (memory == NULL && wanted) core_fault(NULL, (Fault){.kind = FAULT_MEMORY});
    if (memory) memset((char *)memory + kept, 0, os_block_size(memory) - kept);
    blocks_note(memory);
    return memory;
}

void *Pulka_calloc(size_t count, size_t size)
{
    return cleaned(calloc(count, size), count * size, count > 0 && size > 0);
}

void *Pulka_malloc(size_t size)
{
    return Pulka_calloc(1, size);
}

void *Pulka_realloc(void *memory, size_t size)
{
    if (memory == NULL) return Pulka_malloc(size);
    if (size == 0) {
        Pulka_free(memory);
        return NULL;
    }
    size_t before = os_block_size(memory);
    blocks_forget(memory);
    return cleaned(realloc(memory, size), before < size ? before : size, true);
}

void *Pulka_reallocarray(void *memory, size_t count, size_t size)
{
    size_t bytes;
    return Pulka_realloc(memory, __builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes);
}

void *Pulka_aligned_alloc(size_t alignment, size_t size)
{
    return cleaned(aligned_alloc(alignment, size), 0, false);
}

void Pulka_free(void *memory)
{
    blocks_forget(memory);
    free(memory);
}

// The C library may move the block, unseen.
ptrdiff_t Pulka_getdelim(char **line, size_t *room, int end, FILE *file)
{
    blocks_forget(*line);
    return getdelim(line, room, end, file);
}

ptrdiff_t Pulka_getline(char **line, size_t *room, FILE *file)
{
    return Pulka_getdelim(line, room, '\n', file);
}

// ---- Random numbers ----

// Each number is the sum of the 3rd and the 31st before it. Started as below, that gives the
// numbers of glibc's rand, which recordings depend on.
enum { LONG_LAG = 31, SHORT_LAG = 3, WARM_UP = 310 };
_Static_assert(LONG_LAG == sizeof core.rand.recent / sizeof *core.rand.recent, "room for the lag");

int Pulka_rand(void)
{
    if (!core.rand.seeded) Pulka_srand((unsigned)core.start.seed);
    uint32_t *recent = core.rand.recent, oldest = core.rand.oldest;
    recent[oldest] += recent[(oldest + LONG_LAG - SHORT_LAG) % LONG_LAG];
    core.rand.oldest = (oldest + 1) % LONG_LAG;
    return (int)(recent[oldest] >> 1);
}

void Pulka_srand(unsigned seed)
{
    int64_t number = seed ? (int32_t)seed : 1;
    for (int i = 0; i < LONG_LAG; i++) {
        core.rand.recent[i] = (uint32_t)number;
        number = (number * 16807 % INT32_MAX + INT32_MAX) % INT32_MAX;
    }
    core.rand.oldest = SHORT_LAG;
    core.rand.seeded = true;
    for (int i = 0; i < WARM_UP; i++) Pulka_rand();
}

// ---- Clocks, which all run on the game's time ----

// A plain program has no frames, so each look at the clock moves it on. A loop that waits then
// ends. With a window of its own it has frames, and the step is too small to disturb their times.
double core_clock(void)
{
    return core.seconds += core.idle > 0 ? 1e-6 : core.lesson.sleep ? 0.001 : 0;
}

void core_idle_until(double seconds)
{
    core.idle += fmax(seconds - core.seconds, 0);
    core_move_clock_on(seconds);
}

// A run without a date takes one from its seed, so that srand(time(NULL)) still does its job.
int Pulka_timespec_get(struct timespec *now, int base)
{
    if (core.date == 0) {
        const char *date = frame_find_text(&core.start, FRAME_DATE, FRAME_DATE_NAME);
        core.date =
            date ? strtoll(date, NULL, 10) : 1700000000 + (int64_t)(core.start.seed % 100000000);
    }
    double seconds = core_clock();
    *now = (struct timespec){.tv_sec = (time_t)((uint64_t)core.date + (uint64_t)seconds),
                             .tv_nsec = (long)(fmod(seconds, 1) * 1e9)};
    return base;
}

int Pulka_clock_gettime(int which, struct timespec *now)
{
    (void)which;
    Pulka_timespec_get(now, TIME_UTC);
    return 0;
}

int Pulka_gettimeofday(LibcTime *now, void *zone)
{
    (void)zone;
    struct timespec exact;
    Pulka_timespec_get(&exact, TIME_UTC);
    *now = (LibcTime){exact.tv_sec, exact.tv_nsec / 1000};
    return 0;
}

time_t Pulka_time(time_t *result)
{
    struct timespec now;
    Pulka_timespec_get(&now, TIME_UTC);
    if (result) *result = now.tv_sec;
    return now.tv_sec;
}

clock_t Pulka_clock(void)
{
    return (clock_t)(int64_t)((core_clock() - core.idle) * CLOCKS_PER_SEC);
}

static int pass_time(const char *name, double seconds)
{
    if (core.lesson.sleep == NULL)
        core_fail(
            "a game must never wait, as %s does: its picture is shown only when Draw has come "
            "to an end. Add dt to a timer in every frame, and test that with an if.",
            name);
    core.seconds += seconds;
    core.lesson.sleep(seconds);
    return 0;
}

unsigned Pulka_sleep(unsigned seconds)
{
    return (unsigned)pass_time("sleep", seconds);
}

int Pulka_usleep(unsigned microseconds)
{
    return pass_time("usleep", microseconds / 1e6);
}

int Pulka_nanosleep(const struct timespec *span, void *left)
{
    (void)left;
    bool is_span = span && span->tv_sec >= 0 && span->tv_nsec >= 0 && span->tv_nsec < 1000000000;
    if (is_span) return pass_time("nanosleep", (double)span->tv_sec + (double)span->tv_nsec / 1e9);
    pass_time("nanosleep", 0);
    errno = EINVAL;
    return -1;
}

int Pulka_thrd_sleep(const struct timespec *span, void *left)
{
    return core.lesson.sleep ? Pulka_nanosleep(span, left) : pass_time("thrd_sleep", 0);
}

// ---- The end ----

int Pulka_atexit(void (*handler)(void))
{
    if (core.at_exit_count == CORE_MOST_AT_EXIT) return -1;
    core.at_exit[core.at_exit_count++] = handler;
    return 0;
}

void Pulka_exit(int status)
{
    while (core.at_exit_count > 0) core.at_exit[--core.at_exit_count]();
    core_end(status);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void Pulka__Exit(int status)
{
    core_end(status);
}

void Pulka__exit(int status)
{
    core_end(status);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

void Pulka_quick_exit(int status)
{
    core_end(status);
}

// ---- Refusals ----

static _Noreturn void starts_more(const char *name)
{
    if (core.lesson.sleep)
        core_fail("%s works in a terminal, but not in a check or in a page.", name);
    core_fail("a game cannot use %s: it is one program, which Pulka calls for every frame.", name);
}

int Pulka_system(const char *command)
{
    static const char clear[] = "\033[H\033[2J";
    if (core.lesson.sleep == NULL || command == NULL || strcmp(command, "clear") != 0)
        starts_more("system");
    core_print(clear, sizeof clear - 1);
    return 0;
}

static _Noreturn void uses_the_disk(const char *name)
{
    core_fail("a game cannot use %s. Use fopen, remove and rename from <stdio.h>, which work alike "
              "in a check, in a replay and in a page.",
              name);
}

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define REFUSE(type, name, parameters, arguments, reason)                                          \
    type Pulka_##name parameters                                                                   \
    {                                                                                              \
        reason(#name);                                                                             \
    }
LIBC_REFUSALS(REFUSE) // NOLINT(misc-unused-parameters,readability-non-const-parameter)
