// Things that are looked up by name. The table owns neither them nor their names.

#ifndef ASSETS_TABLE_H
#define ASSETS_TABLE_H

#include "engine/records/output.h"

#include <string.h>

enum { TABLE_BUCKETS = 1024 };

// The first member of whatever is put into a table.
typedef struct TableEntry {
    struct TableEntry *next; // in its bucket
    const char *name;
} TableEntry;

// Start from all zeros, and free `items` at the end. They are in the order in which they were
// added, until one is removed.
typedef struct {
    void **items;
    uint32_t count, capacity;
    TableEntry *buckets[TABLE_BUCKETS];
} Table;

static inline TableEntry **table_bucket(Table *table, const char *name)
{
    uint32_t hash = 0;
    for (; *name; name++) hash = hash * 31 + (uint8_t)*name;
    return &table->buckets[hash % TABLE_BUCKETS];
}

// The first of that name, or with `after` the next. NULL if there is none.
static inline void *table_find(Table *table, const char *name, const TableEntry *after)
{
    TableEntry *entry = after ? after->next : *table_bucket(table, name);
    while (entry && strcmp(entry->name, name) != 0) entry = entry->next;
    return entry;
}

static inline void table_add(Table *table, TableEntry *entry, const char *name)
{
    TableEntry **bucket = table_bucket(table, name);
    *entry = (TableEntry){*bucket, name};
    *FRAME_APPEND(*table, 1) = *bucket = entry;
}

// The last item takes its place.
static inline void table_remove(Table *table, uint32_t index)
{
    TableEntry *entry = table->items[index], **link = table_bucket(table, entry->name);
    while (*link != entry) link = &(*link)->next;
    *link = entry->next;
    table->items[index] = table->items[--table->count];
}

#endif
