// The screen of a terminal: bytes go in, and lines of coloured text come out. It follows the codes
// for colours, for moving the cursor and for erasing, and passes over all others.

#ifndef STUDIO_TEXT_SCREEN_H
#define STUDIO_TEXT_SCREEN_H

#include "tools/check/report.h"

enum {
    TEXT_SCREEN_COLUMNS = 1000, // a longer line goes on in the next
    TEXT_SCREEN_ROWS = 100,     // the cursor reaches only so many of the last lines
    TEXT_SCREEN_MOST_LINES = 2000,
    TEXT_SCREEN_MOST_LETTERS = 100000,
    TEXT_SCREEN_MOST_SPANS = 10000, // changes of look, which cost a page far more than letters
};

typedef struct TextScreen TextScreen;

TextScreen *text_screen_new(void);
void text_screen_free(TextScreen *screen);

// A letter or a code may be split between two calls.
void text_screen_print(TextScreen *screen, const char *bytes, size_t size);

// Shows what has been typed, whose codes are not followed.
void text_screen_echo(TextScreen *screen, const char *text);

// What has changed since the last call, as a ScreenChange of contract.ts; NULL if nothing has.
cJSON *text_screen_change(TextScreen *screen);

#endif
