// The texts that the unit makes. Each lasts for as long as the game could still reach it: between
// frames, those that nothing in its variables or its blocks points into are freed.

#ifndef TEXT_STORE_H
#define TEXT_STORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STORE_MOST_MB = 256 };

// Room for a text of so many bytes, with its terminator in place. It may be filled with several.
char *store_room(uint64_t size);

const char *store_copy(const char *bytes, size_t size);

// As letters_mended gives it: a copy, unless it is so already. Takes NULL.
const char *store_mended(const char *text);

// True only for a text of the store's, which will not change. It may miss one.
bool store_has(const char *text);

// Counts the times that texts were freed, after which an address may be another text's.
uint64_t store_age(void);

// How many bytes the texts take, with those that have not been freed yet.
size_t store_size(void);

// A String that has not been given a value is empty.
static inline const char *store_or_empty(const char *text)
{
    return text ? text : "";
}

#endif
