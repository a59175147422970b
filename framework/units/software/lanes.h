// Numbers and pixels side by side, LANES at a time, which the processor works on at once. The
// compiler's vector extensions do the arithmetic, and the little that they lack is here.

#ifndef SOFTWARE_LANES_H
#define SOFTWARE_LANES_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#if defined __AVX2__
#define LANES 8
#define X86(name) __builtin_ia32_##name##256
#elif defined __SSE2__
#define LANES 4
#define X86(name) __builtin_ia32_##name
#else
#define LANES 4
#endif

// For what must become part of the loop that calls it.
#define INLINE static inline __attribute__((always_inline))

typedef float Floats __attribute__((vector_size(LANES * 4)));
typedef int32_t Ints __attribute__((vector_size(LANES * 4)));    // a comparison gives -1 or 0
typedef uint32_t Pixels __attribute__((vector_size(LANES * 4))); // 0xAARRGGBB, premultiplied
typedef uint16_t Halves __attribute__((vector_size(LANES * 4))); // two for each pixel
typedef uint8_t Channels __attribute__((vector_size(LANES * 4)));

// ---- Numbers ----

INLINE Floats each(float value)
{
    return value - (Floats){0};
}

// first, first + 1, ...
INLINE Ints counting(int first)
{
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    Ints lanes;
    memcpy(&lanes, numbers, sizeof lanes);
    return lanes + first;
}

INLINE Floats to_floats(Ints values)
{
    return __builtin_convertvector(values, Floats);
}

// Towards zero.
INLINE Ints to_ints(Floats values)
{
    return __builtin_convertvector(values, Ints);
}

INLINE Floats choose(Ints where, Floats yes, Floats no)
{
    return (Floats)((where & (Ints)yes) | (~where & (Ints)no));
}

// These two give `b` where `a` is not a number.
INLINE Floats least(Floats a, Floats b)
{
#ifdef X86
    return X86(minps)(a, b);
#else
    return choose(a < b, a, b);
#endif
}

INLINE Floats most(Floats a, Floats b)
{
#ifdef X86
    return X86(maxps)(a, b);
#else
    return choose(a > b, a, b);
#endif
}

INLINE Floats root(Floats squares)
{
#ifdef X86
    return X86(sqrtps)(squares);
#else
    for (int i = 0; i < LANES; i++) squares[i] = sqrtf(squares[i]);
    return squares;
#endif
}

INLINE Floats magnitude(Floats values)
{
    return (Floats)((Ints)values & INT32_MAX);
}

INLINE Floats within(Floats values, float low, float high)
{
    return least(most(values, each(low)), each(high));
}

// ---- Pixels ----

INLINE Pixels load(const uint32_t *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

INLINE void store(uint32_t *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

INLINE Pixels gather(const uint32_t *from, const uint32_t at[LANES])
{
#if LANES == 8
    return (Pixels){from[at[0]], from[at[1]], from[at[2]], from[at[3]],
                    from[at[4]], from[at[5]], from[at[6]], from[at[7]]};
#else
    return (Pixels){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
#endif
}

// A block is four pixels wide, and has one row or two, which need not start in the same column.
enum { BLOCK_WIDTH = 4, BLOCK_ROWS = LANES / BLOCK_WIDTH };
typedef uint32_t BlockRow __attribute__((vector_size(BLOCK_WIDTH * 4), aligned(4), may_alias));

INLINE Pixels block_of(BlockRow upper, BlockRow lower)
{
#if LANES == 8
    return __builtin_shufflevector(upper, lower, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    return (void)lower, upper;
#endif
}

// Each row of a block has one of the values.
INLINE Ints by_block_row(const int32_t values[BLOCK_ROWS])
{
    return (Ints)block_of((BlockRow){0} + (uint32_t)values[0],
                          (BlockRow){0} + (uint32_t)values[BLOCK_ROWS - 1]);
}

INLINE Pixels load_block(const uint32_t *from, const int32_t rows[BLOCK_ROWS])
{
    return block_of(*(const BlockRow *)(from + rows[0]),
                    *(const BlockRow *)(from + rows[BLOCK_ROWS - 1]));
}

// If the two rows are the same pixels, the upper one counts.
INLINE void store_block(uint32_t *to, const int32_t rows[BLOCK_ROWS], Pixels pixels)
{
#if LANES == 8
    *(BlockRow *)(to + rows[1]) = __builtin_shufflevector(pixels, pixels, 4, 5, 6, 7);
    *(BlockRow *)(to + rows[0]) = __builtin_shufflevector(pixels, pixels, 0, 1, 2, 3);
#else
    store(to + rows[0], pixels);
#endif
}

// A pixel's channels, with room to be multiplied.
typedef struct {
    Halves blue_red, green_alpha;
} Spread;

INLINE Spread spread(Pixels pixels)
{
    return (Spread){(Halves)pixels & 255, (Halves)pixels >> 8};
}

// Each channel times its factor, which is from 0 to 256 for 0 to 1.
INLINE Pixels times(Spread channels, Spread factors)
{
    return (Pixels)((channels.blue_red * factors.blue_red + 128) >> 8 |
                    ((channels.green_alpha * factors.green_alpha + 128) & 0xFF00));
}

// The same factor for all the channels of a pixel.
INLINE Spread evenly(Pixels factors)
{
    Halves both = (Halves)(factors | factors << 16);
    return (Spread){both, both};
}

// Goes `weights` 256ths of the way from `under` to `color`. A step down wraps round, and the sum
// wraps back.
INLINE Pixels mix(Pixels under, Spread color, Ints weights)
{
    Spread from = spread(under);
    Spread way = {color.blue_red - from.blue_red, color.green_alpha - from.green_alpha};
    return (Pixels)((Channels)under + (Channels)times(way, evenly((Pixels)weights)));
}

// No channel goes past its brightest, and the opacity stays as it was.
INLINE Pixels add_light(Pixels under, Pixels light)
{
    Channels sum = (Channels)under + (Channels)(light & 0xFFFFFF);
    return (Pixels)(sum | (Channels)(sum < (Channels)under));
}

INLINE Pixels over(Pixels under, Pixels top)
{
    Pixels clear = ~top >> 24;
    return top + times(spread(under), evenly(clear + (clear >> 7)));
}

#endif
