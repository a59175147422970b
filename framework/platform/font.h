// Where fonts come from. This is all that the rest knows of installed fonts, so a program that
// carries its own need only supply this one function.

#ifndef PLATFORM_FONT_H
#define PLATFORM_FONT_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const uint8_t *data; // a TrueType or OpenType file, good until the program ends
    int index;           // of the face, in a file that holds several
    const char *path;    // NULL unless it is installed
} OsFont;

// The best font that has this character and can be drawn; `data` is NULL if none does. The same
// font always comes back at the same address.
OsFont os_font_with(uint32_t character, bool monospaced);

// The same for a program that carries its fonts in a folder, always the same one. They are called
// "0", "1" and so on, the best first, and "mono".
OsFont os_carried_font_with(const char *folder, uint32_t character, bool monospaced);

#endif
