// Small changes to a file that does not build. None is advised before the compiler has taken it.

#ifndef EXPLAIN_REPAIR_H
#define EXPLAIN_REPAIR_H

#include "tools/explain/rules.h"

typedef struct {
    int start, end;   // what is taken out
    const char *text; // what is put in, on the same line
} Repair;

// Whether the compiler's first error is then gone, with no other up to the next line. False
// too in a header, and once the trials for this build are spent.
bool repair_works(const Finding *finding, Repair repair);

// The code or the text with the repair made; to be freed.
char *repair_made_in(const char *text, Repair repair);

#endif
