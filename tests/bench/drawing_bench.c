// Pulka's side of the drawing benchmark (drawing_side.h). Its kinds:
//     exported    the scenes are linked in
//     learner     drawing_scenes.c of this folder runs in a child process, as under `pulka run`
//     offscreen   linked in, and the picture can be read
// With no DISPLAY it draws through EGL.

#include "drawing_scenes.c" // NOLINT(bugprone-suspicious-include)
#include "drawing_side.h"
#include "engine/api/core.h"
#include "engine/player/renderer.h"
#include "engine/player/window.h"
#include "tools/capture/offscreen.h"
#include "tools/run/child.h"

#define EGL_NO_X11
#include <EGL/egl.h>

static Child *child;
static PlayerWindow *window;
static Offscreen *offscreen;
static Renderer *renderer;

static void start_child(FrameStart *start)
{
    OsError error;
    Problem *problem;
    Lesson *lesson = lesson_find("drawing_scenes.c", &error);
    if (lesson == NULL) side_fail(error.text);
    Program *program = build_lesson(lesson, &problem);
    if (program == NULL) side_fail(problem_text(problem));
    child = child_start();
    child_load(child, program, start, 0);
}

int side_open(const char *kind)
{
    static const char *const folders[] = {".", NULL};
    static FrameStart start = {.seed = 1};
    core_start((CoreLesson){NULL, Draw, side_fail, .folders = folders}, &start);
    if (strcmp(kind, "learner") == 0) start_child(&start);
    OsError error;
    WindowFailure failure;
    if (getenv("DISPLAY") && strcmp(kind, "offscreen") != 0)
        window = window_open("Pulka", NULL, &failure, &error);
    else if ((offscreen = offscreen_open(SIDE_WIDTH, SIDE_HEIGHT, &error)))
        renderer = renderer_open(eglGetProcAddress, NULL, &error);
    if (!window && !renderer) side_fail(error.text);
    return 1;
}

void side_close(void)
{
    child_stop(child);
}

const char *side_scene(int number)
{
    return number <= High(Scenes) + 1 ? Scenes[number - 1].name : NULL;
}

void side_frame(int wheel, int chosen, uint8_t *pixels)
{
    FrameInput input = frame_first_input();
    input.wheel = (float)wheel;
    g_autofree FramePacket *packet = NULL;
    if (child) {
        Problem *problem;
        child_send(child, &input, 1);
        packet = child_receive(child, INFINITY, &problem);
        if (packet == NULL) side_fail(problem_text(problem));
    }
    const FrameOutput *frame = packet ? &packet->output : core_frame(&input);
    if (pixels) {
        memcpy(pixels, offscreen_draw(offscreen, frame), (size_t)SIDE_WIDTH * SIDE_HEIGHT * 4);
    } else if (window) {
        window_show(window, frame, NULL);
    } else {
        renderer_draw(renderer, SIDE_WIDTH, SIDE_HEIGHT, false, frame, NULL);
    }
    glFinish();
}
