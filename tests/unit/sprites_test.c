// Sprites, judged by their pixels.

#include "engine/player/pictures.h"
#include "pixels.h"
#include "platform/file.h"
#include "scratch.h"
#include "unit.h"

#include <math.h>

enum { WHITE = 0xFFFFFF, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, MAGENTA = 0xFF00FF };
#define CLEAR 0xFF000000u

// No two pixels that are near each other are alike.
static uint32_t numbered(int x, int y)
{
    return (uint32_t)(x % 251 << 16 | (y % 241 + 1) << 8 | (x / 251 * 7 + y / 241) % 256);
}

static uint32_t white(int x, int y)
{
    (void)x, (void)y;
    return WHITE;
}

// Three by three frames of 16, green in the middle.
static uint32_t island(int x, int y)
{
    return x / 16 == 1 && y / 16 == 1 ? GREEN : RED;
}

// With its origin at the top left.
static FrameFile *add_file(FrameOutput *frame, const char *path, int width, int height, int side)
{
    FrameFile *file = FRAME_APPEND(frame->files, 1);
    *file = (FrameFile){.stamp = os_file_stamp(path),
                        .path = frame_add_string(frame, path),
                        .width = (uint16_t)width,
                        .height = (uint16_t)height,
                        .columns = (uint16_t)side,
                        .rows = (uint16_t)side};
    return file;
}

// Of the newest file. It is good until the next draw is added.
static FrameDraw *add_sprite(Pixels *pixels, double x, double y, double scale, double angle,
                             int frame)
{
    PIXELS_ADD(pixels, FRAME_SPRITE, WHITE, (float)x, (float)y,
               .sprite = {(float)angle, (float)scale, (float)scale,
                          (uint16_t)(pixels->frame.files.count - 1), (uint16_t)frame});
    return &pixels->frame.draws.items[pixels->frame.draws.count - 1];
}

static int count_of(const Pixels *pixels, FrameColor color)
{
    int count = 0;
    for (int y = 0; y < pixels->height; y++)
        for (int x = 0; x < pixels->width; x++) count += pixels_at(pixels, x, y) == color;
    return count;
}

static void a_frame_is_copied_exactly_however_it_is_flipped_or_quarter_turned(void **state)
{
    Pixels *pixels = *state;
    scratch_picture("numbered", 14, 10, numbered);
    for (int way = 0; way < 48; way++) {
        int quarters = way % 4, zoom = way / 16 + 1;
        int across = way & 4 ? -zoom : zoom, down = way & 8 ? -zoom : zoom;
        FrameFile *file = add_file(&pixels->frame, "numbered", 7, 5, 2);
        file->origin_x = 2, file->origin_y = 1;
        FrameDraw *draw = add_sprite(pixels, 100.3, 49.6, across, quarters * M_PI / 2, 1 + way % 3);
        draw->sprite.scale_y = (float)down;
        assert_int_equal(pixels_draw(pixels).partial, 35 * zoom * zoom);
        for (int i = 0; i < 35 * zoom * zoom; i++) {
            int u = i % (7 * zoom), v = i / (7 * zoom), frame = 1 + way % 3;
            double x = ((u + 0.5) / zoom - 2) * across, y = ((v + 0.5) / zoom - 1) * down;
            for (int turn = 0; turn < quarters; turn++) {
                double old_x = x;
                x = -y, y = old_x;
            }
            assert_int_equal(pixels_at(pixels, (int)(100 + x), (int)(50 + y)),
                             numbered(frame % 2 * 7 + u / zoom, frame / 2 * 5 + v / zoom));
        }
    }
}

static uint32_t spot(int x, int y)
{
    if (y != 3 || x < 5 || x > 6) return CLEAR | WHITE;
    return x == 5 ? WHITE : 0x80000000 | GREEN;
}

