// What toolchain.c, instance.c and library.c ask of seams.ts.

#ifndef PLATFORM_WEB_TOOLS_SEAMS_H
#define PLATFORM_WEB_TOOLS_SEAMS_H

#include "platform/toolchain.h"

#ifdef __wasm__
#define SEAM(name) __attribute__((import_module("pulka"), import_name(#name))) name
#else
#define SEAM(name) name // for make lint
#endif

// What a call leaves is kept until the next, as numbered results. This copies one of them, unless
// `data` is NULL, and gives its size; -1 past the last.
int SEAM(seam_result)(int index, void *data);

// With a NUL after it, and to be freed; NULL past the last. `size` may be NULL.
static inline char *seam_take_result(int index, size_t *size)
{
    int length = seam_result(index, NULL);
    char *data = length < 0 ? NULL : g_malloc0((size_t)length + 1);
    if (data) seam_result(index, data);
    if (data && size) *size = (size_t)length;
    return data;
}

typedef enum { SEAM_COMPILE_AND_LINK, SEAM_COMPILE, SEAM_LINK } SeamSteps;

// `words` are for the first of the steps. Leaves the module, which is empty after a failure; the
// messages; and each file that was looked for.
void SEAM(seam_build)(ModuleKind kind, SeamSteps steps, char **words);

// Leaves the procedure, the file and the line's number of each offset that has them.
void SEAM(seam_find_lines)(const void *module, size_t size, const uint64_t offsets[], int count);

// If it fails, leaves the cause.
bool SEAM(seam_bind)(const void *module, size_t size);

// Gives the game's number, which is above 0.
int SEAM(seam_start)(const void *module, size_t size);
void SEAM(seam_send)(int game, const void *message, size_t size);
double SEAM(seam_seconds)(int game);
void SEAM(seam_stop)(int game);

// Leaves what the game has sent since the last time, in pieces. False if it has sent its last.
bool SEAM(seam_receive)(int game);

#endif
