// A font of the game's own: a TrueType or OpenType file.

#ifndef ASSETS_FONT_FILE_H
#define ASSETS_FONT_FILE_H

#include "platform/error.h"

#include <stdint.h>

enum { FONT_FILE_MOST_MB = 64 };

typedef struct FontFile FontFile;

// Each path and stamp is read once, and kept until the program ends. NULL if it cannot be drawn.
const FontFile *font_file_open(const char *path, uint64_t stamp, OsError *error);

const uint8_t *font_file_data(const FontFile *font);

// How far the letter moves the pen, in ems; -1 if the font lacks it.
double font_file_advance(const FontFile *font, int32_t letter);

#endif
