#include "export/web.h"

bool export_web(const Bundle *bundle, const char *path, OsError *error)
{
    return os_fail(error, "%s cannot be written: this Pulka cannot export %s to web.", path,
                   bundle->title);
}
