#include "units/grid/lines.h"

#include "engine/assets/letters.h"

#include <stdio.h>
#include <string.h>

bool line_next(Line *line)
{
    if (*line->rest == '\0') return false;
    line->text = line->rest;
    line->length = (int)strcspn(line->text, "\r\n");
    line->rest += line->length;
    line->rest += strncmp(line->rest, "\r\n", 2) == 0 ? 2 : *line->rest != '\0';
    while (line->length > 0 && strchr(" \t", line->text[line->length - 1])) line->length--;
    line->number++;
    return true;
}

const char *line_describe(const char *text, char words[static 80])
{
    const char *end = text;
    int32_t letter = letter_next(&end);
    if (letter == LETTER_BROKEN) return "a letter that is not saved as UTF-8";
    if (letter == '\t') return "a tab";
    if (letter == ' ') return "a space";
    if (letter > ' ' && letter < 127)
        snprintf(words, 80, "'%c'", *text);
    else
        snprintf(words, 80, "'%.*s' (U+%04X, not from an English keyboard)", (int)(end - text),
                 text, (unsigned)letter);
    return words;
}
