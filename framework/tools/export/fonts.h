// Cuts the desktop's fonts down to what one game can write.

#ifndef EXPORT_FONTS_H
#define EXPORT_FONTS_H

#include "tools/export/bundle.h"

// Fills in the bundle's fonts, for ASCII and the characters of `text`, which is valid UTF-8.
bool export_cut_fonts(Bundle *bundle, const char *text, OsError *error);

#endif
