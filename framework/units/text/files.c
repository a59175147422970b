// The lines of files and the saved texts of pulka/text.h.

#include "engine/api/core.h"
#include "engine/assets/letters.h"
#include "units/grid/lines.h"
#include "units/text/store.h"

#include <pulka/text.h>
#include <stdlib.h>
#include <string.h>

// 0 if all of it is UTF-8.
static int first_broken_line(const char *text)
{
    for (Line line = {.rest = text}; line_next(&line);)
        for (const char *at = line.text; at < line.rest;)
            if (letter_next(&at) == LETTER_BROKEN) return line.number;
    return 0;
}

// The whole file, as a text of the store's that may still be cut up.
static char *read_file(String file, const char **place)
{
    char *text = core_file_text(file, place);
    if (!letters_are_plain(text)) {
        int broken = first_broken_line(text);
        char *mended = broken ? NULL : letters_mended(text);
        free(text);
        if (broken)
            core_fail("%s:%d: this line is not UTF-8 text. In your editor choose \"Save as\" and "
                      "the encoding UTF-8.",
                      *place, broken);
        text = mended;
    }
    size_t size = strlen(text);
    char *kept = memcpy(store_room(size), text, size);
    free(text);
    return kept;
}

Integer PulkaLoadLines(String lines[], Integer room, String file)
{
    const char *place;
    char *text = read_file(file, &place);
    Integer count = 0; // the empty lines at the end are left out
    for (Line line = {.rest = text}; line_next(&line);) {
        text[line.text - text + line.length] = '\0';
        if (line.number <= room) lines[line.number - 1] = line.text;
        if (line.length > 0) count = line.number;
    }
    if (count > room)
        core_fail("%s has %d lines, and the array has room for only %d. Make the array larger.",
                  place, count, room);
    return count;
}

void SaveText(String name, String text)
{
    core_save_text(name, store_mended(text));
}

String LoadText(String name, String usual)
{
    const char *saved = core_load_text(name);
    return saved ? store_copy(saved, strlen(saved)) : store_or_empty(usual);
}
