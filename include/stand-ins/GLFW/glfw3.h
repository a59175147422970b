// The part of GLFW that a plain C program has in a check, where there is no display. Each NAME
// leads to Pulka_NAME in framework/tools/host/glfw.c.

#ifndef PULKA_STAND_INS_GLFW_H
#define PULKA_STAND_INS_GLFW_H

#include "../GL/gl.h"

#include <stddef.h>
#include <stdint.h>

typedef struct GLFWwindow GLFWwindow;
typedef struct GLFWmonitor GLFWmonitor;
typedef void (*GLFWkeyfun)(GLFWwindow *window, int key, int scancode, int action, int modifiers);

// clang-format off
enum {
    GLFW_FALSE, GLFW_TRUE,
    GLFW_RELEASE = 0, GLFW_PRESS, GLFW_REPEAT,
    GLFW_RESIZABLE = 0x20003, GLFW_SAMPLES = 0x2100D,
    GLFW_MOUSE_BUTTON_LEFT = 0, GLFW_MOUSE_BUTTON_RIGHT, GLFW_MOUSE_BUTTON_MIDDLE,
    GLFW_KEY_SPACE = ' ',
    GLFW_KEY_0 = '0', GLFW_KEY_1, GLFW_KEY_2, GLFW_KEY_3, GLFW_KEY_4, GLFW_KEY_5, GLFW_KEY_6,
    GLFW_KEY_7, GLFW_KEY_8, GLFW_KEY_9,
    GLFW_KEY_A = 'A', GLFW_KEY_B, GLFW_KEY_C, GLFW_KEY_D, GLFW_KEY_E, GLFW_KEY_F, GLFW_KEY_G,
    GLFW_KEY_H, GLFW_KEY_I, GLFW_KEY_J, GLFW_KEY_K, GLFW_KEY_L, GLFW_KEY_M, GLFW_KEY_N, GLFW_KEY_O,
    GLFW_KEY_P, GLFW_KEY_Q, GLFW_KEY_R, GLFW_KEY_S, GLFW_KEY_T, GLFW_KEY_U, GLFW_KEY_V, GLFW_KEY_W,
    GLFW_KEY_X, GLFW_KEY_Y, GLFW_KEY_Z,
    GLFW_KEY_ESCAPE = 256, GLFW_KEY_ENTER, GLFW_KEY_TAB, GLFW_KEY_BACKSPACE,
    GLFW_KEY_RIGHT = 262, GLFW_KEY_LEFT, GLFW_KEY_DOWN, GLFW_KEY_UP,
    GLFW_KEY_LAST = 348,
};
// clang-format on

PULKA_STAND_IN(int, glfwInit, void);
PULKA_STAND_IN(void, glfwTerminate, void);
PULKA_STAND_IN(double, glfwGetTime, void);
PULKA_STAND_IN(void, glfwSetTime, double seconds);

PULKA_STAND_IN(void, glfwWindowHint, int hint, int value);
PULKA_STAND_IN(GLFWwindow *, glfwCreateWindow, int width, int height, const char *title,
               GLFWmonitor *monitor, GLFWwindow *share);
PULKA_STAND_IN(void, glfwDestroyWindow, GLFWwindow *window);
PULKA_STAND_IN(void, glfwMakeContextCurrent, GLFWwindow *window);
PULKA_STAND_IN(void, glfwSetWindowTitle, GLFWwindow *window, const char *title);
PULKA_STAND_IN(void, glfwGetWindowSize, GLFWwindow *window, int *width, int *height);
PULKA_STAND_IN(void, glfwGetFramebufferSize, GLFWwindow *window, int *width, int *height);
PULKA_STAND_IN(int, glfwWindowShouldClose, GLFWwindow *window);
PULKA_STAND_IN(void, glfwSetWindowShouldClose, GLFWwindow *window, int value);
PULKA_STAND_IN(void, glfwSwapInterval, int interval);
PULKA_STAND_IN(void, glfwSwapBuffers, GLFWwindow *window);

PULKA_STAND_IN(void, glfwPollEvents, void);
PULKA_STAND_IN(int, glfwGetKey, GLFWwindow *window, int key);
PULKA_STAND_IN(GLFWkeyfun, glfwSetKeyCallback, GLFWwindow *window, GLFWkeyfun callback);
PULKA_STAND_IN(int, glfwGetMouseButton, GLFWwindow *window, int button);
PULKA_STAND_IN(void, glfwGetCursorPos, GLFWwindow *window, double *x, double *y);

#endif
