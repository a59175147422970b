// Shows pixels in a window without OpenGL, from memory that is shared with the display. A software
// driver would copy them three times on the way.

#ifndef PLATFORM_SCREEN_H
#define PLATFORM_SCREEN_H

#include <stdint.h>

typedef struct OsScreen OsScreen;

// `window` is GLFW's. NULL if its display has no such way, as one on another computer has not.
OsScreen *os_screen_open(void *window);

// `screen` may be NULL.
void os_screen_close(OsScreen *screen);

// Room for the next picture: `height` rows of `stride` pixels 0xFFRRGGBB, with any contents. Waits
// until the display has finished with that memory. NULL if there is not enough.
uint32_t *os_screen_pixels(OsScreen *screen, int stride, int height);

// Starts to show the first `width` columns of that picture at (x, y), and one colour all round it.
void os_screen_show(OsScreen *screen, int x, int y, int width, uint32_t surround);

#endif
