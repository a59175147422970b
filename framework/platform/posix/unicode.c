#include "platform/unicode.h"

#include <stdlib.h>
#include <utf8proc.h>

OsLetterKind os_letter_kind(int32_t letter)
{
    utf8proc_category_t category = utf8proc_category(letter);
    if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME) return OS_ACCENT;
    char major = *utf8proc_category_string(letter);
    return major == 'L' || major == 'N' ? OS_LETTER_OR_DIGIT
           : major == 'Z'               ? OS_SEPARATOR
                                        : OS_OTHER_SIGN;
}

int32_t os_letter_lower(int32_t letter)
{
    return utf8proc_tolower(letter);
}

// The letters whose capitals take several are those that fold into several.
int32_t os_letter_upper(int32_t letter)
{
    int32_t folded[1];
    bool several = utf8proc_decompose_char(letter, folded, 1, UTF8PROC_CASEFOLD, NULL) > 1;
    return several ? letter : utf8proc_toupper(letter);
}

bool os_letter_is_hidden(int32_t letter)
{
    return utf8proc_get_property(letter)->ignorable;
}

int os_letters_compose(int32_t *letters, int count)
{
    uint8_t *text = calloc((size_t)count + 1, 4 * sizeof *text), *end = text;
    if (text == NULL) return count;
    for (int i = 0; i < count; i++) end += utf8proc_encode_char(letters[i], end);
    uint8_t *composed = utf8proc_NFC(text);
    int used = 0;
    for (const uint8_t *byte = composed; byte && *byte; byte++) used += (*byte & 0xC0) != 0x80;
    if (composed == NULL || used > count) used = -1;
    const uint8_t *next = composed;
    for (int i = 0; i < used; i++) next += utf8proc_iterate(next, -1, &letters[i]);
    free(composed);
    free(text);
    return used < 0 ? count : used;
}

int os_letters_fold(const int32_t *letters, int count, int32_t *folded, int room)
{
    int used = 0;
    for (int i = 0; i < count && used <= room; i++)
        used += (int)utf8proc_decompose_char(letters[i], folded + used, room - used,
                                             UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE, NULL);
    return used;
}
