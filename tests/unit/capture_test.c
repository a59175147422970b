#include "platform/file.h"
#include "tools/capture/capture.h"

#include <setjmp.h>
#include <stb_image.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

enum { WIDTH = 128, HEIGHT = 96, AREA = WIDTH * HEIGHT, FRAMES = 6 };

static char path[] = "/tmp/pulka capture XXXXXX";
static uint32_t film[FRAMES][AREA]; // 0xAABBGGRR
static OsError error;

static int make_path(void **unused)
{
    (void)unused;
    return close(mkstemp(path));
}

static int remove_path(void **unused)
{
    (void)unused;
    return unlink(path);
}

static uint32_t color_number(int number)
{
    return 0xFF000000 | (uint32_t)number * 0x9E3779;
}

static int hundredths_of(int frame)
{
    return 2 + frame;
}

// Writes the film and gives what a reader sees in the time of each frame, to be freed. A repeat
// may be a picture of its own, or a longer wait on the one before: cgif's versions differ.
static uint32_t *through_gif(size_t *size)
{
    CaptureGif *gif = capture_gif_start(WIDTH, HEIGHT);
    for (int i = 0; i < FRAMES; i++) capture_gif_add(gif, (uint8_t *)film[i], hundredths_of(i));
    assert_true(capture_gif_finish(gif, path, &error));
    uint8_t *file = (uint8_t *)os_read_file(path, 1 << 24, size, &error);
    int *delays, width, height, frames, channels;
    uint8_t *pictures = stbi_load_gif_from_memory(file, (int)*size, &delays, &width, &height,
                                                  &frames, &channels, 4);
    assert_non_null(pictures);
    assert_int_equal(width, WIDTH);
    uint32_t *seen = malloc(sizeof film);
    size_t picture = 0;
    for (size_t i = 0; i < FRAMES; i++) {
        assert_true(picture < (size_t)frames);
        memcpy(seen + i * AREA, pictures + picture * sizeof *film, sizeof *film);
        delays[picture] -= hundredths_of((int)i) * 10;
        assert_true(delays[picture] >= 0);
        picture += delays[picture] == 0;
    }
    assert_int_equal(picture, frames);
    free(pictures);
    free(delays);
    free(file);
    return seen;
}

static size_t assert_film_is_exact(void)
{
    size_t size;
    uint32_t *seen = through_gif(&size);
    assert_true(memcmp(seen, film, sizeof film) == 0);
    free(seen);
    return size;
}

static void a_png_is_exact(void **state)
{
    (void)state;
    for (int i = 0; i < AREA; i++) film[0][i] = color_number(i);
    assert_true(capture_png(path, (uint8_t *)film[0], WIDTH, HEIGHT, &error));
    int width, height, channels;
    uint8_t *seen = stbi_load(path, &width, &height, &channels, 4);
    assert_int_equal(width, WIDTH);
    assert_memory_equal(seen, film[0], sizeof film[0]);
    free(seen);
}

static void up_to_256_colors_a_picture_are_exact(void **state)
{
    (void)state;
    const int counts[FRAMES] = {1, 256, 255, 2, 256, 256};
    for (int frame = 0; frame < FRAMES; frame++)
        for (int i = 0; i < AREA; i++)
            film[frame][i] = color_number(frame * 300 + i % counts[frame]);
    assert_film_is_exact();
}

static void what_stands_still_is_stored_once(void **state)
{
    (void)state;
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < AREA; i++) film[frame][i] = color_number(i * i / 7 % 199);
        film[frame][500 + frame / 2 * 300] = 0xFFFFFFFF; // every other picture is a repeat
    }
    assert_true(assert_film_is_exact() < AREA * 3 / 2);
}

static void flat_colors_stay_exact_among_thousands(void **state)
{
    (void)state;
    for (uint32_t frame = 0; frame < FRAMES; frame++)
        for (uint32_t i = 0; i < AREA; i++)
            film[frame][i] = i < AREA / 2 ? 0xFF402010 + i / (AREA / 8) + frame * 8
                                          : 0xFF000000 | frame << 20 | i / WIDTH << 9 | i % WIDTH;
    size_t size;
    uint32_t *seen = through_gif(&size);
    for (size_t frame = 0; frame < FRAMES; frame++) {
        const uint8_t *got = (uint8_t *)(seen + frame * AREA), *given = (uint8_t *)film[frame];
        for (int i = 0; i < AREA * 4; i++)
            assert_true(abs(got[i] - given[i]) <= (i < AREA * 2 ? 0 : 10));
    }
    free(seen);
}

static void a_failure_names_the_file_and_keeps_the_earlier_one(void **state)
{
    (void)state;
    assert_false(capture_png("/no such folder/a.png", (uint8_t *)film[0], WIDTH, HEIGHT, &error));
    assert_non_null(strstr(error.text, "/no such folder/a.png"));
    assert_true(os_write_file(path, "earlier", 7, &error));
    uint64_t stamp = os_file_stamp(path);
    assert_false(capture_gif_finish(capture_gif_start(WIDTH, HEIGHT), path, &error));
    assert_non_null(strstr(error.text, "no picture"));
    assert_true(capture_gif_finish(capture_gif_start(WIDTH, HEIGHT), NULL, &error));
    assert_int_equal(os_file_stamp(path), stamp);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_is_exact),
        cmocka_unit_test(up_to_256_colors_a_picture_are_exact),
        cmocka_unit_test(what_stands_still_is_stored_once),
        cmocka_unit_test(flat_colors_stay_exact_among_thousands),
        cmocka_unit_test(a_failure_names_the_file_and_keeps_the_earlier_one),
    };
    return cmocka_run_group_tests(tests, make_path, remove_path);
}
