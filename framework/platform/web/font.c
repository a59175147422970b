// platform/font.h in a browser: the fonts that the page carries.

#include "platform/font.h"

#include "engine/records/output.h"
#include "platform/file.h"
#include "platform/web/page.h"

#include <stb_truetype.h>
#include <stdio.h>

typedef FRAME_LIST(stbtt_fontinfo) Fonts;

static void load(Fonts *fonts)
{
    for (unsigned i = 0;; i++) {
        char path[32];
        OsError error;
        snprintf(path, sizeof path, PAGE_FONT, i);
        const uint8_t *data = (uint8_t *)os_read_file(path, SIZE_MAX, NULL, &error);
        if (data == NULL) return;
        if (!stbtt_InitFont(FRAME_APPEND(*fonts, 1), data, 0)) fonts->count--;
    }
}

OsFont os_font_with(uint32_t character, bool monospaced)
{
    (void)monospaced; // only the tools write that way
    static Fonts fonts;
    if (fonts.count == 0) load(&fonts);
    for (uint32_t i = 0; i < fonts.count; i++)
        if (stbtt_FindGlyphIndex(&fonts.items[i], (int)character))
            return (OsFont){.data = fonts.items[i].data};
    return (OsFont){0};
}
