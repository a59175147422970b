// Unicode's tables are far larger than a game, and a browser has them already.

#include "platform/unicode.h"

#include "platform/web/page.h"

OsLetterKind os_letter_kind(int32_t letter)
{
    // Places in the page's categories.
    enum { LU = 1, LO = 5, MN = 6, ME = 8, ND = 9, NO = 11, ZS = 23, ZP = 25 };
    int category = page_category(letter);
    if (category == MN || category == ME) return OS_ACCENT;
    if ((category >= LU && category <= LO) || (category >= ND && category <= NO))
        return OS_LETTER_OR_DIGIT;
    return category >= ZS && category <= ZP ? OS_SEPARATOR : OS_OTHER_SIGN;
}

int32_t os_letter_lower(int32_t letter)
{
    page_change_text(PAGE_LOWER, &letter, 1, &letter, 1);
    return letter;
}

int32_t os_letter_upper(int32_t letter)
{
    int32_t upper;
    return page_change_text(PAGE_UPPER, &letter, 1, &upper, 1) == 1 ? upper : letter;
}

bool os_letter_is_hidden(int32_t letter)
{
    return page_is_ignorable(letter);
}

int os_letters_compose(int32_t *letters, int count)
{
    int composed = page_change_text(PAGE_COMPOSE, letters, count, NULL, 0);
    if (composed > count) return count;
    return page_change_text(PAGE_COMPOSE, letters, count, letters, composed);
}

int os_letters_fold(const int32_t *letters, int count, int32_t *folded, int room)
{
    return page_change_text(PAGE_FOLD, letters, count, folded, room);
}
