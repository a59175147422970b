// What the stand-ins for the C library need beyond ISO C.

#ifndef PLATFORM_LIBC_H
#define PLATFORM_LIBC_H

#include <stdint.h>
#include <stdio.h>

// The bytes that may be used in a block from malloc, which can be more than were asked for.
size_t os_block_size(void *memory);

// The first member of a record that stands behind a FILE. `seek` gives the new position, or -1.
typedef struct OsStream {
    size_t (*read)(struct OsStream *stream, char *data, size_t size);
    void (*write)(struct OsStream *stream, const char *data, size_t size);
    int64_t (*seek)(struct OsStream *stream, int64_t offset, int from);
    void (*close)(struct OsStream *stream);
} OsStream;

// `mode` is "r", "w" or "a", with or without "+".
FILE *os_stream_open(OsStream *stream, const char *mode);

#endif
