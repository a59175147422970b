// For the process that a lesson runs in: fences it in, and catches what would otherwise end it
// without a word.

#ifndef OS_TRAP_H
#define OS_TRAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { OS_TICKS_A_SECOND = 20 };

typedef enum {
    TRAP_TICK, // some processor time has been used; the only one from which the handler may return
    TRAP_NULL,
    TRAP_STACK,
    TRAP_CRASH,
    TRAP_ABORT,
} OsTrap;

// The handler runs as a signal handler, on a stack of its own.
void os_trap_install(void (*handler)(OsTrap trap), size_t most_memory);

// Takes the standard streams, which are the channel to Pulka, out of the lesson's reach: it reads
// nothing, and what it prints through stdio goes to `print`.
void os_trap_streams(void (*print)(const char *text, size_t size));

// The channel. These wait, and are false if Pulka has gone. Safe in the handler.
bool os_channel_read(void *data, size_t size);

typedef struct {
    const void *data;
    size_t size;
} OsPiece;

bool os_channel_write(const OsPiece *pieces, int count);

// The calls in progress that lie in the same library as `inside`, innermost first, as offsets in
// that library. Gives their number. Safe in the handler.
uint32_t os_trap_stack(const void *inside, uint64_t offsets[], uint32_t most);

#endif
