#include "platform/libc.h"

#include <malloc.h>
#include <sys/types.h>

size_t os_block_size(void *memory)
{
    return malloc_usable_size(memory);
}

static ssize_t on_read(void *cookie, char *data, size_t size)
{
    OsStream *stream = cookie;
    return (ssize_t)stream->read(stream, data, size);
}

static ssize_t on_write(void *cookie, const char *data, size_t size)
{
    OsStream *stream = cookie;
    stream->write(stream, data, size);
    return (ssize_t)size;
}

static int on_seek(void *cookie, off64_t *offset, int from)
{
    OsStream *stream = cookie;
    *offset = stream->seek(stream, *offset, from);
    return *offset < 0 ? -1 : 0;
}

static int on_close(void *cookie)
{
    OsStream *stream = cookie;
    stream->close(stream);
    return 0;
}

FILE *os_stream_open(OsStream *stream, const char *mode)
{
    return fopencookie(stream, mode, (cookie_io_functions_t){on_read, on_write, on_seek, on_close});
}
