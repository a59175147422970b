// Text as letters. A text is meant as UTF-8 but may hold any bytes, and a letter is a code point.

#ifndef ASSETS_LETTERS_H
#define ASSETS_LETTERS_H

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

int32_t letter_lower(int32_t letter);
bool letter_is_alphanumeric(int32_t letter);
bool letter_is_blank(int32_t letter);  // a space of any width, a control code, a byte order mark
bool letter_is_hidden(int32_t letter); // it is not drawn, and takes no room

// True if the texts differ at most in their capitals, and neither is broken.
bool letters_same(const char *a, const char *b);

// The letters as they are shown: those typed in parts are put together, and a broken byte is
// LETTER_UNKNOWN. They end with 0, and are to be freed.
int32_t *letters_shown(const char *text);

// The same as UTF-8, to be freed.
char *letters_mended(const char *text);

// The letters without capitals and with their accents apart, for comparing. Gives their count, or
// -1 if the text is broken or they would fill all the room.
int letters_folded(const char *text, int32_t *folded, int room);

// How wide a letter is in a text of size 1.
typedef double LetterWidth(int32_t letter, bool mono);

// Where the first line ends if it may be `width` sizes wide: at a line break, or else at a space
// if there is one, or else between any two letters.
const char *letters_line_end(const char *text, double width, LetterWidth *measure, bool mono);

#endif
