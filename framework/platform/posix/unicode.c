#include "platform/unicode.h"

#include <utf8proc.h>

OsLetterKind os_letter_kind(int32_t letter)
{
    char major = *utf8proc_category_string(letter);
    return major == 'L' || major == 'N' ? OS_LETTER_OR_DIGIT
           : major == 'Z'               ? OS_SEPARATOR
                                        : OS_OTHER_SIGN;
}

int32_t os_letter_lower(int32_t letter)
{
    return utf8proc_tolower(letter);
}

bool os_letter_is_hidden(int32_t letter)
{
    return utf8proc_get_property(letter)->ignorable;
}

int os_letters_compose(int32_t *letters, int count)
{
    return (int)utf8proc_normalize_utf32(letters, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

int os_letters_fold(const int32_t *letters, int count, int32_t *folded, int room)
{
    int used = 0;
    for (int i = 0; i < count && used <= room; i++)
        used += (int)utf8proc_decompose_char(letters[i], folded + used, room - used,
                                             UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE, NULL);
    return used;
}
