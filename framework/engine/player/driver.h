// What Pulka knows about OpenGL drivers. School machines often have only Mesa's software driver,
// llvmpipe, which has a fast path for simple 2D drawing. These keep to it, and cost a GPU nothing:
//
// - no depth or stencil buffer, and no instancing;
// - premultiplied alpha, nearest filtering, and textures made by driver_texture;
// - nothing that crosses the edge of the picture: the batch clips on the CPU.
//
// These are done only when Driver.tuned is set:
//
// - in a crowd, leaving out what later things hide (cover.h);
// - short draw calls, handed over early;
// - a simpler shader for a run of quads that allows it, with quads regrouped into such runs;
// - upright boxes in place of slanted shapes, since one triangle that is not half of such a box
//   takes its whole tile of 64 x 64 pixels off the fast path.

#ifndef PLAYER_DRIVER_H
#define PLAYER_DRIVER_H

#include "platform/error.h"

#include <glad/gl.h>
#include <stddef.h>

// The attributes of the shaders.
enum { DRIVER_POSITION, DRIVER_COLOR, DRIVER_TEXEL };

typedef enum {
    DRIVER_TINT, // colour * texture, which can draw anything
    DRIVER_COPY, // the texture alone
    DRIVER_FILL, // the colour alone
    DRIVER_SHADERS
} DriverShader;

// Mesa's own code for DRIVER_COPY steps along an upright row in these parts of a texel.
enum { DRIVER_COPY_STEPS = 256 };

typedef struct {
    bool tuned; // for a software driver, unless PULKA_PLAIN_DRAWING is in the environment
    GLuint programs[DRIVER_SHADERS];
} Driver;

// Loads OpenGL for the current context.
bool driver_start(GLADloadfunc load, OsError *error);

// 0 on failure. `formula` goes before the fragment shader. There SAMPLE reads `atlas` at `texel`,
// and STORED(color) is what to write into a texture that SAMPLE will read.
GLuint driver_program(const char *vertex, const char *formula, const char *fragment);

// Says where an attribute lies in the bound buffer. Bytes count from 0 to 1.
void driver_attribute(GLuint attribute, int count, GLenum type, int stride, size_t offset);

// Draws the quads in the bound buffers. `shaders` has the simplest DriverShader for each.
void driver_draw(Driver *driver, const uint8_t *shaders, int count);

// Words the failure to get OpenGL 3.3 and returns false.
bool driver_fail(OsError *error, const char *cause);

bool driver_is_software(void);
bool driver_is_tuned(void); // software, and PULKA_PLAIN_DRAWING is not set

// Gives the bound texture a new size and unset contents, and fills a part of it with 0xAARRGGBB.
void driver_texture(int width, int height);
void driver_upload(int x, int y, int width, int height, const uint32_t *pixels);

#endif
