// identity.h in a browser, where no two lessons or games have folders of the same name.

#include "platform/identity.h"

#include <glib.h>

char *os_identity_name(const char *folder, const char *name, bool after_folder)
{
    g_autofree char *own = g_path_get_basename(folder);
    return after_folder ? g_strconcat(own, "/game", NULL) : g_strconcat(name, "/lesson", NULL);
}

void os_identity_mark(const char *folder)
{
    (void)folder;
}
