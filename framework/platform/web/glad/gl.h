// Stands in for the OpenGL loader: in a browser WebGL 2 is linked in, and there is nothing to load.

#ifndef PLATFORM_WEB_GLAD_GL_H
#define PLATFORM_WEB_GLAD_GL_H

#include <GLES3/gl3.h>

typedef void (*GLADapiproc)(void);
typedef GLADapiproc (*GLADloadfunc)(const char *name);

#endif
