// A plain program's own window, where there is no display: glfw.c and opengl.c stand in for the
// two libraries. Each line of the program's input is a frame's input record in hexadecimal, and
// the end of the input closes the window.

#ifndef HOST_WINDOW_H
#define HOST_WINDOW_H

#include "tools/host/console.h"

// The note in a record that has a picture.
#define WINDOW_SHOWS "shows"

// As for console_prepare.
void glfw_prepare(ConsoleSender *send, bool watched);

// Adds the picture to the output record, as triangles, lines and points.
void opengl_show(void);

#endif
