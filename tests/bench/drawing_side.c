// Usage: PROGRAM scenes                  lists them
//        PROGRAM pictures                writes the scenes' sprites to this folder
//        PROGRAM time KIND SCENE...      prints each one's name and the median milliseconds of a
//                                        frame: by the clock, and of all threads' processor time
//        PROGRAM keep KIND SCENE...      writes each one's first frame to SCENE.bmp
//        PROGRAM compare KIND SCENE...   prints the percentage of it that differs from SCENE.bmp
// The top of each program's file lists its kinds.

#include "drawing_side.h"

#include "engine/assets/image.h"
#include "platform/clock.h"

#include <math.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WARM_FRAMES = 2, FEWEST_FRAMES = 3, MOST_FRAMES = 60 };
enum { PATCH = 10, PATCHES = SIDE_WIDTH / PATCH * (SIDE_HEIGHT / PATCH), VISIBLE_STEP = 48 };
#define ENOUGH_MILLISECONDS 40

typedef struct {
    double clock, processor;
} Time;

static uint8_t pixels[SIDE_WIDTH * SIDE_HEIGHT * 4];

_Noreturn void side_fail(const char *message)
{
    fprintf(stderr, "drawing: %s\n", message);
    exit(2);
}

static void write_sprite(const char *name, int side, bool soft, int hue)
{
    for (int i = 0; i < side * side; i++) {
        int x = i % side, y = i / side;
        double inside = side / 2.0 - hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0);
        uint8_t *pixel = &pixels[(size_t)i * 4];
        pixel[0] = (uint8_t)(40 + x * 192 / side);
        pixel[1] = (uint8_t)(40 + y * 192 / side);
        pixel[2] = (uint8_t)(hue * 32);
        pixel[3] = soft ? (uint8_t)(255 * fmax(0, fmin(1, inside / 3))) : 255;
    }
    if (!stbi_write_png(name, side, side, 4, pixels, 0)) side_fail("cannot write a picture");
}

static void write_sprites(void)
{
    write_sprite("ball.png", 32, true, 7);
    write_sprite("planet.png", 256, true, 4);
    write_sprite("tile.png", 32, false, 1);
    for (char name[] = "gem0.png"; name[3] < '8'; name[3]++)
        write_sprite(name, 16, true, name[3] - '0');
}

static Time timed_frame(int wheel, int way)
{
    double start = os_now();
    clock_t used = clock();
    side_frame(wheel, way, NULL);
    return (Time){(os_now() - start) * 1000, (double)(clock() - used) * 1000 / CLOCKS_PER_SEC};
}

static int by_value(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, by_value);
    return values[count / 2];
}

// Gives up at once on a way that is far behind the best so far.
static Time median_time(int scene, int way, Time best)
{
    for (int i = 0; i < WARM_FRAMES; i++) {
        Time time = timed_frame(i ? 0 : scene, way);
        if (i > 0 && time.processor > 3 * best.processor && time.clock > 3 * best.clock)
            return time;
    }
    double clocks[MOST_FRAMES], processors[MOST_FRAMES], total = 0;
    int count = 0;
    for (; count < FEWEST_FRAMES || (count < MOST_FRAMES && total < ENOUGH_MILLISECONDS); count++) {
        Time time = timed_frame(0, way);
        total += clocks[count] = time.clock;
        processors[count] = time.processor;
    }
    return (Time){median(clocks, count), median(processors, count)};
}

static void print_time(int scene, int ways)
{
    Time best = {INFINITY, INFINITY};
    for (int way = 0; way < ways; way++) {
        Time time = median_time(scene, way, best);
        best = (Time){fmin(best.clock, time.clock), fmin(best.processor, time.processor)};
    }
    printf("%s %.3f %.3f\n", side_scene(scene), best.clock, best.processor);
}

// The peers' edges are jagged, so the mean colours of small squares are compared.
static bool patch_differs(const uint8_t *kept, int patch)
{
    int left = patch * PATCH % SIDE_WIDTH, top = patch * PATCH / SIDE_WIDTH * PATCH;
    for (int channel = 0; channel < 3; channel++) {
        int sum = 0;
        for (int i = 0; i < PATCH * PATCH; i++) {
            int at = ((top + i / PATCH) * SIDE_WIDTH + left + i % PATCH) * 4 + channel;
            sum += pixels[at] - kept[at];
        }
        if (abs(sum) > VISIBLE_STEP * PATCH * PATCH) return true;
    }
    return false;
}

// For the way that is furthest from the kept picture.
static void print_difference(int scene, int ways, const char *path)
{
    Image kept;
    OsError error;
    if (!image_load(path, &kept, &error)) side_fail(error.text);
    int most = 0;
    for (int way = 0; way < ways; way++) {
        side_frame(scene, way, pixels);
        int count = 0;
        for (int patch = 0; patch < PATCHES; patch++) count += patch_differs(kept.pixels, patch);
        if (count > most) most = count;
    }
    image_free(&kept);
    printf("%s %.2f\n", side_scene(scene), 100.0 * most / PATCHES);
}

static void keep(int scene, const char *path)
{
    side_frame(scene, 0, pixels);
    if (!stbi_write_bmp(path, SIDE_WIDTH, SIDE_HEIGHT, 4, pixels))
        side_fail("cannot write a picture");
}

static int find_scene(const char *name)
{
    for (int number = 1; side_scene(number); number++)
        if (strcmp(side_scene(number), name) == 0) return number;
    side_fail("there is no such scene");
}

int main(int count, char **words)
{
    const char *job = count > 1 ? words[1] : "";
    if (strcmp(job, "pictures") == 0) return write_sprites(), 0;
    if (strcmp(job, "scenes") == 0) {
        for (int number = 1; side_scene(number); number++) puts(side_scene(number));
        return 0;
    }
    if (count < 4) side_fail("the top of drawing_side.c says how to use it");
    int ways = side_open(words[2]);
    for (int i = 3; i < count; i++) {
        int scene = find_scene(words[i]);
        char path[64];
        snprintf(path, sizeof path, "%s.bmp", words[i]);
        if (strcmp(job, "keep") == 0)
            keep(scene, path);
        else if (strcmp(job, "compare") == 0)
            print_difference(scene, ways, path);
        else
            print_time(scene, ways);
    }
    side_close();
    return 0;
}
