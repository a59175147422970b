// The stand-ins for OpenGL. The picture always fills the canvas, and a shape has the colour of its
// last corner.

#include "tools/host/window.h"

#include <stand-ins/GL/gl.h>

enum { MOST_PIECES = 100000 };

typedef struct {
    double x, y;
} Corner;

typedef struct {
    int count; // 1 for a point, 2 for a line, 3 for a triangle
    Corner corners[3];
    TColor color;
    double pen;
} Piece;

typedef struct {
    Corner scale, shift;
} Matrix;

static struct {
    FRAME_LIST(Piece) pieces; // since the last glClear
    TColor background, clear_color, color;
    double pens[2];     // of points and lines
    Matrix matrices[2]; // the model's and the projection
    bool projects;      // which of them is being changed
    bool begun;
    GLenum mode;
    int count;             // of corners since glBegin
    Corner first, last[3]; // the latest comes first
} gl = {.color = White, .pens = {1, 1}, .matrices = {{.scale = {1, 1}}, {.scale = {1, 1}}}};

// OpenGL itself would pass over the call in silence.
static void need_end(const char *call)
{
    if (gl.begun)
        core_fail("%s comes while a shape is still unfinished. Every glBegin needs a glEnd.", call);
}

void opengl_show(void)
{
    need_end("glfwSwapBuffers");
    ClearScreen(gl.background);
    for (uint32_t i = 0; i < gl.pieces.count; i++) {
        const Piece *piece = &gl.pieces.items[i];
        const Corner *c = piece->corners;
        SetPenWidth(piece->pen);
        if (piece->count == 1) DrawPoint(c[0].x, c[0].y, piece->color);
        if (piece->count == 2) DrawLine(c[0].x, c[0].y, c[1].x, c[1].y, piece->color);
        if (piece->count == 3)
            DrawTriangle(c[0].x, c[0].y, c[1].x, c[1].y, c[2].x, c[2].y, piece->color);
    }
}

// ---- Settings ----

void glViewport(GLint x, GLint y, GLsizei width, GLsizei height)
{
    (void)x, (void)y, (void)width, (void)height;
}

void glFlush(void)
{
    need_end(__func__);
}

void glMatrixMode(GLenum mode)
{
    gl.projects = mode == GL_PROJECTION;
}

void glLoadIdentity(void)
{
    gl.matrices[gl.projects] = (Matrix){.scale = {1, 1}};
}

static Corner moved(Matrix by, Corner corner)
{
    return (Corner){corner.x * by.scale.x + by.shift.x, corner.y * by.scale.y + by.shift.y};
}

void glOrtho(double left, double right, double bottom, double top, double near, double far)
{
    if (left == right || bottom == top || near == far)
        core_fail("the two numbers of each pair that glOrtho is given must differ.");
    Matrix *matrix = &gl.matrices[gl.projects];
    matrix->shift =
        moved(*matrix, (Corner){(right + left) / (left - right), (top + bottom) / (bottom - top)});
    matrix->scale.x *= 2 / (right - left);
    matrix->scale.y *= 2 / (top - bottom);
}

void glClearColor(float red, float green, float blue, float alpha)
{
    (void)alpha;
    gl.clear_color = MakeColor(red * 255, green * 255, blue * 255);
}

void glClear(GLbitfield what)
{
    need_end(__func__);
    if (!(what & GL_COLOR_BUFFER_BIT)) return;
    gl.background = gl.clear_color;
    gl.pieces.count = 0;
}

// clang-format off
void glColor3ub(GLubyte red, GLubyte green, GLubyte blue) { gl.color = MakeColor(red, green, blue); }
void glColor3d(double red, double green, double blue) { gl.color = MakeColor(red * 255, green * 255, blue * 255); }
void glColor3f(float red, float green, float blue) { glColor3d(red, green, blue); }
void glPointSize(float size) { gl.pens[0] = size; }
void glLineWidth(float width) { gl.pens[1] = width; }
// clang-format on

// ---- Shapes ----

static void add(int count, Corner a, Corner b, Corner c)
{
    if (gl.pieces.count == MOST_PIECES)
        core_fail("this picture has over %d pieces. Does a loop never end?", MOST_PIECES);
    *FRAME_APPEND(gl.pieces, 1) = (Piece){count, {a, b, c}, gl.color, gl.pens[count > 1]};
}

void glBegin(GLenum mode)
{
    need_end(__func__);
    if (mode > GL_POLYGON) core_fail("glBegin needs a kind of shape, such as GL_TRIANGLES.");
    gl.begun = true;
    gl.mode = mode;
    gl.count = 0;
}

void glVertex2d(double x, double y)
{
    if (!gl.begun) core_fail("a corner belongs between a glBegin and its glEnd.");
    Corner now = moved(gl.matrices[1], moved(gl.matrices[0], (Corner){x, y})), *last = gl.last;
    now = (Corner){(1 + now.x) * ScreenWidth / 2, (1 - now.y) * ScreenHeight / 2};
    int count = ++gl.count;
    if (count == 1) gl.first = now;
    GLenum mode = gl.mode;
    if (mode == GL_POINTS) add(1, now, now, now);
    if (mode == GL_LINES ? count % 2 == 0 : mode > GL_LINES && mode <= GL_LINE_STRIP && count > 1)
        add(2, last[0], now, now);
    if (mode == GL_TRIANGLES ? count % 3 == 0
                             : (mode == GL_TRIANGLE_STRIP || mode == GL_QUAD_STRIP) && count > 2)
        add(3, last[1], last[0], now);
    if ((mode == GL_TRIANGLE_FAN || mode == GL_POLYGON) && count > 2)
        add(3, gl.first, last[0], now);
    if (mode == GL_QUADS && count % 4 == 0) {
        add(3, last[2], last[1], last[0]);
        add(3, last[2], last[0], now);
    }
    last[2] = last[1], last[1] = last[0], last[0] = now;
}

void glEnd(void)
{
    if (!gl.begun) core_fail("this glEnd has no glBegin.");
    if (gl.mode == GL_LINE_LOOP && gl.count > 2) add(2, gl.last[0], gl.first, gl.first);
    gl.begun = false;
}

void glRectd(double x1, double y1, double x2, double y2)
{
    glBegin(GL_QUADS);
    glVertex2d(x1, y1), glVertex2d(x2, y1), glVertex2d(x2, y2), glVertex2d(x1, y2);
    glEnd();
}

// clang-format off
void glRectf(float x1, float y1, float x2, float y2) { glRectd(x1, y1, x2, y2); }
void glVertex2f(float x, float y) { glVertex2d(x, y); }
void glVertex2i(GLint x, GLint y) { glVertex2d(x, y); }
// clang-format on
