// Which of several names a misspelt one was meant to be.

#ifndef ASSETS_SPELLING_H
#define ASSETS_SPELLING_H

enum { SPELLING_LONGEST = 256 };

// Start with just `wanted`, which must outlive it, and show it every candidate.
typedef struct {
    const char *wanted;
    char best[SPELLING_LONGEST]; // "" while nothing has come near enough
    int slips;
} Spelling;

// Capitals do not count; a letter added, lost, changed or swapped with the next is one slip.
void spelling_consider(Spelling *spelling, const char *candidate);

#endif
