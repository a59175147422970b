// Your own Pulka: a window, a loop and a few ways to draw. Below it, a game that runs on it.

#include <GLFW/glfw3.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

// ---- The engine ----

typedef unsigned TColor; // 0xRRGGBB
enum { Navy = 0x11152E, Blue = 0x2B3A78, Green = 0x4CD05A, Yellow = 0xFFE03D, White = 0xFFFFFF };
enum { ScreenWidth = 800, ScreenHeight = 600 };
const double Pi = 3.141592653589793;

static GLFWwindow *window;

void Draw(double dt); // the game must have one

// One of a colour's three bytes, as OpenGL wants it: from 0 to 1.
static float share(TColor color, int place)
{
    return (float)((color >> place) & 255) / 255;
}

static void use_color(TColor color)
{
    glColor3f(share(color, 16), share(color, 8), share(color, 0));
}

void ClearScreen(TColor color)
{
    glClearColor(share(color, 16), share(color, 8), share(color, 0), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void DrawRectangle(double x, double y, double width, double height, TColor color)
{
    use_color(color);
    glBegin(GL_QUADS);
    glVertex2d(x, y);
    glVertex2d(x + width, y);
    glVertex2d(x + width, y + height);
    glVertex2d(x, y + height);
    glEnd();
}

void DrawCircle(double x, double y, double radius, TColor color)
{
    DrawRectangle(x - radius, y - radius, 2 * radius, 2 * radius, color); // task 1
}

void DrawLine(double x1, double y1, double x2, double y2, double width, TColor color)
{
    // task 4
}

bool KeyDown(int key)
{
    return false; // task 3
}

bool KeyPressed(int key)
{
    return false; // task 3
}

// The seconds since the frame before.
static double frame_time(void)
{
    return 1.0 / 60; // task 2
}

int main(void)
{
    if (glfwInit()) window = glfwCreateWindow(ScreenWidth, ScreenHeight, "My Pulka", NULL, NULL);
    if (window == NULL) {
        fprintf(stderr, "Cannot open a window. Is there a display?\n");
        return 1;
    }
    glfwMakeContextCurrent(window); // OpenGL is to draw in this window
    glfwSwapInterval(1);            // in step with the monitor
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, ScreenWidth, ScreenHeight, 0, -1, 1); // its left, right, bottom and top

    while (!glfwWindowShouldClose(window)) {
        int width, height;
        glfwGetFramebufferSize(window, &width, &height);
        glViewport(0, 0, width, height); // fill it, whatever its size is now
        glfwPollEvents();
        Draw(frame_time());
        glfwSwapBuffers(window);
    }
    glfwTerminate();
    return 0;
}

// ---- The game: the ball of lesson 3, with a rope and some keys ----

const double Radius = 30;
static double x = 400, y = 300;
static double speed = 220;
static bool paused;

void Draw(double dt)
{
    if (KeyPressed(GLFW_KEY_ENTER)) paused = !paused;
    if (KeyPressed(GLFW_KEY_SPACE)) speed = -speed;
    if (KeyDown(GLFW_KEY_UP) && y > 100) y -= 200 * dt;
    if (KeyDown(GLFW_KEY_DOWN) && y < 500) y += 200 * dt;

    if (!paused) x += speed * dt;
    if (x > ScreenWidth - Radius) speed = -220;
    if (x < Radius) speed = 220;

    ClearScreen(Navy);
    DrawRectangle(x - Radius, 560, 2 * Radius, 8, Blue); // its shadow
    DrawLine(400, 0, x, y, 10, Green);
    DrawCircle(x, y, Radius, Yellow);
    DrawCircle(x - 9, y - 10, 7, White); // a spot of light
}
