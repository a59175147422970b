// The stand-ins for GLFW.

#include "engine/api/libc.h"
#include "tools/host/window.h"

#include <stand-ins/GLFW/glfw3.h>
#include <stdlib.h>

struct GLFWwindow {
    int width, height;
    bool should_close;
    FrameInput coming, polled;
    GLFWkeyfun on_key;
};

static struct {
    ConsoleSender *send;
    bool watched;
    GLFWwindow window;
    double zero;    // when glfwGetTime gives 0
    double shown;   // when the coming frame begins
    bool has_ended; // the input
} glfw;

// Each row is a run of keys that have the same order in both.
static const struct {
    int first, last;
    TKey key;
} keys[] = {{GLFW_KEY_A, GLFW_KEY_Z, KeyA},
            {GLFW_KEY_0, GLFW_KEY_9, Key0},
            {GLFW_KEY_SPACE, GLFW_KEY_SPACE, KeySpace},
            {GLFW_KEY_ESCAPE, GLFW_KEY_ESCAPE, KeyEscape},
            {GLFW_KEY_ENTER, GLFW_KEY_ENTER, KeyEnter},
            {GLFW_KEY_TAB, GLFW_KEY_BACKSPACE, KeyTab},
            {GLFW_KEY_LEFT, GLFW_KEY_LEFT, KeyLeft},
            {GLFW_KEY_RIGHT, GLFW_KEY_RIGHT, KeyRight},
            {GLFW_KEY_UP, GLFW_KEY_UP, KeyUp},
            {GLFW_KEY_DOWN, GLFW_KEY_DOWN, KeyDown}};

void glfw_prepare(ConsoleSender *send, bool watched)
{
    glfw.send = send;
    glfw.watched = watched;
}

static GLFWwindow *checked(GLFWwindow *window)
{
    if (window != &glfw.window) core_fail("this needs the window that glfwCreateWindow gave.");
    return window;
}

static void take_frame(void)
{
    char line[2 * sizeof(FrameInput) + 1];
    glfw.has_ended = console_read(line, sizeof line) < sizeof line;
    if (glfw.has_ended) return;
    unsigned char *bytes = (unsigned char *)&glfw.window.coming;
    for (size_t i = 0; i < sizeof(FrameInput); i++)
        bytes[i] = (unsigned char)strtoul((char[]){line[2 * i], line[2 * i + 1], '\0'}, NULL, 16);
    core_idle_until(glfw.shown += glfw.window.coming.dt);
}

// ---- Time ----

int glfwInit(void)
{
    glfwSetTime(0);
    return GLFW_TRUE;
}

double glfwGetTime(void)
{
    return core_clock() - glfw.zero;
}

void glfwSetTime(double seconds)
{
    glfw.zero = core_clock() - seconds;
}

// ---- The window ----

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters): GLFW has chosen them

GLFWwindow *glfwCreateWindow(int width, int height, const char *title, GLFWmonitor *monitor,
                             GLFWwindow *share)
{
    if (glfw.watched) {
        puts("This program opens a window of its own, which it can do only on Linux.\n"
             "The check can still see what it would draw.");
        Pulka_exit(0);
    }
    glfw.window = (GLFWwindow){.width = width, .height = height, .polled = frame_first_input()};
    glfw.shown = core_clock();
    take_frame();
    return &glfw.window;
}

void glfwGetWindowSize(GLFWwindow *window, int *width, int *height)
{
    if (width) *width = checked(window)->width;
    if (height) *height = checked(window)->height;
}

void glfwGetFramebufferSize(GLFWwindow *window, int *width, int *height)
{
    glfwGetWindowSize(window, width, height);
}

int glfwWindowShouldClose(GLFWwindow *window)
{
    return checked(window)->should_close;
}

void glfwSetWindowShouldClose(GLFWwindow *window, int value)
{
    checked(window)->should_close = value;
}

void glfwSwapBuffers(GLFWwindow *window)
{
    checked(window);
    if (glfw.has_ended) return;
    opengl_show();
    frame_add_note(core_output(), WINDOW_SHOWS, "");
    glfw.send(true);
    take_frame();
}

// clang-format off
void glfwTerminate(void) {}
void glfwWindowHint(int hint, int value) {}
void glfwSwapInterval(int interval) {}
void glfwDestroyWindow(GLFWwindow *window) { checked(window); }
void glfwMakeContextCurrent(GLFWwindow *window) { checked(window); }
void glfwSetWindowTitle(GLFWwindow *window, const char *title) { checked(window); }
// clang-format on
// NOLINTEND(misc-unused-parameters)

// ---- Keys and the mouse ----

static int state_of(const FrameInput *input, int key)
{
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (key >= keys[i].first && key <= keys[i].last)
            return frame_has_key(input->held, (int)keys[i].key + key - keys[i].first);
    return GLFW_RELEASE;
}

void glfwPollEvents(void)
{
    GLFWwindow *window = &glfw.window;
    FrameInput before = window->polled;
    window->polled = window->coming;
    window->should_close |= glfw.has_ended;
    for (int key = 0; window->on_key && key <= GLFW_KEY_UP; key++)
        if (state_of(&before, key) != state_of(&window->polled, key))
            window->on_key(window, key, key, state_of(&window->polled, key), 0);
}

int glfwGetKey(GLFWwindow *window, int key)
{
    return state_of(&checked(window)->polled, key);
}

GLFWkeyfun glfwSetKeyCallback(GLFWwindow *window, GLFWkeyfun callback)
{
    GLFWkeyfun before = checked(window)->on_key;
    window->on_key = callback;
    return before;
}

int glfwGetMouseButton(GLFWwindow *window, int button)
{
    return button >= 0 && button <= GLFW_MOUSE_BUTTON_MIDDLE &&
           frame_has_key(checked(window)->polled.held, MouseLeft + button);
}

void glfwGetCursorPos(GLFWwindow *window, double *x, double *y)
{
    if (x) *x = checked(window)->polled.mouse_x;
    if (y) *y = checked(window)->polled.mouse_y;
}
