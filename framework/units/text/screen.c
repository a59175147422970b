// The fonts, sizes and wrapping of pulka/text.h.

#include "engine/api/core.h"
#include "engine/assets/measure.h"
#include "units/text/store.h"

#include <pulka/text.h>
#include <string.h>

static Typeface typeface_of(const CoreFile *file)
{
    if (file == NULL) return (Typeface){0};
    OsError error;
    const FontFile *font = font_file_open(file->path, file->facts.stamp, &error);
    if (font == NULL) core_fail("%s", error.text);
    return (Typeface){.own = font};
}

void SetFont(String file)
{
    CoreFile *font = *store_or_empty(file) ? core_file(file) : NULL;
    if (font) core_file_index(font);
    typeface_of(font); // a damaged one is reported here
    core_set_font(font);
}

Real PulkaTextWidth(const PulkaItem *items)
{
    return measure_text(core_join(items), typeface_of(core_font())) * core_text_size();
}

Real PulkaTextHeight(const PulkaItem *items)
{
    Real lines = 1;
    for (const char *text = core_join(items); *text; text++) lines += *text == '\n';
    return lines * core_text_size();
}

String Wrap(String text, Real width)
{
    static FRAME_LIST(char) lines;
    CORE_NUMBER(width);
    text = store_mended(text);
    Typeface typeface = typeface_of(core_font());
    double room = core_text_size() > 0 ? width / core_text_size() : INFINITY;
    lines.count = 0;
    while (*text) {
        const char *end = measure_line_end(text, room, typeface), *next = end + strspn(end, " ");
        while (end > text && end[-1] == ' ' && *next && *next != '\n') end--;
        uint32_t size = (uint32_t)(end - text);
        if (size > 0) memcpy(FRAME_APPEND(lines, size), text, size);
        if (*next) *FRAME_APPEND(lines, 1) = '\n';
        text = next + (*next == '\n');
    }
    return store_copy(lines.items, lines.count);
}