static void tint_transparency_and_order_are_kept(void **state)
{
    Pixels *pixels = *state;
    scratch_picture("spot", 9, 9, spot);
    for (int frame = 0; frame < 3; frame++) {
        pixels->frame.background = BLUE;
        add_file(&pixels->frame, "spot", 9, 9, 1);
        add_sprite(pixels, 0, 0, 1, 0, 0)->color = 0xFF8000;
        add_sprite(pixels, 0, 10, 1, 0, 0)->color = 0x80FFFFFF;
        PIXELS_ADD(pixels, FRAME_RECTANGLE, RED, 5, 23, .rectangle = {1, 1, 0});
        add_sprite(pixels, 0, 20, 1, 0, 0);
        PIXELS_ADD(pixels, FRAME_RECTANGLE, RED, 6, 23, .rectangle = {1, 1, 0});
        pixels_draw(pixels);
        assert_int_equal(count_of(pixels, BLUE), 800 * 600 - 6);
        assert_int_equal(pixels_at(pixels, 5, 3), 0xFF8000);
        assert_in_range(pixels_at(pixels, 6, 3) >> 8, 63, 65);
        assert_in_range(pixels_at(pixels, 6, 3) & 255, 127, 129);
        assert_in_range(pixels_at(pixels, 5, 13) >> 16, 126, 128);
        assert_int_equal(pixels_at(pixels, 5, 23), WHITE);
        assert_int_equal(pixels_at(pixels, 6, 23), RED);
    }
}

UNIT_TEST(tiles_show_no_seam_and_no_neighbour_in_any_window)
{
    scratch_picture("island", 48, 48, island);
    const int widths[] = {200, 332, 800, 1028};
    // Those beside 0.4863 are where an edge is rounded one way or the other.
    const double shifts[] = {0, 0.25, 0.5, 0.49999, 0.48629, 0.48631, 0.4858, 0.4868, 0.9};
    const double scales[] = {1, 1.37, 2.5, 0.6};
    for (int i = 0; i < 4; i++) {
        Pixels *pixels = pixels_open(widths[i], widths[i] * 3 / 4);
        for (int k = 0; k < 18; k++) {
            double scale = scales[k < 9 ? 0 : k % 3 + 1], side = 16 * scale, shift = shifts[k % 9];
            FrameFile *file = add_file(&pixels->frame, "island", 16, 16, 3);
            file->origin_x = file->origin_y = 8;
            for (int row = -1; row * side < 640; row++)
                for (int column = -1; column * side < 840; column++)
                    add_sprite(pixels, column * side + shift, row * side + shift,
                               row % 2 ? scale : -scale, column * M_PI / 2, 4);
            pixels_draw(pixels);
            assert_int_equal(count_of(pixels, GREEN), pixels->width * pixels->height);
        }
        pixels_close(pixels);
    }
}

static void a_turned_sprite_shows_only_itself(void **state)
{
    Pixels *pixels = *state;
    scratch_picture("island", 48, 48, island);
    for (int step = 0; step < 12; step++) {
        add_file(&pixels->frame, "island", 16, 16, 3);
        for (int i = 0; i < 400; i++) {
            double scale = 0.1 + i % 17 * 0.3;
            if (i < 9 && i != 4) add_sprite(pixels, 0, 0, 1, 0, i); // its neighbours in the atlas
            FrameDraw *draw =
                add_sprite(pixels, i % 20 * 42.1, i * 1.51, scale, step + i * 0.37, 4);
            if (i % 5 == 0) draw->sprite.scale_x /= (float)(i + 1);
        }
        PIXELS_ADD(pixels, FRAME_RECTANGLE, 0, 0, 0, .rectangle = {16, 16, 0});
        pixels_draw(pixels);
        assert_true(count_of(pixels, GREEN) > 200000);
        assert_int_equal(count_of(pixels, GREEN) + count_of(pixels, 0), 800 * 600);
    }
    add_file(&pixels->frame, "island", 16, 16, 3);
    add_sprite(pixels, 400, 100, 10, M_PI / 4, 4); // clockwise, so it hangs from its corner
    PixelsInk ink = pixels_draw(pixels);
    assert_float_equal(ink.area, 160 * 160, 200);
    assert_float_equal(ink.x, 400, 0.5);
    assert_float_equal(ink.y, (100 + 80 * M_SQRT2), 0.5);
}

