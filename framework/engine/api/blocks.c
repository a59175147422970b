#include "engine/api/blocks.h"

#include "engine/api/state.h"
#include "platform/libc.h"

#include <stdlib.h>

enum { GRAIN = 8, REGION_WORDS = 128, REGION_SIZE = REGION_WORDS * 64 * GRAIN, BUCKETS = 4096 };

// A stretch of addresses, with a bit for each place where a block starts.
typedef struct Region {
    struct Region *next; // in its bucket
    uintptr_t start;
    uint64_t bits[REGION_WORDS];
} Region;

static Region *buckets[BUCKETS];

static void set_bit(const void *block, bool on)
{
    if (block == NULL) return;
    uintptr_t address = (uintptr_t)block, offset = address % REGION_SIZE;
    Region **link = &buckets[address / REGION_SIZE % BUCKETS];
    while (*link && (*link)->start != address - offset) link = &(*link)->next;
    if (*link == NULL && !on) return;
    if (*link == NULL) *link = calloc(1, sizeof **link);
    if (*link == NULL) core_fault(NULL, (Fault){.kind = FAULT_MEMORY});
    (*link)->start = address - offset;
    uint64_t *word = &(*link)->bits[offset / GRAIN / 64], bit = UINT64_C(1) << offset / GRAIN % 64;
    *word = on ? *word | bit : *word & ~bit;
}

void blocks_note(void *block)
{
    set_bit(block, true);
}

void blocks_forget(void *block)
{
    set_bit(block, false);
}

static void visit_region(const Region *region, OsMemoryVisitor *visit, void *data)
{
    for (uintptr_t word = 0; word < REGION_WORDS; word++) {
        for (uint64_t bits = region->bits[word]; bits; bits &= bits - 1) {
            uintptr_t place = word * 64 + (uintptr_t)__builtin_ctzll(bits);
            // NOLINTNEXTLINE(performance-no-int-to-ptr): it is the address that was noted
            void *block = (void *)(region->start + place * GRAIN);
            visit(block, os_block_size(block), data);
        }
    }
}

void blocks_visit(OsMemoryVisitor *visit, void *data)
{
    os_visit_variables(core.lesson.draw, visit, data);
    for (int i = 0; i < BUCKETS; i++)
        for (const Region *region = buckets[i]; region; region = region->next)
            visit_region(region, visit, data);
}
