#include "engine/assets/letters.h"

#include "engine/records/output.h"
#include "platform/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ACCENT = 0x300 };
enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF, LAST_LETTER = 0x10FFFF };

static int encoded_size(int32_t letter)
{
    return letter < 0x80 ? 1 : letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4;
}

int32_t letter_next(const char **text)
{
    const char *bytes = (*text)++;
    uint8_t first = (uint8_t)*bytes;
    if (first < 0x80) return first;
    if (first < 0xC0 || first > 0xF4) return LETTER_BROKEN;
    int size = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    int32_t letter = first & (0x7F >> size);
    for (int i = 1; i < size; i++) {
        if (letter_starts_at(bytes + i)) return LETTER_BROKEN;
        letter = letter << 6 | (bytes[i] & 0x3F);
    }
    if (encoded_size(letter) != size || letter > LAST_LETTER ||
        (letter >= FIRST_SURROGATE && letter <= LAST_SURROGATE))
        return LETTER_BROKEN;
    *text = bytes + size;
    return letter;
}

int letter_encode(int32_t letter, char *bytes)
{
    int size = encoded_size(letter);
    for (int i = size - 1; i > 0; i--, letter >>= 6) bytes[i] = (char)(0x80 | (letter & 0x3F));
    bytes[0] = (char)(size == 1 ? letter : 0xFF00 >> size | letter);
    return size;
}

void letter_type(FrameInput *input, int32_t letter)
{
    bool is_control = letter < ' ' || (letter >= 0x7F && letter < 0xA0);
    if (is_control && letter != '\b' && letter != '\n') return;
    char bytes[5] = "";
    letter_encode(letter, bytes);
    const char *end = bytes;
    if (letter_next(&end) == letter) frame_type(input, bytes);
}

int32_t letter_lower(int32_t letter)
{
    if (letter >= 0x80) return os_letter_lower(letter);
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

int32_t letter_upper(int32_t letter)
{
    if (letter >= 0x80) return os_letter_upper(letter);
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

bool letter_is_alphanumeric(int32_t letter)
{
    return letter > 0 && os_letter_kind(letter) == OS_LETTER_OR_DIGIT;
}

bool letter_is_blank(int32_t letter)
{
    if (letter < 0x80) return letter >= 0 && letter <= ' ';
    return letter == 0xFEFF || os_letter_kind(letter) == OS_SEPARATOR;
}

bool letter_is_hidden(int32_t letter)
{
    return letter == '\r' || (letter >= 0x80 && os_letter_is_hidden(letter));
}

// Greek, Cyrillic, Hebrew, Arabic, Georgian, Vietnamese, signs, kana, Chinese and Korean syllables,
// less their accents and the few that Unicode respells.
static bool stands_alone(int32_t letter)
{
    static const int32_t ranges[][2] = {{0, FIRST_ACCENT - 1}, {0x388, 0x482},   {0x48A, 0x590},
                                        {0x5D0, 0x5F4},        {0x620, 0x64A},   {0x10A0, 0x10FF},
                                        {0x1E00, 0x1EFF},      {0x2002, 0x20CF}, {0x2190, 0x2328},
                                        {0x232B, 0x2ADB},      {0x3000, 0x3029}, {0x3041, 0x3098},
                                        {0x309B, 0xA66E},      {0xAC00, 0xD7A3}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (letter <= ranges[i][1]) return letter >= ranges[i][0];
    return false;
}

bool letter_is_accent(int32_t letter)
{
    return !stands_alone(letter) && os_letter_kind(letter) == OS_ACCENT;
}

int letters_count(const char *text)
{
    return letters_between(text, text + strlen(text));
}

int letters_between(const char *start, const char *end)
{
    int count = 0;
    for (; start < end; count++) letter_next(&start);
    return count;
}

const char *letters_skip(const char *text, int count)
{
    for (; count > 0 && *text; count--) letter_next(&text);
    return text;
}

bool letters_are_plain(const char *text)
{
    while (*text) {
        if ((uint8_t)*text < 0x80)
            text++;
        else if (!stands_alone(letter_next(&text)))
            return false;
    }
    return true;
}

bool letters_same(const char *a, const char *b)
{
    for (;;) {
        int32_t letter = letter_lower(letter_next(&a));
        if (letter != letter_lower(letter_next(&b))) return false;
        if (letter <= 0) return letter == 0;
    }
}

static int32_t *room_for(const char *text)
{
    FRAME_LIST(int32_t) list = {0};
    return FRAME_APPEND(list, (uint32_t)strlen(text) + 1);
}

static int32_t *shown(const char *text)
{
    int32_t *letters = room_for(text);
    int count = 0;
    bool plain = true;
    while (*text) {
        int32_t letter = letter_next(&text);
        letters[count++] = letter == LETTER_BROKEN ? LETTER_UNKNOWN : letter;
        plain = plain && letter < 0x80;
    }
    letters[plain ? count : os_letters_compose(letters, count)] = 0;
    return letters;
}

// In place, since no letter's bytes take more room than its number.
char *letters_mended(const char *text)
{
    int32_t *letters = shown(text);
    char *end = (char *)letters;
    for (const int32_t *letter = letters; *letter; letter++) end += letter_encode(*letter, end);
    *end = '\0';
    return (char *)letters;
}

int letters_folded(const char *text, int32_t *folded, int room)
{
    int32_t *letters = room_for(text);
    int count = 0;
    while ((letters[count] = letter_next(&text)) > 0) count++;
    count = letters[count] == 0 ? os_letters_fold(letters, count, folded, room) : room;
    free(letters);
    return count < room ? count : -1;
}
