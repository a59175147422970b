#include "export/linux.h"

bool export_linux(const Bundle *bundle, const char *path, OsError *error)
{
    return os_fail(error, "%s cannot be written: this Pulka cannot export %s to linux.", path,
                   bundle->title);
}