static void a_picture_wider_than_the_atlas_is_whole(void **state)
{
    Pixels *pixels = *state;
    scratch_picture("wide", 8192, 700, numbered);
    for (int left = 0; left <= 7392; left += 3696) {
        add_file(&pixels->frame, "wide", 8192, 700, 1);
        add_sprite(pixels, -left, -100, 1, 0, 0);
        pixels_draw(pixels);
        for (int i = 0; i < 800 * 600; i++)
            assert_int_equal(pixels_at(pixels, i % 800, i / 800),
                             numbered(left + i % 800, 100 + i / 800));
    }
    scratch_picture("white", 1501, 1501, white);
    for (int step = 0; step < 8; step++) { // its pieces neither part nor overlap
        FrameFile *file = add_file(&pixels->frame, "white", 1501, 1501, 1);
        file->origin_x = file->origin_y = 750;
        add_sprite(pixels, 400, 300, 0.68 + step * 0.3, step % 2 * step, 0)->color = 0x80FFFFFF;
        pixels_draw(pixels);
        assert_in_range(pixels_at(pixels, 0, 0) & 255, 126, 128);
        assert_int_equal(count_of(pixels, pixels_at(pixels, 0, 0)), 800 * 600);
    }
}

static uint32_t checkered(int x, int y)
{
    return (x + y) % 2 ? WHITE : 0;
}

static void fine_detail_drawn_small_is_an_even_grey(void **state)
{
    Pixels *pixels = *state;
    scratch_picture("checkered", 1024, 1024, checkered);
    for (int side = 10; side < 600; side += 97) {
        add_file(&pixels->frame, "checkered", 1024, 1024, 1);
        add_sprite(pixels, 3.3, 3.3, side / 1024.0, 0, 0);
        pixels_draw(pixels);
        assert_int_equal(count_of(pixels, 0x808080), side * side);
    }
}

static void a_thousand_pictures_that_overflow_the_atlas_are_all_right(void **state)
{
    Pixels *pixels = *state;
    char path[32];
    for (int frame = 0; frame < 2; frame++) {
        for (int i = 0; i < 1000; i++) { // each leaves only its last column in sight
            int width = 140 + i % 100, row = i / 800 * 100;
            snprintf(path, sizeof path, "many/%d", i);
            if (frame == 0) scratch_picture(path, width, 100, numbered);
            add_file(&pixels->frame, path, width, 100, 1);
            add_sprite(pixels, 800 - i % 800 - width, row, 1, 0, 0);
        }
        pixels_draw(pixels);
        for (int i = 0; i < 1000; i++)
            assert_int_equal(pixels_at(pixels, 799 - i % 800, i / 800 * 100 + 50),
                             numbered(139 + i % 100, 50));
    }
}

static void a_changed_file_is_read_again_and_no_other(void **state)
{
    Pixels *pixels = *state;
    for (int version = 0; version < 2; version++) {
        scratch_picture("changing", 8, 8, version ? island : white);
        uint64_t stamp = os_file_stamp("changing") + (uint64_t)version;
        for (int frame = 0; frame < 2; frame++) {
            add_file(&pixels->frame, "changing", 8, 8, 1)->stamp = stamp;
            add_sprite(pixels, 0, 0, 1, 0, 0);
            pixels_draw(pixels);
            assert_int_equal(count_of(pixels, version ? RED : WHITE), 64);
            remove("changing");
        }
    }
}

