// Works out which files a game uses, by reading it.

#ifndef EXPORT_FILES_H
#define EXPORT_FILES_H

#include "export/bundle.h"

// Fills in the bundle's files, and adds to `text` whatever the game might write, as valid UTF-8.
bool export_find_files(Bundle *bundle, GString *text, OsError *error);

#endif
