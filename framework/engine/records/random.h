// The one random generator (SplitMix64). Recordings depend on it, so its numbers must never change.

#ifndef RECORDS_RANDOM_H
#define RECORDS_RANDOM_H

#include <stdint.h>

// From 0 up to, but never reaching, 1. Any seed is a good state.
static inline double frame_random(uint64_t *state)
{
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return (double)((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

#endif
