#include "player/driver.h"

#include <string.h>

// The colour must be declared before the texel: the other way round, llvmpipe's fast path draws
// wrong colours from the second frame on.
static const char vertex_shader[] = "layout(location = 0) in vec2 position;\n"
                                    "layout(location = 1) in vec4 vertex_color;\n"
                                    "layout(location = 2) in vec2 vertex_texel;\n"
                                    "out vec4 color;\n"
                                    "out vec2 texel;\n"
                                    "void main() {\n"
                                    "    color = vertex_color;\n"
                                    "    texel = vertex_texel;\n"
                                    "    gl_Position = vec4(position, 0.0, 1.0);\n"
                                    "}\n";

static const char fragment_shader[] = "in vec4 color;\n"
                                      "in vec2 texel;\n"
                                      "uniform sampler2D atlas;\n"
                                      "out vec4 pixel;\n"
                                      "void main() { pixel = color * texture(atlas, texel); }\n";

bool driver_fail(OsError *error, const char *cause)
{
    return os_fail(error,
                   "Pulka needs OpenGL 3.3, and the graphics driver does not offer it (%s).\n"
                   "Update the driver, or draw without it: put LIBGL_ALWAYS_SOFTWARE=1 before the "
                   "command.\nOn Debian or Ubuntu that needs: sudo apt install libgl1-mesa-dri "
                   "libglx-mesa0 libegl-mesa0",
                   cause);
}

static void attach(GLuint program, GLenum kind, const char *source)
{
    const char *parts[] = {"#version 330 core\n", source};
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 2, parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

bool driver_start(GLADloadfunc load, OsError *error)
{
    if (gladLoadGL(load) < GLAD_MAKE_VERSION(3, 3)) return driver_fail(error, "it is too old");
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex_shader);
    attach(program, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) return driver_fail(error, "it cannot compile a shader");
    glUseProgram(program);
    glDisable(GL_DITHER);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return true;
}

bool driver_is_software(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

// The unsized GL_RGBA lets Mesa store the texture as BGRA, the only order that its fast path takes.
// WebGL has no GL_BGRA: there the same bytes go up as GL_RGBA, and the shader must read `.bgra`.
void driver_texture(int width, int height)
{
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void driver_upload(int x, int y, int width, int height, const uint32_t *pixels)
{
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
}
