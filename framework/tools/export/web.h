// A game as one web page.

#ifndef EXPORT_WEB_H
#define EXPORT_WEB_H

#include "tools/export/bundle.h"

// A failure leaves whatever was at `path` as it was.
bool export_web(const Bundle *bundle, const char *path, OsError *error);

#endif
