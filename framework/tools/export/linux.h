// A game as a zip that plays on a Linux desktop without Pulka.

#ifndef EXPORT_LINUX_H
#define EXPORT_LINUX_H

#include "tools/export/bundle.h"

// A failure leaves whatever was at `path` as it was.
bool export_linux(const Bundle *bundle, const char *path, OsError *error);

#endif
