// Usage: drawing_bench pictures                    writes the scenes' pictures to this folder
//        drawing_bench exported SCENE              prints the median milliseconds of a frame
//        drawing_bench learner SCENE LESSON        the same with the lesson in a child process
//        drawing_bench opengl|software SCENE       the same for SDL2, in the faster of its ways
//        drawing_bench compare SCENE               prints the percentage of pixels that differ
// With no DISPLAY both sides draw through EGL.

#include "drawing_peer.h"
#include "engine/api/core.h"
#include "engine/player/renderer.h"
#include "engine/player/window.h"
#include "platform/clock.h"
#include "tools/capture/offscreen.h"
#include "tools/run/child.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <stb_image_write.h>
#include <stdio.h>

enum { WARM_FRAMES = 3, FEWEST_FRAMES = 3, MOST_FRAMES = 60, VISIBLE_STEP = 32 };
enum { AREA = FRAME_WIDTH * FRAME_HEIGHT };
#define ENOUGH_SECONDS 0.08

static FrameInput input;
static Child *child;
static PlayerWindow *window;
static Renderer *renderer;

static _Noreturn void fail(const char *message)
{
    fprintf(stderr, "drawing_bench: %s\n", message);
    exit(2);
}

static void write_picture(const char *name, int side, bool soft, int hue)
{
    uint8_t pixels[32 * 32][4];
    for (int i = 0; i < side * side; i++) {
        int x = i % side, y = i / side;
        double inside = side / 2.0 - hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0);
        pixels[i][0] = (uint8_t)(40 + x * 6);
        pixels[i][1] = (uint8_t)(40 + y * 6);
        pixels[i][2] = (uint8_t)(hue * 32);
        pixels[i][3] = soft ? (uint8_t)(255 * fmax(0, fmin(1, inside / 3))) : 255;
    }
    if (!stbi_write_png(name, side, side, 4, pixels, 0)) fail("cannot write a picture");
}

static void write_pictures(void)
{
    write_picture("ball.png", 32, true, 7);
    write_picture("tile.png", 32, false, 1);
    for (int i = 0; i < 8; i++) {
        g_autofree char *name = g_strdup_printf("gem%d.png", i);
        write_picture(name, 16, true, i);
    }
}

static void open_ours(void)
{
    OsError error;
    WindowFailure failure;
    if (getenv("DISPLAY"))
        window = window_open("Pulka", NULL, &failure, &error);
    else if (offscreen_open(FRAME_WIDTH, FRAME_HEIGHT, &error))
        renderer = renderer_open(eglGetProcAddress, NULL, &error);
    if (!window && !renderer) fail(error.text);
}

static void start_child(const char *path, FrameStart *start)
{
    OsError error;
    Problem *problem;
    Lesson *lesson = lesson_find(path, &error);
    if (lesson == NULL) fail(error.text);
    Program *program = build_lesson(lesson, &problem);
    if (program == NULL) fail(problem_text(problem));
    child = child_start();
    child_load(child, program, start, 0);
}

static double our_frame(void)
{
    double start = os_now();
    g_autofree FramePacket *packet = NULL;
    if (child) {
        Problem *problem;
        child_send(child, &input, 1);
        packet = child_receive(child, INFINITY, &problem);
        if (packet == NULL) fail(problem_text(problem));
    }
    const FrameOutput *frame = packet ? &packet->output : core_frame(&input);
    if (window) {
        window_show(window, frame, NULL);
    } else {
        renderer_draw(renderer, FRAME_WIDTH, FRAME_HEIGHT, false, frame, NULL);
    }
    glFinish();
    return os_now() - start;
}

// The peer is given its list of things for nothing: the game's own time counts only against us.
static double peer_frame(PeerWay way)
{
    const FrameOutput *frame = core_frame(&input);
    double start = os_now();
    peer_show(frame, way, NULL);
    return os_now() - start;
}

static int by_value(const void *a, const void *b)
{
    return Sign(*(const double *)a - *(const double *)b);
}

static double median_milliseconds(PeerWay way)
{
    double times[MOST_FRAMES], total = 0;
    int count = -WARM_FRAMES;
    for (; count < FEWEST_FRAMES || (count < MOST_FRAMES && total < ENOUGH_SECONDS); count++) {
        double time = window || renderer ? our_frame() : peer_frame(way);
        if (count >= 0) total += times[count] = time;
    }
    qsort(times, (size_t)count, sizeof *times, by_value);
    return times[count / 2] * 1000;
}

// On the third frame, and for the peer's way that is further from ours.
static double differing_percent(void)
{
    static uint8_t theirs[PEER_WAYS][AREA * 4];
    const FrameOutput *frame = NULL;
    for (int i = 0; i < 3; i++) {
        frame = core_frame(&input);
        for (int way = 0; way < PEER_WAYS; way++) peer_show(frame, (PeerWay)way, theirs[way]);
    }
    peer_close();
    OsError error;
    Offscreen *offscreen = offscreen_open(FRAME_WIDTH, FRAME_HEIGHT, &error);
    if (offscreen == NULL) fail(error.text);
    offscreen_draw(offscreen, frame);
    const uint8_t *ours = offscreen_draw(offscreen, frame);
    int most = 0;
    for (int way = 0; way < PEER_WAYS; way++) {
        int count = 0;
        for (int i = 0; i < AREA * 4; i += 4) {
            int step = 0;
            for (int c = i; c < i + 3; c++) step = MAX(step, abs(ours[c] - theirs[way][c]));
            count += step > VISIBLE_STEP;
        }
        most = MAX(most, count);
    }
    return 100.0 * most / AREA;
}

int main(int count, char **words)
{
    if (count == 2 && strcmp(words[1], "pictures") == 0) return write_pictures(), 0;
    if (count < 3) fail("the top of drawing_bench.c says how to use it");
    static const char *const folders[] = {".", NULL};
    FrameStart start = {.seed = 1};
    core_start((CoreLesson){Setup, Draw, fail, .folders = folders}, &start);
    input = frame_first_input();
    frame_set_key(&input, KeyA + (int)strtol(words[2], NULL, 10), true);
    frame_next_input(&input);

    const char *side = words[1];
    bool compare = strcmp(side, "compare") == 0;
    if (count == 4) start_child(words[3], &start);
    if (child || strcmp(side, "exported") == 0) {
        open_ours();
        printf("%.3f\n", median_milliseconds(PEER_WAYS));
        child_stop(child);
    } else if (!peer_open(compare ? "opengl" : side)) {
        fail("SDL2 does not offer that renderer");
    } else if (compare) {
        printf("%.3f\n", differing_percent());
    } else {
        printf("%.3f\n", fmin(median_milliseconds(PEER_CALLS), median_milliseconds(PEER_GEOMETRY)));
    }
    return 0;
}
