// Picture files of every kind, whole and damaged.

#include "engine/assets/image.h"
#include "engine/records/random.h"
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

typedef enum { PNG, JPEG, BMP, TGA, PACKED_TGA, GIF, PACKED_BMP, FORMATS } Format;

static int add_gif_bytes(void *file, const uint8_t *bytes, size_t size)
{
    g_byte_array_append(file, bytes, (guint)size);
    return 0;
}

static uint8_t sample_channel(int pixel, int channel)
{
    return (uint8_t)(channel == 0 ? pixel % SIDE * 8 : channel == 1 ? pixel / SIDE * 8 : 200);
}

// Colour number N is that of the sample's pixel N.
static GByteArray *packed_bmp(int width, int height, uint32_t bits, const void *runs, size_t size)
{
    GByteArray *file = g_byte_array_append(g_byte_array_new(), (const guint8 *)"BM", 2);
    const uint32_t header[13] = {0,
                                 0,
                                 54 + (4u << bits),
                                 40,
                                 (uint32_t)width,
                                 (uint32_t)height,
                                 bits << 16 | 1,
                                 bits == 8 ? 1 : 2};
    for (int i = 0; i < 13; i++) add_bytes(file, &(uint32_t){GUINT32_TO_LE(header[i])}, 4);
    for (int i = 0; i < 1 << bits; i++)
        add_bytes(file,
                  (uint8_t[4]){sample_channel(i, 2), sample_channel(i, 1), sample_channel(i, 0)},
                  4);
    return g_byte_array_append(file, runs, (guint)size);
}

static GByteArray *packed_bmp_sample(void)
{
    uint8_t runs[SIDE][SIDE + 4] = {0};
    for (int row = 0; row < SIDE; row++) {
        runs[row][1] = SIDE;
        for (int x = 0; x < SIDE; x++) runs[row][2 + x] = (uint8_t)((SIDE - 1 - row) * SIDE + x);
    }
    return packed_bmp(SIDE, SIDE, 8, runs, sizeof runs - 2);
}

