#include "units/text/counting.h"

#include "engine/assets/letters.h"
#include "units/text/store.h"

#include <string.h>

enum { JOINER = 0x200D, LONG_TEXT = 64 };

static bool is_between(int32_t letter, int32_t first, int32_t last)
{
    return letter >= first && letter <= last;
}

static bool is_half_a_flag(int32_t letter)
{
    return is_between(letter, 0x1F1E6, 0x1F1FF);
}

// Beside accents: the vowels and ends of Korean syllables in parts, skin tones, and a flag's tags.
static bool belongs_to_last(int32_t letter)
{
    return letter == JOINER || is_between(letter, 0x1160, 0x11FF) ||
           is_between(letter, 0x1F3FB, 0x1F3FF) || is_between(letter, 0xE0020, 0xE007F) ||
           letter_is_accent(letter);
}

const char *counting_next(const char *text)
{
    if ((uint8_t)text[0] < 0x80 && (uint8_t)text[1] < 0x80) return text + 1;
    int32_t last = letter_next(&text);
    for (bool is_first = true; (uint8_t)*text >= 0x80; is_first = false) {
        const char *after = text;
        int32_t letter = letter_next(&after);
        bool makes_flag = is_first && is_half_a_flag(last) && is_half_a_flag(letter);
        if (!makes_flag && last != JOINER && !belongs_to_last(letter)) break;
        last = letter;
        text = after;
    }
    return text;
}

// Where each letter of a long text starts, and where the last one ends, so that a loop over it does
// not count from its start in every round.
typedef struct {
    const char *text;
    uint64_t age; // of the store
    FRAME_LIST(uint32_t) starts;
} Index;

// NULL for a text that is short, or that the game could change. Two are kept, for comparing.
static const Index *index_of(const char *text)
{
    static Index indexes[2];
    static int latest;
    for (int i = 0; i < 2; i++)
        if (indexes[i].text == text && indexes[i].age == store_age()) return &indexes[latest = i];
    if (strnlen(text, LONG_TEXT) < LONG_TEXT || !store_has(text)) return NULL;
    Index *index = &indexes[latest = !latest];
    index->text = text;
    index->age = store_age();
    index->starts.count = 0;
    for (const char *at = text;; at = counting_next(at)) {
        *FRAME_APPEND(index->starts, 1) = (uint32_t)(at - text);
        if (*at == '\0') return index;
    }
}

int counting_length(const char *text)
{
    const Index *index = index_of(text);
    if (index) return (int)index->starts.count - 1;
    int count = 0;
    for (; *text; count++) text = counting_next(text);
    return count;
}

const char *counting_place(const char *text, int index)
{
    const Index *known = index < LONG_TEXT ? NULL : index_of(text);
    if (known)
        return (uint32_t)index < known->starts.count ? text + known->starts.items[index] : NULL;
    for (; index > 0 && *text; index--) text = counting_next(text);
    return index == 0 ? text : NULL;
}
