// What Pulka knows about OpenGL drivers. School machines often have only Mesa's software driver,
// llvmpipe, which has a fast path for simple 2D drawing. Each of these keeps to it, and costs a
// real GPU nothing:
//
// - no depth or stencil buffer, and no instancing;
// - one shader, `colour * texture`, with premultiplied alpha and nearest filtering;
// - textures made by driver_texture;
// - nothing that crosses the edge of the picture: the batch clips on the CPU;
// - at most DRIVER_QUADS_PER_CALL quads in a draw call.

#ifndef PLAYER_DRIVER_H
#define PLAYER_DRIVER_H

#include "os/error.h"

#include <glad/gl.h>

enum { DRIVER_QUADS_PER_CALL = 170 };

// The attributes of the shader.
enum { DRIVER_POSITION, DRIVER_COLOR, DRIVER_TEXEL };

// Loads OpenGL for the current context, and makes the shader current.
bool driver_start(GLADloadfunc load, OsError *error);

// Words the failure to get OpenGL 3.3 and returns false.
bool driver_fail(OsError *error, const char *cause);

bool driver_is_software(void);

// Gives the bound texture a new size and unset contents, and fills a part of it with 0xAARRGGBB.
void driver_texture(int width, int height);
void driver_upload(int x, int y, int width, int height, const uint32_t *pixels);

#endif
