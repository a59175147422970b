// What this unit gives to the engine's player.

#include "engine/player/extras.h"

#include "units/paint/figures.h"
#include "units/paint/kept.h"

static FramePicture follow(const FrameOutput *frame)
{
    static Kept kept;
    kept_add(&kept, frame);
    return kept.picture;
}

static const char vertex_shader[] =
    "uniform vec3 canvas;\n"
    "out vec2 place;\n"
    "void main() {\n"
    "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    place = corner * canvas.xy;\n"
    "    gl_Position = vec4((corner * 2.0 - 1.0) * vec2(1.0, canvas.z), 0.0, 1.0);\n"
    "}\n";

// It follows rules_stretch.
static const char fragment_shader[] =
    "uniform vec2 size, ratio;\n"
    "uniform sampler2D atlas;\n"
    "in vec2 place;\n"
    "out vec4 pixel;\n"
    "vec4 at(vec2 p) { return STORED(texelFetch(atlas, ivec2(min(p, size - 1.0)), 0)); }\n"
    "void main() {\n"
    "    vec2 reach = min(ratio, 1.0);\n"
    "    vec2 start = max((floor(place) + 0.5) * ratio - reach / 2.0, 0.0), first = floor(start);\n"
    "    vec2 next = clamp((start + reach - first - 1.0) / reach, 0.0, 1.0);\n"
    "    pixel = mix(mix(at(first), at(first + vec2(1, 0)), next.x),\n"
    "                mix(at(first + vec2(0, 1)), at(first + 1.0), next.x), next.y);\n"
    "}\n";

static void stretch(PictureTexture *texture, const FramePicture *picture, const Canvas *canvas)
{
    if (texture->texture == 0) {
        texture->program = driver_program(vertex_shader, "", fragment_shader);
        glGenVertexArrays(1, &texture->array);
        glGenTextures(1, &texture->texture);
    }
    glBindTexture(GL_TEXTURE_2D, texture->texture);
    if (texture->version != picture->version) {
        driver_texture(picture->stride, picture->height);
        driver_upload(0, 0, picture->stride, picture->height, picture->pixels);
        texture->version = picture->version;
    }
    GLuint program = texture->program;
    float width = (float)picture->width, height = (float)picture->height;
    float across = (float)canvas->width, down = (float)canvas->height;
    glUseProgram(program);
    glUniform3f(glGetUniformLocation(program, "canvas"), across, down, canvas->top_first ? 1 : -1);
    glUniform2f(glGetUniformLocation(program, "size"), width, height);
    glUniform2f(glGetUniformLocation(program, "ratio"), width / across, height / down);
    glBindVertexArray(texture->array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

const Extras extras = {figures_parts, follow, stretch};
