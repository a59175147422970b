// The blocks that a plain program has asked for, and has not freed yet.

#include "engine/api/state.h"
#include "platform/guest.h"
#include "platform/libc.h"
#include "platform/variables.h"
#include "tools/host/watch.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *start; // NULL in a free place of the table
    size_t size;
    uint64_t call, number;
    bool reached;
} Block;

static struct {
    Block *table; // a block is in the first free place from its home on
    size_t room, count;
    uint64_t asked;
    const void *in_module;
    bool busy; // the program may have threads
} live;

static void lock(void)
{
    while (__atomic_test_and_set(&live.busy, __ATOMIC_ACQUIRE)) {
    }
}

static void unlock(void)
{
    __atomic_clear(&live.busy, __ATOMIC_RELEASE);
}

// ---- The table ----

static size_t home_of(const void *start)
{
    return (size_t)((uintptr_t)start * UINT64_C(0x9E3779B97F4A7C15) >> 32) & (live.room - 1);
}

static Block *place_of(const void *start)
{
    size_t i = home_of(start);
    while (live.table[i].start && live.table[i].start != start) i = (i + 1) & (live.room - 1);
    return &live.table[i];
}

static void grow(void)
{
    Block *old = live.table;
    size_t old_room = live.room;
    live.room = old_room ? 2 * old_room : 64;
    live.table = core_allocate(live.room * sizeof *live.table);
    for (size_t i = 0; i < old_room; i++)
        if (old[i].start) *place_of(old[i].start) = old[i];
    free(old);
}

static void *note(Block block)
{
    if (block.start == NULL) return NULL;
    lock();
    if (4 * live.count >= 3 * live.room) grow();
    Block *place = place_of(block.start);
    live.count += place->start == NULL;
    block.number = ++live.asked;
    *place = block;
    unlock();
    return block.start;
}

// Gives what was known of it. Those after it are put in again, since a search ends at a gap.
static Block forget(const void *start)
{
    lock();
    Block *place = live.room ? place_of(start) : NULL, known = place ? *place : (Block){0};
    if (known.start) {
        live.count--;
        *place = (Block){0};
        size_t i = (size_t)(place - live.table);
        while (live.table[i = (i + 1) & (live.room - 1)].start) {
            Block moved = live.table[i];
            live.table[i] = (Block){0};
            *place_of(moved.start) = moved;
        }
    }
    unlock();
    return known;
}

// ---- What the program calls ----

void *PulkaMalloc(size_t size)
{
    return PulkaRealloc(NULL, size);
}

void *PulkaCalloc(size_t count, size_t size)
{
    return note((Block){calloc(count, size), .size = count * size});
}

void *PulkaRealloc(void *memory, size_t size)
{
    Block old = forget(memory);
    bool known = memory == NULL || old.start;
    // NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): the size is the program's
    char *start = realloc(memory, size);
    if (start == NULL && size > 0) note(old);
    if (start && known && size > old.size) PulkaFill(start + old.size, size - old.size);
    return note((Block){start, size, .call = old.call});
}

void *PulkaReallocarray(void *memory, size_t count, size_t size)
{
    return PulkaRealloc(memory, size > 0 && count > SIZE_MAX / size ? SIZE_MAX : count * size);
}

void PulkaFree(void *memory)
{
    forget(memory);
    free(memory);
}

// The C library may move the block, unseen.
ptrdiff_t PulkaGetdelim(char **line, size_t *room, int end, FILE *file)
{
    Block old = forget(*line);
    ptrdiff_t length = getdelim(line, room, end, file);
    if (old.call == 0) os_guest_stack(&old.call, 1);
    note((Block){*line, *room, .call = old.call});
    return length;
}

ptrdiff_t PulkaGetline(char **line, size_t *room, FILE *file)
{
    return PulkaGetdelim(line, room, '\n', file);
}

void PulkaAsked(void *memory, uint64_t *call)
{
    live.in_module = call;
    if (*call == 0) os_guest_stack(call, 1);
    if (memory) note((Block){memory, os_block_size(memory), .call = *call});
}

// ---- At its end ----

typedef struct {
    Block *blocks; // in the order of their addresses
    size_t count;
    FRAME_LIST(const Block *) unread;
} Search;

static int by_address(const void *one, const void *other)
{
    uintptr_t a = (uintptr_t)((const Block *)one)->start;
    uintptr_t b = (uintptr_t)((const Block *)other)->start;
    return (a > b) - (a < b);
}

static int against_block(const void *address, const void *item)
{
    const Block *block = item;
    uintptr_t at = *(const uintptr_t *)address, start = (uintptr_t)block->start;
    return at < start ? -1 : at - start > block->size;
}

static void follow_pointers(const void *start, size_t size, void *data)
{
    Search *search = data;
    for (size_t i = -(uintptr_t)start % sizeof(void *); i + sizeof(void *) <= size;
         i += sizeof(void *)) {
        uintptr_t address;
        memcpy(&address, (const char *)start + i, sizeof address);
        Block *block =
            address ? bsearch(&address, search->blocks, search->count, sizeof *block, against_block)
                    : NULL;
        if (block == NULL || block->reached) continue;
        block->reached = true;
        *FRAME_APPEND(search->unread, 1) = block;
    }
}

static void mark_reached(Search *search)
{
    qsort(search->blocks, search->count, sizeof *search->blocks, by_address);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): any address in the module will do
    os_visit_variables((void (*)(double))(uintptr_t)live.in_module, follow_pointers, search);
    while (search->unread.count > 0) {
        const Block *block = search->unread.items[--search->unread.count];
        follow_pointers(block->start, block->size, search);
    }
    free(search->unread.items);
}

Leak leaks_find(void)
{
    if (live.count == 0) return (Leak){0};
    lock();
    Search search = {.blocks = core_allocate(live.count * sizeof(Block))};
    for (size_t i = 0; i < live.room; i++)
        if (live.table[i].start) search.blocks[search.count++] = live.table[i];
    mark_reached(&search);
    unlock();

    const Block *first = search.blocks, *end = search.blocks + search.count;
    for (const Block *block = first; block < end; block++)
        if (block->reached != first->reached ? first->reached : block->number < first->number)
            first = block;
    Leak leak = {first->call, .lost = !first->reached && live.in_module};
    for (const Block *block = search.blocks; block < end; block++) {
        if (block->call != first->call || block->reached != first->reached) continue;
        leak.blocks++;
        leak.bytes += block->size;
    }
    free(search.blocks);
    return leak;
}
