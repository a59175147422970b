// The program that a check talks to with check_console.h.

#ifndef CHECK_CONSOLE_H
#define CHECK_CONSOLE_H

#include <glib.h>

// Stops it, if there is one. The next call of check_console.h starts another.
void check_console_stop(void);

// Adds the last lines of what was printed and typed, if anything was.
void check_console_add_screen(GString *message);

#endif
