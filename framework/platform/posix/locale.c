#include "platform/locale.h"

#include <locale.h>

void os_fix_locale(void)
{
    static locale_t fixed; // made by the first thread, before it starts another
    if (!fixed) fixed = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    uselocale(fixed);
}
