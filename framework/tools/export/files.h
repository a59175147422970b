// The files that a game names: in a string of its code, or in a room or other text that it carries.
// None outside the game's folder and Pulka's assets is taken unless it is asked for.

#ifndef EXPORT_FILES_H
#define EXPORT_FILES_H

#include "tools/export/bundle.h"

// Fills in the bundle's files, and adds to `text` whatever the game might write, as valid UTF-8.
// Gives a problem if the game needs a file that is not there, or that may not be taken.
Problem *export_find_files(Bundle *bundle, char **asked, GString *text);

#endif
