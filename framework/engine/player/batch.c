#include "engine/player/batch.h"

#include "engine/player/shaders.h"

// In the order of the vertex shader's inputs.
static const struct {
    int count;
    GLenum type;
    size_t offset;
} attributes[] = {
    {2, GL_UNSIGNED_INT, offsetof(Instance, draw.kind)},
    {4, GL_FLOAT, offsetof(Instance, draw.x)},
    {2, GL_FLOAT, offsetof(Instance, draw.triangle.x3)},
    {4, GL_FLOAT, offsetof(Instance, meets)},
    {4, GL_UNSIGNED_SHORT, offsetof(Instance, piece.left)},
    {4, GL_UNSIGNED_SHORT, offsetof(Instance, piece.u)},
};

bool batch_init(Batch *batch)
{
    batch->next = batch->instances;
    batch->program = driver_program(shaders_vertex, "", shaders_fragment);
    if (batch->program == 0) return false;
    batch->settings = glGetUniformLocation(batch->program, "settings");
    glGenVertexArrays(1, &batch->array);
    glBindVertexArray(batch->array);
    glGenBuffers(1, &batch->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    for (GLuint i = 0; i < sizeof attributes / sizeof *attributes; i++) {
        driver_attribute(i, attributes[i].count, attributes[i].type, sizeof(Instance),
                         attributes[i].offset);
        glVertexAttribDivisor(i, 1);
    }
    return true;
}

void batch_flush(Batch *batch)
{
    GLsizei count = (GLsizei)(batch->next - batch->instances);
    if (count == 0) return;
    const Canvas *canvas = &batch->canvas;
    const Lens *lens = &batch->lens;
    bool glowing = lens->view.manner & FRAME_GLOWING;
    const float settings[SHADERS_SETTINGS][4] = {
        {(float)canvas->x, (float)canvas->y, (float)canvas->width, (float)canvas->height},
        {lens->view.x, lens->view.y, lens->view.zoom, canvas->top_first ? 1 : -1},
        {(float)lens->scale.x, (float)lens->scale.y, (float)lens->width, (float)lens->height},
        {glowing},
    };
    glUseProgram(batch->program);
    glUniform4fv(batch->settings, SHADERS_SETTINGS, *settings);
    glBindTexture(GL_TEXTURE_2D, batch->texture);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(Instance), batch->instances,
                 GL_STREAM_DRAW);
    if (glowing) glBlendFunc(GL_ONE, GL_ONE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    if (glowing) glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    batch->next = batch->instances;
}
