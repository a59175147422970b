// platform/font.h in a browser: the fonts that the page carries.

#include "platform/font.h"

#include "platform/file.h"
#include "platform/web/page.h"

#include <stb_truetype.h>
#include <stdio.h>
#include <stdlib.h>

static bool load(const char *path, stbtt_fontinfo *font)
{
    OsError error;
    const uint8_t *data = (uint8_t *)os_read_file(path, SIZE_MAX, NULL, &error);
    return data && stbtt_InitFont(font, data, 0);
}

// NULL past the last. The site fetches a large font only when a game needs it, so more may come.
static const stbtt_fontinfo *numbered(uint32_t number)
{
    static stbtt_fontinfo *fonts;
    static uint32_t count;
    if (number < count) return &fonts[number];
    char path[32];
    stbtt_fontinfo font;
    snprintf(path, sizeof path, PAGE_FONT, number);
    if (!load(path, &font)) return NULL;
    stbtt_fontinfo *more = realloc(fonts, (count + 1) * sizeof *fonts);
    if (more == NULL) abort();
    fonts = more;
    fonts[count++] = font;
    return &fonts[number];
}

OsFont os_font_with(uint32_t character, bool monospaced)
{
    static stbtt_fontinfo mono;
    if (monospaced && (mono.data || load(PAGE_MONO_FONT, &mono)) &&
        stbtt_FindGlyphIndex(&mono, (int)character))
        return (OsFont){.data = mono.data};
    const stbtt_fontinfo *font;
    for (uint32_t i = 0; (font = numbered(i)); i++)
        if (stbtt_FindGlyphIndex(font, (int)character)) return (OsFont){.data = font->data};
    return (OsFont){0};
}
