#include "engine/assets/layout.h"

#include "engine/assets/letters.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Adds the glyphs up to the end of the line, each at its distance in sizes. Gives the line's width.
static double add_line(Layout *layout, const char *line, Typeface typeface)
{
    double pen = 0;
    while (*line && *line != '\n') {
        int32_t letter = (uint8_t)*line < 0x80 ? *line++ : letter_next(&line);
        if (letter == '\t') {
            pen = measure_tab(pen, typeface);
            continue;
        }
        const FontGlyph *glyph = font_glyph((uint32_t)letter, typeface);
        if (glyph->right > glyph->left) *FRAME_APPEND(*layout, 1) = (LayoutGlyph){glyph, pen, 0};
        pen += glyph->advance;
    }
    return pen;
}

static const char *next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}

void layout_text(Layout *layout, const FrameOutput *frame, const FrameDraw *draw, LayoutPlace place)
{
    const char *text = frame_string(frame, draw->text.string);
    char *mended = letters_are_plain(text) ? NULL : letters_mended(text);
    Typeface typeface = measure_typeface_of(frame, draw);
    double size = place.size;
    layout->count = 0;
    for (const char *line = mended ? mended : text; line; line = next_line(line), place.y += size) {
        if (place.y - size > place.bottom) break;
        if (place.y + 2 * size < place.top) continue;
        uint32_t first = layout->count;
        double width = add_line(layout, line, typeface) * size;
        double left = round(place.x - width * draw->text.align / 2);
        double baseline = round(place.y + FONT_BASELINE * size);
        for (uint32_t i = first; i < layout->count; i++) {
            layout->items[i].x = left + layout->items[i].x * size;
            layout->items[i].y = baseline;
        }
    }
    free(mended);
}
