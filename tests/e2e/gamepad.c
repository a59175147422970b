// Preloaded, this is two gamepads in GLFW's place. The file that $GAMEPADS names has a line for
// each: the number of a held button or -1, and the left stick's x.

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <stdlib.h>

int glfwGetGamepadState(int jid, GLFWgamepadstate *state)
{
    const char *path = getenv("GAMEPADS");
    FILE *file = path ? fopen(path, "r") : NULL;
    if (file == NULL) return GLFW_FALSE;
    char line[100], *rest;
    while (jid >= 0 && fgets(line, sizeof line, file)) jid--;
    fclose(file);
    if (jid >= 0) return GLFW_FALSE;
    long button = strtol(line, &rest, 10);
    *state = (GLFWgamepadstate){.axes = {strtof(rest, NULL), 0, 0, 0, -1, -1}};
    if (button >= 0) state->buttons[button] = GLFW_PRESS;
    return GLFW_TRUE;
}
