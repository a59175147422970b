// The part of OpenGL that a plain C program has in a check, where there is no display. Each NAME
// leads to Pulka_NAME in framework/tools/host/opengl.c.

#ifndef PULKA_STAND_INS_GL_H
#define PULKA_STAND_INS_GL_H

#define PULKA_STAND_IN(type, name, ...) type name(__VA_ARGS__) __asm__("Pulka_" #name)

typedef unsigned GLenum, GLbitfield, GLuint;
typedef int GLint, GLsizei;
typedef unsigned char GLubyte;
typedef float GLfloat, GLclampf;
typedef double GLdouble;

// clang-format off
enum {
    GL_FALSE, GL_TRUE,
    GL_POINTS = 0, GL_LINES, GL_LINE_LOOP, GL_LINE_STRIP,
    GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN, GL_QUADS, GL_QUAD_STRIP, GL_POLYGON,
    GL_MODELVIEW = 0x1700, GL_PROJECTION,
    GL_DEPTH_BUFFER_BIT = 0x100, GL_COLOR_BUFFER_BIT = 0x4000,
};
// clang-format on

PULKA_STAND_IN(void, glViewport, GLint x, GLint y, GLsizei width, GLsizei height);
PULKA_STAND_IN(void, glMatrixMode, GLenum mode);
PULKA_STAND_IN(void, glLoadIdentity, void);
PULKA_STAND_IN(void, glOrtho, double left, double right, double bottom, double top, double near,
               double far);

PULKA_STAND_IN(void, glClearColor, float red, float green, float blue, float alpha);
PULKA_STAND_IN(void, glClear, GLbitfield what);
PULKA_STAND_IN(void, glColor3d, double red, double green, double blue);
PULKA_STAND_IN(void, glColor3f, float red, float green, float blue);
PULKA_STAND_IN(void, glColor3ub, GLubyte red, GLubyte green, GLubyte blue);
PULKA_STAND_IN(void, glLineWidth, float width);
PULKA_STAND_IN(void, glPointSize, float size);

PULKA_STAND_IN(void, glBegin, GLenum mode);
PULKA_STAND_IN(void, glVertex2d, double x, double y);
PULKA_STAND_IN(void, glVertex2f, float x, float y);
PULKA_STAND_IN(void, glVertex2i, GLint x, GLint y);
PULKA_STAND_IN(void, glEnd, void);
PULKA_STAND_IN(void, glRectd, double x1, double y1, double x2, double y2);
PULKA_STAND_IN(void, glRectf, float x1, float y1, float x2, float y2);
PULKA_STAND_IN(void, glFlush, void);

#endif
