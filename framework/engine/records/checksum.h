// A sum of a text that is the same on every computer (FNV-1a).

#ifndef RECORDS_CHECKSUM_H
#define RECORDS_CHECKSUM_H

#include <stdint.h>

static inline uint64_t frame_checksum(const char *text)
{
    uint64_t sum = 0xCBF29CE484222325u;
    for (; *text; text++) sum = (sum ^ (uint8_t)*text) * 0x100000001B3u;
    return sum;
}

#endif
