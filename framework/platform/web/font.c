// platform/font.h in a browser: the fonts that the page carries.

#include "platform/font.h"

#include "platform/web/page.h"

OsFont os_font_with(uint32_t character, bool monospaced)
{
    return os_carried_font_with(PAGE_FONTS, character, monospaced);
}
