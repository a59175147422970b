// What a stream is connected to.

#ifndef PLATFORM_CONSOLE_H
#define PLATFORM_CONSOLE_H

#include <stdbool.h>
#include <stdio.h>

// A terminal, whose user has not asked to go without colour.
bool os_console_has_color(FILE *stream);

// The width of the terminal; 0 if it is not one.
int os_console_columns(FILE *stream);

#endif
