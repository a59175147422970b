// Pulka reads and writes the same text in every country: a fraction has a point, and the small
// letter of I is i.

#ifndef PLATFORM_LOCALE_H
#define PLATFORM_LOCALE_H

// Gives the calling thread the C locale with UTF-8 letters. It then ignores setlocale, which GLFW,
// a window's decorations and a game may each call. Every program and thread starts with this.
void os_fix_locale(void);

#endif
