// The few things that all users of OpenGL need, the same for OpenGL 3.3 and WebGL 2.

#ifndef PLAYER_DRIVER_H
#define PLAYER_DRIVER_H

#include "platform/error.h"

#include <glad/gl.h>
#include <stddef.h>

// Loads OpenGL for the current context.
bool driver_start(GLADloadfunc load, OsError *error);

// 0 on failure. `formula` goes before the fragment shader. There SAMPLE reads `atlas` at `texel`,
// and STORED(color) turns a colour into the order in which textures keep it, or back.
GLuint driver_program(const char *vertex, const char *formula, const char *fragment);

// Says where an attribute lies in the bound buffer. Bytes count from 0 to 1, and larger whole
// numbers stay whole.
void driver_attribute(GLuint attribute, int count, GLenum type, int stride, size_t offset);

// Words the failure to get OpenGL 3.3 and returns false.
bool driver_fail(OsError *error, const char *cause);

bool driver_is_software(void);

// Gives the bound texture a new size and unset contents, and fills a part of it with 0xAARRGGBB.
void driver_texture(int width, int height);
void driver_upload(int x, int y, int width, int height, const uint32_t *pixels);

#endif
