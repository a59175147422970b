// platform/sound_system.h in a browser, which itself moves a page's sound to whatever device there
// is.

#include "platform/sound_system.h"

void os_prepare_sound_system(void)
{
}

void os_refresh_sound_system(void)
{
}
