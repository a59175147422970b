// Picture files of every kind, whole and damaged.

#include "assets/image.h"
#include "frame/random.h"
#include "scratch.h"
#include "unit.h"

#include <cgif.h>
#include <glib.h>
#include <stb_image_write.h>

enum { SIDE = 16, AREA = SIDE * SIDE };

static OsError error;

static bool load(const GByteArray *file, size_t size, Image *image)
{
    scratch_write("picture", file->data, size);
    return image_load("picture", image, &error);
}

static void add_bytes(void *file, void *bytes, int size)
{
    g_byte_array_append(file, bytes, (guint)size);
}

static void add_chunk(GByteArray *file, const char *kind, const void *bytes, guint size)
{
    add_bytes(file, &(uint32_t){GUINT32_TO_BE(size)}, 4);
    guint first = file->len;
    g_byte_array_append(g_byte_array_append(file, (const guint8 *)kind, 4), bytes, size);
    uint32_t sum = UINT32_MAX;
    for (guint i = first; i < file->len; i++) {
        sum ^= file->data[i];
        for (int bit = 0; bit < 8; bit++) sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
    }
    add_bytes(file, &(uint32_t){GUINT32_TO_BE(~sum)}, 4);
}

// Its pixels are one row, stored without compression.
static GByteArray *png(uint32_t width, uint32_t height, uint8_t depth, uint8_t kind,
                       const char *row, uint8_t size)
{
    GByteArray *file =
        g_byte_array_append(g_byte_array_new(), (const guint8 *)"\x89PNG\r\n\x1A\n", 8);
    uint8_t header[13] = {[8] = depth, kind};
    memcpy(header, (uint32_t[]){GUINT32_TO_BE(width), GUINT32_TO_BE(height)}, 8);
    add_chunk(file, "IHDR", header, sizeof header);
    if (kind == 3) {
        add_chunk(file, "PLTE", "\x10\x20\x30\x40\x50\x60", 6);
        add_chunk(file, "tRNS", "\x80", 1);
    }
    uint8_t data[40] = {0x78, 1, 1, (uint8_t)(size + 1), 0, (uint8_t) ~(size + 1), 255, 0};
    uint32_t low = 1, high = 1;
    for (int i = 0; i < size; i++) high += low += (uint8_t)row[i];
    memcpy(mempcpy(data + 8, row, size), &(uint32_t){GUINT32_TO_BE(high << 16 | low)}, 4);
    add_chunk(file, "IDAT", data, 12u + size);
    add_chunk(file, "IEND", "", 0);
    return file;
}