static void a_file_that_is_not_as_recorded_is_a_placeholder(void **state)
{
    Pixels *pixels = *state;
    scratch_picture("small", 8, 8, white);
    scratch_text("words", "no picture");
    const struct {
        const char *path;
        int size, side;
    } cases[] = {{"gone", 20, 1},   {"words", 20, 1}, {"small", 20, 1},        {"small", 4, 1},
                 {"small", 8, 200}, {"small", 0, 1},  {"small", 65535, 65535}, {"", 8, 1}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        add_file(&pixels->frame, cases[i].path, cases[i].size, cases[i].size, cases[i].side);
        add_sprite(pixels, 10, 10, 1, 0, cases[i].side - 1);
        assert_int_equal(pixels_draw(pixels).brightest, 0);
        assert_int_equal(pixels_at(pixels, 13, 13), MAGENTA);
    }
}

static void extreme_numbers_draw_the_sprite_or_nothing(void **state)
{
    Pixels *pixels = *state;
    scratch_picture("island", 48, 48, island);
    const double far = FRAME_FARTHEST, numbers[] = {0, 1e-30, 1e-3, 1, -far, far};
    FrameFile *file = add_file(&pixels->frame, "island", 16, 16, 3);
    file->origin_x = file->origin_y = 8;
    for (int i = 0; i < 6 * 6 * 6 * 6; i++)
        add_sprite(pixels, numbers[i % 6], 300, numbers[i / 6 % 6], numbers[i / 36 % 6], 4)
            ->sprite.scale_y = (float)numbers[i / 216];
    pixels_draw(pixels);
    assert_int_equal(count_of(pixels, GREEN), 800 * 600);
    add_file(&pixels->frame, "island", 16, 16, 3);
    add_sprite(pixels, 10, 10, 0, 0, 4);
    assert_int_equal(pixels_draw(pixels).brightest, 0);
}

UNIT_TEST(idle_pictures_are_released)
{
    static Pictures pictures;
    memset(&pictures, 0, sizeof pictures);
    FrameOutput frame = {0};
    frame_clear(&frame);
    scratch_picture("kept", 8, 8, white);
    add_file(&frame, "kept", 8, 8, 1);
    add_file(&frame, "kept", 8, 8, 1)->stamp++;
    for (int tight = 0; tight < 2; tight++) {
        pictures_begin(&pictures, &frame);
        Picture *idle = pictures_get(&pictures, &frame, 1);
        size_t bytes = idle->sheet.bytes;
        if (tight) idle->sheet.bytes = PICTURES_ROOMY_BYTES;
        for (int i = 0; i <= (tight ? 1 : PICTURES_IDLE_FRAMES); i++) {
            assert_true(i == 0 || pictures.bytes > bytes);
            pictures_begin(&pictures, &frame);
            assert_int_equal(pictures_get(&pictures, &frame, 0)->serial, 1);
            pictures_age(&pictures);
        }
        assert_int_equal(pictures.bytes, bytes);
    }
    pictures_free(&pictures);
    frame_free(&frame);
}

int main(void)
{
    scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_is_copied_exactly_however_it_is_flipped_or_quarter_turned),
        cmocka_unit_test(tint_transparency_and_order_are_kept),
        cmocka_unit_test(tiles_show_no_seam_and_no_neighbour_in_any_window),
        cmocka_unit_test(a_turned_sprite_shows_only_itself),
        cmocka_unit_test(a_picture_wider_than_the_atlas_is_whole),
        cmocka_unit_test(fine_detail_drawn_small_is_an_even_grey),
        cmocka_unit_test(a_thousand_pictures_that_overflow_the_atlas_are_all_right),
        cmocka_unit_test(a_changed_file_is_read_again_and_no_other),
        cmocka_unit_test(a_file_that_is_not_as_recorded_is_a_placeholder),
        cmocka_unit_test(extreme_numbers_draw_the_sprite_or_nothing),
        cmocka_unit_test(idle_pictures_are_released),
    };
    return PIXELS_RUN(tests);
}
