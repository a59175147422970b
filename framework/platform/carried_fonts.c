// The fonts of a program that carries its own.

#include "platform/file.h"
#include "platform/font.h"

#include <stb_truetype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_FONTS = 256, LONGEST_PATH = 8448 };

// A font that is not there is looked for again the next time: the site fetches a large one only
// when a game needs it.
static bool load(stbtt_fontinfo *font, const char *folder, const char *name)
{
    if (font->data) return true;
    char path[LONGEST_PATH];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    OsError ignored;
    uint8_t *data = (uint8_t *)os_read_file(path, SIZE_MAX, NULL, &ignored);
    if (data && stbtt_InitFont(font, data, 0)) return true;
    free(data);
    font->data = NULL;
    return false;
}

OsFont os_carried_font_with(const char *folder, uint32_t character, bool monospaced)
{
    static stbtt_fontinfo mono, fonts[MOST_FONTS];
    if (monospaced && load(&mono, folder, "mono") && stbtt_FindGlyphIndex(&mono, (int)character))
        return (OsFont){.data = mono.data};
    for (int i = 0; i < MOST_FONTS; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        if (!load(&fonts[i], folder, name)) break;
        if (stbtt_FindGlyphIndex(&fonts[i], (int)character)) return (OsFont){.data = fonts[i].data};
    }
    return (OsFont){0};
}
