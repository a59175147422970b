// The lines of a text that a person has typed, however their editor ends them.

#ifndef GRID_LINES_H
#define GRID_LINES_H

#include <stdbool.h>

// Start with just `rest`.
typedef struct {
    const char *rest;
    const char *text; // not NUL-terminated
    int length;       // without the blanks at its end
    int number;       // from 1
} Line;

// False after the last.
bool line_next(Line *line);

// Names the character at `text` for a message, telling apart those that only look the same.
const char *line_describe(const char *text, char words[static 80]);

#endif
