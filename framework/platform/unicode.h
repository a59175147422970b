// The facts of Unicode that take tables. A letter here is a valid code point.

#ifndef OS_UNICODE_H
#define OS_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { OS_OTHER_SIGN, OS_LETTER_OR_DIGIT, OS_SEPARATOR, OS_ACCENT } OsLetterKind;

OsLetterKind os_letter_kind(int32_t letter);
int32_t os_letter_lower(int32_t letter);

// A letter stays as it is if its capital takes several, as that of "ß" does.
int32_t os_letter_upper(int32_t letter);

// It is never drawn, as a soft hyphen or a byte order mark is not.
bool os_letter_is_hidden(int32_t letter);

// Puts together letters that were typed in parts (NFC), and gives their new count. They stay as
// they are in the rare case that it would be greater.
int os_letters_compose(int32_t *letters, int count);

// Takes capitals away and accents apart. Gives the new count; `folded` is good only if that fits.
int os_letters_fold(const int32_t *letters, int count, int32_t *folded, int room);

#endif
