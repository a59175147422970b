// Numbers in a file that may be damaged. What lies past its end reads as 0.

#ifndef ASSETS_BYTES_H
#define ASSETS_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const uint8_t *data;
    uint64_t size;
    bool big_endian;
} Bytes;

static inline uint32_t bytes_number(Bytes bytes, uint64_t at, unsigned length)
{
    if (at + length > bytes.size) return 0;
    uint32_t number = 0;
    for (unsigned i = 0; i < length; i++)
        number = number << 8 | bytes.data[at + (bytes.big_endian ? i : length - 1 - i)];
    return number;
}

static inline bool bytes_match(Bytes bytes, uint64_t at, const char *mark, size_t length)
{
    return at + length <= bytes.size && memcmp(bytes.data + at, mark, length) == 0;
}

// Empty unless all of it is there.
static inline Bytes bytes_part(Bytes bytes, uint64_t at, uint64_t size)
{
    return at + size <= bytes.size ? (Bytes){bytes.data + at, size, bytes.big_endian} : (Bytes){0};
}

#endif