UNIT_TEST(every_kind_of_png_becomes_rgba)
{
    const struct {
        uint8_t depth, kind, size;
        const char *row, *rgba;
    } cases[] = {
        {1, 0, 1, "\x80", "\xFF\xFF\xFF\xFF\0\0\0\xFF"},
        {8, 0, 2, "\x11\x22", "\x11\x11\x11\xFF\x22\x22\x22\xFF"},
        {16, 0, 4, "\x11\x01\x22\x02", "\x11\x11\x11\xFF\x22\x22\x22\xFF"},
        {8, 4, 4, "\x11\x80\x22\0", "\x11\x11\x11\x80\x22\x22\x22\0"},
        {4, 3, 1, "\x10", "\x40\x50\x60\xFF\x10\x20\x30\x80"},
        {8, 3, 2, "\0\1", "\x10\x20\x30\x80\x40\x50\x60\xFF"},
        {8, 2, 6, "abcdef", "abc\377def\377"},
        {16, 6, 16, "aabbccddeeffgghh", "abcdefgh"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        g_autoptr(GByteArray) file =
            png(2, 1, cases[i].depth, cases[i].kind, cases[i].row, cases[i].size);
        Image image;
        assert_true(load(file, file->len, &image));
        assert_true(image.width == 2 && image.height == 1);
        assert_memory_equal(image.pixels, cases[i].rgba, 8);
        image_free(&image);
    }
}

typedef enum { PNG, JPEG, BMP, TGA, PACKED_TGA, GIF, FORMATS } Format;

static int add_gif_bytes(void *file, const uint8_t *bytes, size_t size)
{
    g_byte_array_append(file, bytes, (guint)size);
    return 0;
}

static uint8_t sample_channel(int pixel, int channel)
{
    return (uint8_t)(channel == 0 ? pixel % SIDE * 8 : channel == 1 ? pixel / SIDE * 8 : 200);
}

static GByteArray *sample(Format format)
{
    GByteArray *file = g_byte_array_new();
    uint8_t rgb[AREA * 3], indices[AREA];
    for (int i = 0; i < AREA * 3; i++) rgb[i] = sample_channel(i / 3, i % 3);
    for (int i = 0; i < AREA; i++) indices[i] = (uint8_t)i;
    stbi_write_tga_with_rle = format == PACKED_TGA;
    switch (format) {
    case PNG: stbi_write_png_to_func(add_bytes, file, SIDE, SIDE, 3, rgb, 0); break;
    case JPEG: stbi_write_jpg_to_func(add_bytes, file, SIDE, SIDE, 3, rgb, 100); break;
    case BMP: stbi_write_bmp_to_func(add_bytes, file, SIDE, SIDE, 3, rgb); break;
    case GIF: {
        CGIF *gif = cgif_newgif(&(CGIF_Config){.pGlobalPalette = rgb,
                                               .numGlobalPaletteEntries = AREA,
                                               .width = SIDE,
                                               .height = SIDE,
                                               .pWriteFn = add_gif_bytes,
                                               .pContext = file});
        cgif_addframe(gif, &(CGIF_FrameConfig){.pImageData = indices});
        cgif_close(gif);
        break;
    }
    default: stbi_write_tga_to_func(add_bytes, file, SIDE, SIDE, 3, rgb);
    }
    return file;
}

UNIT_TEST(every_format_gives_the_same_picture)
{
    for (Format format = 0; format < FORMATS; format++) {
        g_autoptr(GByteArray) file = sample(format);
        Image image;
        assert_true(load(file, file->len, &image));
        assert_true(image.width == SIDE && image.height == SIDE);
        for (int i = 0; i < AREA * 4; i++)
            assert_float_equal(image.pixels[i], (i % 4 == 3 ? 255 : sample_channel(i / 4, i % 4)),
                               (format == JPEG ? 4 : 0));
        image_free(&image);
    }
}

UNIT_TEST(a_file_cut_short_anywhere_is_refused)
{
    for (Format format = 0; format < FORMATS; format++) {
        g_autoptr(GByteArray) file = sample(format);
        for (size_t size = 0; size < file->len - (format == GIF);
             size++) { // GIF ends in a spare byte
            Image image;
            if (load(file, size, &image)) fail_msg("format %d passed at %zu bytes", format, size);
            assert_null(image.pixels);
            assert_contains(error.text, size ? "picture is damaged" : "picture is an empty file");
        }
    }
}

UNIT_TEST(damaged_bytes_give_an_error_or_a_whole_picture)
{
    uint64_t random = 1;
    for (Format format = 0; format < FORMATS; format++) {
        int refused = 0;
        for (int i = 0; i < 64; i++) {
            g_autoptr(GByteArray) file = sample(format);
            file->data[i % 2 ? i / 2 : (int)(frame_random(&random) * file->len)] ^= 0x14;
            Image image;
            if (load(file, file->len, &image)) {
                assert_in_range(image.width * image.height, 1, IMAGE_MOST_PIXELS);
                g_free(g_memdup2(image.pixels, (size_t)image.width * (size_t)image.height * 4));
                image_free(&image);
            } else {
                assert_contains(error.text, "picture is ");
                refused++;
            }
        }
        assert_true(refused > 0);
    }
}

UNIT_TEST(an_oversized_picture_is_refused_by_its_header)
{
    const uint32_t sizes[][2] = {
        {8193, 1}, {1, 8193}, {5001, 5000}, {20000, 20000}, {70000, 70000}};
    for (int i = 0; i < 5; i++) {
        g_autoptr(GByteArray) file = png(sizes[i][0], sizes[i][1], 8, 0, "", 0);
        assert_false(load(file, file->len, &(Image){0}));
        g_autofree char *words = g_strdup_printf("too large, at %u x %u", sizes[i][0], sizes[i][1]);
        assert_contains(error.text, i < 4 ? words : "picture is ");
    }
}

int main(void)
{
    scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_becomes_rgba),
        cmocka_unit_test(every_format_gives_the_same_picture),
        cmocka_unit_test(a_file_cut_short_anywhere_is_refused),
        cmocka_unit_test(damaged_bytes_give_an_error_or_a_whole_picture),
        cmocka_unit_test(an_oversized_picture_is_refused_by_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
