// malloc and free, with forbidden margins round each block. The linker leads every NAME in the host
// to __wrap_NAME. Without memory checks these are the C library's.

#include "platform/web/guest/inside.h"
#include "platform/web/guest/shadow.h"

#include <stdlib.h>
#include <string.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
void __real_free(void *memory);
size_t __real_malloc_usable_size(void *memory);

enum { LEAST_MARGIN = 64, MOST_MARGIN = 2048, MOST_HELD_BACK = 32 << 20 };

// It ends the margin before a block.
typedef struct Header {
    char *whole; // from the C library
    size_t whole_size, size;
    struct Header *next_freed;
} Header;

// Freed blocks stay forbidden for a while before they are used again.
static struct {
    Header *oldest, *newest;
    size_t size;
} held_back;

static Header *header_of(const void *memory)
{
    return (Header *)memory - 1;
}

// A wrong index into large records lands far from the end, so a large block has a wide margin.
static void *new_block(size_t alignment, size_t size)
{
    if (size >= GUEST_MEMORY) return NULL;
    size_t before = alignment > LEAST_MARGIN ? alignment : LEAST_MARGIN;
    size_t after = size < LEAST_MARGIN ? LEAST_MARGIN : size > MOST_MARGIN ? MOST_MARGIN : size;
    size_t whole_size = before + shadow_rounded(size) + shadow_rounded(after);
    char *whole = __real_aligned_alloc(alignment, whole_size);
    if (whole == NULL) return NULL;
    char *memory = whole + before;
    *header_of(memory) = (Header){whole, whole_size, size, NULL};
    shadow_forbid(whole, before, SHADOW_BEFORE_BLOCK);
    shadow_allow(memory, size);
    shadow_forbid(memory + shadow_rounded(size), after, SHADOW_AFTER_BLOCK);
    return memory;
}

static Header *live_header(const char *memory)
{
    bool possible = (uintptr_t)memory % SHADOW_GRAIN == 0 && (uintptr_t)memory < GUEST_MEMORY;
    if (possible && *shadow_of(memory) == SHADOW_FREED)
        guest_bad_access((OsBadAccess){.kind = ACCESS_FREED_TWICE});
    if (!possible || shadow_of(memory)[-1] != SHADOW_BEFORE_BLOCK ||
        *shadow_of(memory) == SHADOW_BEFORE_BLOCK)
        guest_bad_access((OsBadAccess){.kind = ACCESS_NO_BLOCK});
    return header_of(memory);
}

static void hold_back(Header *header)
{
    shadow_forbid(header->whole, header->whole_size, SHADOW_FREED);
    *(held_back.oldest ? &held_back.newest->next_freed : &held_back.oldest) = header;
    held_back.newest = header;
    held_back.size += header->whole_size;
    while (held_back.size > MOST_HELD_BACK && held_back.oldest != header) {
        Header oldest = *held_back.oldest;
        held_back.oldest = oldest.next_freed;
        held_back.size -= oldest.whole_size;
        shadow_allow(oldest.whole, oldest.whole_size);
        __real_free(oldest.whole);
    }
}

void *__wrap_malloc(size_t size)
{
    return shadow ? new_block(_Alignof(max_align_t), size) : __real_malloc(size);
}

void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    if (shadow == NULL) return __real_aligned_alloc(alignment, size);
    return new_block(alignment > _Alignof(max_align_t) ? alignment : _Alignof(max_align_t), size);
}

int __wrap_posix_memalign(void **memory, size_t alignment, size_t size)
{
    *memory = __wrap_aligned_alloc(alignment, size);
    return *memory == NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    if (shadow == NULL) return __real_calloc(count, size);
    size_t bytes;
    void *memory = __builtin_mul_overflow(count, size, &bytes) ? NULL : __wrap_malloc(bytes);
    return memory ? memset(memory, 0, bytes) : NULL;
}

void __wrap_free(void *memory)
{
    if (shadow == NULL)
        __real_free(memory);
    else if (memory)
        hold_back(live_header(memory));
}

size_t __wrap_malloc_usable_size(void *memory)
{
    return shadow && memory ? live_header(memory)->size : __real_malloc_usable_size(memory);
}

void *__wrap_realloc(void *memory, size_t size)
{
    if (shadow == NULL) return __real_realloc(memory, size);
    size_t before = __wrap_malloc_usable_size(memory);
    void *moved = __wrap_malloc(size);
    if (moved == NULL) return NULL;
    memcpy(moved, memory, before < size ? before : size);
    __wrap_free(memory);
    return moved;
}

Variable heap_block_near(const char *address)
{
    const uint8_t *mark = shadow_of(address);
    while (*mark != SHADOW_BEFORE_BLOCK) mark--;
    while (*mark == SHADOW_BEFORE_BLOCK) mark++;
    const char *memory =
        address - (uintptr_t)address % SHADOW_GRAIN + (mark - shadow_of(address)) * SHADOW_GRAIN;
    return (Variable){.start = memory, .size = header_of(memory)->size};
}
