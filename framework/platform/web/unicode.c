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

// Asking the page is slow, so the answers for Latin, Greek and Cyrillic are kept.
static int32_t recased(PageChange change, int32_t letter)
{
    enum { KEPT = 0x530 };
    static int32_t kept[2][KEPT];
    int32_t other = 0, *answer = letter < KEPT ? &kept[change == PAGE_UPPER][letter] : &other;
    if (*answer == 0 && page_change_text(change, &letter, 1, answer, 1) > 1 && change == PAGE_UPPER)
        *answer = letter;
    return *answer;
}

int32_t os_letter_lower(int32_t letter)
{
    return recased(PAGE_LOWER, letter);
}

int32_t os_letter_upper(int32_t letter)
{
    return recased(PAGE_UPPER, letter);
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
