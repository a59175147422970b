#include "tools/explain/texts.h"

#include "engine/assets/measure.h"

void letters_append(GString *text, int32_t letter)
{
    char bytes[LETTER_MOST_BYTES + 1] = "";
    letter_encode(letter, bytes);
    const char *written = bytes;
    g_string_append(text, letter > 0 && letter_next(&written) == letter ? bytes : "?");
}

char *letters_part(const char *text, int skipped, int count)
{
    const char *start = letters_skip(text, skipped);
    return g_strndup(start, (size_t)(letters_skip(start, count) - start));
}

int letters_columns(const char *text)
{
    int columns = 0;
    for (int32_t letter; (letter = letter_next(&text)) != 0;)
        if (!letter_is_hidden(letter) && !letter_is_accent(letter))
            columns += 1 + measure_is_wide(letter);
    return columns;
}