static GByteArray *sample(Format format)
{
    if (format == PACKED_BMP) return packed_bmp_sample();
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

#define BYTES(text) text, sizeof(text) - 1

UNIT_TEST(a_bmp_of_runs_is_read)
{
    // A digit is a colour's number, and a dot is a pixel that the file skips.
    const struct {
        uint32_t bits;
        int height;
        const char *runs;
        size_t size;
        const char *pixels;
    } cases[] = {
        {8, 2, BYTES("\2\7\0\3\1\2\3\0\0\0\5\4\0\1"), "4444477123"},
        {8, -2, BYTES("\2\7\0\3\1\2\3\0\0\0\5\4\0\1"), "7712344444"},
        {8, 2, BYTES("\1\1\0\2\2\1\1\2\0\1"), "...2.1...."},
        {8, 2, BYTES("\10\1\0\0\10\2\0\0\10\3\0\2\377\377\0\3\1\2\3\0\0\1"), "2222211111"},
        {4, 2, BYTES("\5\x12\0\0\0\5\x34\x56\x70\0\0\1"), "3456712121"},
        {4, 2, BYTES("\0\3\x12\x30\2\x45\0\0\0\1"), ".....12345"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        g_autoptr(GByteArray) file =
            packed_bmp(5, cases[i].height, cases[i].bits, cases[i].runs, cases[i].size);
        Image image;
        assert_true(load(file, file->len, &image));
        assert_true(image.width == 5 && image.height == 2);
        char pixels[11] = "";
        for (size_t k = 0; k < 10; k++)
            pixels[k] = (char)(image.pixels[k * 4 + 3] ? '0' + image.pixels[k * 4] / 8 : '.');
        assert_string_equal(pixels, cases[i].pixels);
        image_free(&image);
    }
}

enum { EXIF_SIZE = 38, BLOCK = 8 };

// The maker's name comes before the orientation.
static void write_exif(uint8_t exif[EXIF_SIZE], int orientation, bool big_endian)
{
    static const char forms[2][EXIF_SIZE + 1] = {
        "II*\0\10\0\0\0\2\0\17\1\2\0\4\0\0\0Cam\0\22\1\3\0\1\0\0\0",
        "MM\0*\0\0\0\10\0\2\1\17\0\2\0\0\0\4Cam\0\1\22\0\3\0\0\0\1"};
    memcpy(exif, forms[big_endian], EXIF_SIZE);
    exif[30 + big_endian] = (uint8_t)orientation;
}

// Six grey blocks, stored as "012" over "345", with other notes before the EXIF.
static GByteArray *photograph(Format format, const uint8_t *exif, uint8_t size)
{
    uint8_t grey[2 * BLOCK][3 * BLOCK];
    for (int y = 0; y < 2 * BLOCK; y++)
        for (int x = 0; x < 3 * BLOCK; x++)
            grey[y][x] = (uint8_t)(y / BLOCK * 120 + x / BLOCK * 40 + 20);
    g_autoptr(GByteArray) plain = g_byte_array_new();
    if (format == PNG) stbi_write_png_to_func(add_bytes, plain, 3 * BLOCK, 2 * BLOCK, 1, grey, 0);
    if (format == JPEG) stbi_write_jpg_to_func(add_bytes, plain, 3 * BLOCK, 2 * BLOCK, 1, grey, 90);
    guint start = format == PNG ? 33 : 2;
    GByteArray *file = g_byte_array_append(g_byte_array_new(), plain->data, start);
    if (format == PNG) {
        add_chunk(file, "eXIf", exif, size);
    } else {
        g_byte_array_append(file, (const guint8 *)"\xFF\xE1\0\5XMP\xFF\xFF\xE1\0", 11);
        add_bytes(file, (uint8_t[]){(uint8_t)(size + 8), 'E', 'x', 'i', 'f', 0, 0}, 7);
        g_byte_array_append(file, exif, size);
    }
    return g_byte_array_append(file, plain->data + start, plain->len - start);
}

static const char *blocks_of(Format format, const uint8_t *exif, uint8_t size)
{
    static char blocks[16];
    g_autoptr(GByteArray) file = photograph(format, exif, size);
    Image image;
    assert_true(load(file, file->len, &image));
    char *next = blocks;
    for (ptrdiff_t y = BLOCK / 2; y < image.height; y += BLOCK, *next++ = ' ')
        for (ptrdiff_t x = BLOCK / 2; x < image.width; x += BLOCK)
            *next++ = (char)('0' + image.pixels[(y * image.width + x) * 4] / 40);
    next[-1] = '\0';
    image_free(&image);
    return blocks;
}

UNIT_TEST(a_photograph_is_upright_however_the_camera_was_held)
{
    const char *const seen[] = {"012 345",  "012 345",  "210 543",  "543 210",  "345 012",
                                "03 14 25", "30 41 52", "52 41 30", "25 14 03", "012 345"};
    for (int orientation = 0; orientation <= 9; orientation++) {
        for (int big_endian = 0; big_endian <= 1; big_endian++) {
            uint8_t exif[EXIF_SIZE];
            write_exif(exif, orientation, big_endian);
            assert_string_equal(blocks_of(JPEG, exif, EXIF_SIZE), seen[orientation]);
            assert_string_equal(blocks_of(PNG, exif, EXIF_SIZE), seen[orientation]);
        }
    }
}

UNIT_TEST(damaged_exif_does_no_harm)
{
    for (int i = 0; i < EXIF_SIZE; i++) {
        uint8_t exif[EXIF_SIZE];
        write_exif(exif, 6, i % 2);
        assert_string_equal(blocks_of(JPEG, exif, (uint8_t)i), i < 34 ? "012 345" : "30 41 52");
        exif[i] = 0xFF;
        assert_contains("012 345, 30 41 52", blocks_of(JPEG, exif, EXIF_SIZE));
    }
}

UNIT_TEST(a_kind_that_is_not_read_is_named)
{
    const struct {
        const char *start;
        size_t size;
        const char *kind;
    } cases[] = {
        {BYTES("RIFF\x24\0\0\0WEBPVP8 "), "is a WebP"},
        {BYTES("\0\0\0\30ftypheic\0\0\0\0mif1heic"), "is a HEIC"},
        {BYTES("\0\0\0\34ftypavif\0\0\0\0avifmif1"), "is an AVIF"},
        {BYTES("II*\0\10\0\0\0"), "is a TIFF"},
        {BYTES("MM\0*\0\0\0\10"), "is a TIFF"},
        {BYTES("\xEF\xBB\xBF\r\n<?xml version='1.0'?>\n<svg>"), "is an SVG"},
        {BYTES("<!DOCTYPE html><body><svg>"), "is a web page"},
        {BYTES("\xFF\xD8\xFF\xE0\0\4ab\xFF\xC9\0\13\10\0\1\0\1\1\1\21\0"), "arithmetic coding"},
        {BYTES("\xFF\xD8\xFF\xC1\0\13\14\0\1\0\1\1\1\21\0"), "is a JPEG of 12 bits"},
        {BYTES("BM\0\0\0\0\0\0\0\0\66\0\0\0\50\0\0\0\1\0\0\0\1\0\0\0\1\0\0\0\5\0\0\0"),
         "PNG inside"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        scratch_write("picture", cases[i].start, cases[i].size);
        assert_false(image_load("picture", &(Image){0}, &error));
        assert_contains(error.text, cases[i].kind);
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
        cmocka_unit_test(a_bmp_of_runs_is_read),
        cmocka_unit_test(a_photograph_is_upright_however_the_camera_was_held),
        cmocka_unit_test(damaged_exif_does_no_harm),
        cmocka_unit_test(a_kind_that_is_not_read_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
