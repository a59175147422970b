// The program that a check talks to with check_console.h.

#ifndef CHECK_CONSOLE_H
#define CHECK_CONSOLE_H

#include "engine/records/input.h"

#include <glib.h>

// Stops it, if there is one. The next call of check_console.h starts another.
void check_console_stop(void);

// Adds the last lines of what was printed and typed, if anything was.
void check_console_add_screen(GString *message);

// After UseOwnWindow, the program plays so many frames, or fewer if it ends.
bool check_console_has_window(void);
void check_console_play(const FrameInput *inputs, size_t count);

#endif
