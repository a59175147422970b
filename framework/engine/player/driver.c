#include "engine/player/driver.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUADS_PER_CALL = 170, // llvmpipe cuts a longer call where it no longer sees pairs of triangles
    SHORTEST_RUN = 20,    // quads that repay a change of shader
};

// WebGL has no GL_BGRA: there the same bytes go up as GL_RGBA, and the shader turns them round.
#ifdef __EMSCRIPTEN__
#define PREAMBLE                                                                                   \
    "#version 300 es\nprecision highp float;\n#define SAMPLE texture(atlas, texel).bgra\n"         \
    "#define STORED(color) color.bgra\n"
#define GL_BGRA GL_RGBA
#define IS_RECENT(load) ((void)(load), true)
#else
#define PREAMBLE                                                                                   \
    "#version 330 core\n#define SAMPLE texture(atlas, texel)\n#define STORED(color) color\n"
#define IS_RECENT(load) (gladLoadGL(load) >= GLAD_MAKE_VERSION(3, 3))
#endif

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
                                      "void main() { pixel = PIXEL; }\n";

static const char *const formulas[DRIVER_SHADERS] = {
    [DRIVER_TINT] = "#define PIXEL color * SAMPLE\n",
    [DRIVER_COPY] = "#define PIXEL SAMPLE\n",
    [DRIVER_FILL] = "#define PIXEL color\n",
};

bool driver_fail(OsError *error, const char *cause)
{
    return os_fail(error,
                   "Pulka needs OpenGL 3.3, and the graphics driver does not offer it (%s).\n"
                   "Update the driver, or draw without it: put LIBGL_ALWAYS_SOFTWARE=1 before the "
                   "command.\nOn Debian or Ubuntu that needs: sudo apt install libgl1-mesa-dri "
                   "libglx-mesa0 libegl-mesa0",
                   cause);
}

static void attach(GLuint program, GLenum kind, const char *formula, const char *source)
{
    const char *parts[] = {PREAMBLE, formula, source};
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 3, parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint driver_program(const char *vertex, const char *formula, const char *fragment)
{
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, "", vertex);
    attach(program, GL_FRAGMENT_SHADER, formula, fragment);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked ? program : 0;
}

static GLuint program_of(Driver *driver, DriverShader shader)
{
    if (!driver->programs[shader])
        driver->programs[shader] = driver_program(vertex_shader, formulas[shader], fragment_shader);
    return driver->programs[shader];
}

void driver_attribute(GLuint attribute, int count, GLenum type, int stride, size_t offset)
{
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, count, type, type != GL_FLOAT, stride,
                          (const void *)offset); // NOLINT(performance-no-int-to-ptr)
}

bool driver_start(GLADloadfunc load, OsError *error)
{
    if (!IS_RECENT(load)) return driver_fail(error, "it is too old");
    glDisable(GL_DITHER);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return true;
}

static void draw_run(Driver *driver, DriverShader shader, int first, int end)
{
    if (first == end) return;
    glUseProgram(program_of(driver, shader));
    for (int most = driver->tuned ? QUADS_PER_CALL : end; first < end; first += most) {
        size_t offset = (size_t)first * 6 * sizeof(uint16_t);
        glDrawElements(GL_TRIANGLES, (end - first < most ? end - first : most) * 6,
                       GL_UNSIGNED_SHORT,
                       (const void *)offset); // NOLINT(performance-no-int-to-ptr)
    }
}

void driver_draw(Driver *driver, const uint8_t *shaders, int count)
{
    int done = 0;
    for (int first = 0, end = 0; driver->tuned && first < count; first = end) {
        while (end < count && shaders[end] == shaders[first]) end++;
        if (shaders[first] == DRIVER_TINT || end - first < SHORTEST_RUN) continue;
        draw_run(driver, DRIVER_TINT, done, first);
        draw_run(driver, shaders[first], first, end);
        done = end;
    }
    draw_run(driver, DRIVER_TINT, done, count);
    if (driver->tuned) glFlush(); // its threads paint these while we prepare the next
}

bool driver_is_tuned(void)
{
    return driver_is_software() && !getenv("PULKA_PLAIN_DRAWING");
}

bool driver_is_software(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

// The unsized GL_RGBA lets Mesa store the texture as BGRA, the only order that its fast path takes.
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
