// library.h in a browser. What is loaded stays until the job's instance is thrown away.

#include "platform/library.h"

#include "platform/web/tools/seams.h"

struct OsLibrary {
    char unused;
};

OsLibrary *os_library_open(GBytes *module, OsError *error)
{
    static OsLibrary loaded;
    if (seam_bind(g_bytes_get_data(module, NULL), g_bytes_get_size(module))) return &loaded;
    g_autofree char *cause = seam_take_result(0, NULL);
    os_fail(error, "%s", cause);
    return NULL;
}

void os_library_close(OsLibrary *library)
{
    (void)library;
}
