// The run-time half of clang's -fsanitize=address. Every eight bytes of memory have a byte of
// shadow: 0 if they may all be used, 1 to 7 if only the first so many may, or the reason why none
// may.

#ifndef PLATFORM_WEB_GUEST_SHADOW_H
#define PLATFORM_WEB_GUEST_SHADOW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SHADOW_GRAIN = 8 };

// Some of those of the stack are written by the compiled code, so their values are clang's.
typedef enum {
    SHADOW_NULL = 0x80,
    SHADOW_BEFORE_ARRAY = 0xCA, // whose size is a variable
    SHADOW_AFTER_ARRAY = 0xCB,
    SHADOW_FRAME_START = 0xF1,
    SHADOW_RETURNED = 0xF5,
    SHADOW_DESTROYED = 0xF7,
    SHADOW_OUT_OF_SCOPE = 0xF8,
    SHADOW_AFTER_GLOBAL = 0xF9,
    SHADOW_BEFORE_BLOCK = 0xFA,
    SHADOW_AFTER_BLOCK = 0xFB,
    SHADOW_FREED = 0xFD,
} ShadowReason;

// NULL unless the module has memory checks. The compiled code knows it by its long name.
extern uint8_t *shadow __asm__("__asan_shadow_memory_dynamic_address");

static inline uint8_t *shadow_of(const void *address)
{
    return shadow + (uintptr_t)address / SHADOW_GRAIN;
}

static inline size_t shadow_rounded(size_t size)
{
    return (size + SHADOW_GRAIN - 1) / SHADOW_GRAIN * SHADOW_GRAIN;
}

// `start` is a multiple of the grain.
void shadow_forbid(const void *start, size_t size, ShadowReason reason);
void shadow_allow(const void *start, size_t size);

// Ends the game unless it may use all of these bytes. Without memory checks it still knows NULL.
void shadow_check(const void *start, size_t size, bool writes);

// What an address that may not be used is next to. The name is not terminated, and may be empty.
typedef struct {
    const char *start;
    size_t size;
    const char *name;
    size_t name_size;
} Variable;

// Each is for the reasons of its own kind of memory.
Variable heap_block_near(const char *address);
Variable stack_variable_near(const char *address);
Variable global_near(const char *address);

// Keeps whichever of the two is nearer.
void variable_keep_nearer(Variable *best, Variable other, const char *address);

// Where the module's texts in quotes are.
extern const char *constants_start, *constants_end;

#endif
