// Text as letters. A text is meant as UTF-8 but may hold any bytes, and a letter is a code point.

#ifndef ASSETS_LETTERS_H
#define ASSETS_LETTERS_H

#include "engine/records/input.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    LETTER_BROKEN = -1,      // a byte that is not UTF-8
    LETTER_UNKNOWN = 0xFFFD, // what is shown for one
    LETTER_MOST_BYTES = 4,
};

// Steps over one letter, which may be the terminator, or over one broken byte.
int32_t letter_next(const char **text);

// Gives how many bytes it has written. It adds no terminator.
int letter_encode(int32_t letter, char *bytes);

// False for the later bytes of a letter.
static inline bool letter_starts_at(const char *byte)
{
    return (*byte & 0xC0) != 0x80;
}

// Adds a letter to what is typed in a frame. Of the control codes, only \b and \n are kept.
void letter_type(FrameInput *input, int32_t letter);

int32_t letter_lower(int32_t letter);
int32_t letter_upper(int32_t letter);
bool letter_is_alphanumeric(int32_t letter);
bool letter_is_blank(int32_t letter);  // a space of any width, a control code, a byte order mark
bool letter_is_hidden(int32_t letter); // it is not drawn, and takes no room
bool letter_is_accent(int32_t letter); // it is drawn over or under the letter before it

// A broken byte counts as a letter. Skipping stops at the end of the text.
int letters_count(const char *text);
int letters_between(const char *start, const char *end);
const char *letters_skip(const char *text, int count);

// True if the texts differ at most in their capitals, and neither is broken.
bool letters_same(const char *a, const char *b);

// The text as it is shown, to be freed: letters typed in parts are put together, and a broken byte
// is LETTER_UNKNOWN.
char *letters_mended(const char *text);

// A quick test that most texts pass: if they do, mending would change nothing.
bool letters_are_plain(const char *text);

// The letters without capitals and with their accents apart, for comparing. Gives their count, or
// -1 if the text is broken or they would fill all the room.
int letters_folded(const char *text, int32_t *folded, int room);

#endif
