#include "engine/assets/bmp_runs.h"

// Where the header has these.
enum { RUNS_AT = 10, HEADER_AT = 14, WIDTH_AT = 18, HEIGHT_AT = 22, BITS_AT = 28, CODING_AT = 30 };

// What follows a count of 0. Any larger number is the count of pixels that are then listed.
enum { END_OF_ROW, END_OF_PICTURE, SKIP };

typedef struct {
    Image *image;
    Bytes palette;
    bool halves; // a byte holds two pixels
    bool from_the_top;
    int64_t x, y;
} Pen;

bool bmp_runs_size(Bytes file, int *width, int *height)
{
    uint32_t bits = bytes_number(file, BITS_AT, 2), coding = bytes_number(file, CODING_AT, 4);
    *width = (int32_t)bytes_number(file, WIDTH_AT, 4);
    *height = (int32_t)bytes_number(file, HEIGHT_AT, 4);
    uint64_t header = bytes_number(file, HEADER_AT, 4);
    return bytes_match(file, 0, "BM", 2) && header >= 40 &&
           HEADER_AT + header < bytes_number(file, RUNS_AT, 4) &&
           ((bits == 8 && coding == 1) || (bits == 4 && coding == 2));
}

// `number` is the pixel's place in its run. Some programs fill a row out past its end.
static void paint(Pen *pen, uint32_t byte, uint32_t number)
{
    const Image *image = pen->image;
    int64_t x = pen->x++, y = pen->from_the_top ? pen->y : image->height - 1 - pen->y;
    if (x >= image->width || pen->y >= image->height) return;
    uint64_t color = !pen->halves ? byte : number % 2 ? byte & 15 : byte >> 4;
    uint8_t *pixel = image->pixels + (y * image->width + x) * 4;
    for (unsigned i = 0; i < 3; i++)
        pixel[i] = (uint8_t)bytes_number(pen->palette, color * 4 + 2 - i, 1);
    pixel[3] = 255;
}

bool bmp_runs_paint(Bytes file, Image *image)
{
    uint64_t at = bytes_number(file, RUNS_AT, 4);
    uint64_t palette_at = HEADER_AT + (uint64_t)bytes_number(file, HEADER_AT, 4);
    Pen pen = {.image = image,
               .palette = bytes_part(file, palette_at, at - palette_at),
               .halves = bytes_number(file, BITS_AT, 2) == 4,
               .from_the_top = (int32_t)bytes_number(file, HEIGHT_AT, 4) < 0};
    while (at + 2 <= file.size) {
        uint32_t count = file.data[at], value = file.data[at + 1];
        at += 2;
        if (count > 0) {
            for (uint32_t i = 0; i < count && pen.x < image->width && pen.y < image->height; i++)
                paint(&pen, value, i);
        } else if (value == END_OF_ROW) {
            pen.x = 0, pen.y++;
        } else if (value == END_OF_PICTURE) {
            return true;
        } else if (value == SKIP) {
            pen.x += bytes_number(file, at, 1), pen.y += bytes_number(file, at + 1, 1);
            at += 2;
        } else {
            for (uint32_t i = 0; i < value; i++)
                paint(&pen, bytes_number(file, at + (pen.halves ? i / 2 : i), 1), i);
            uint32_t length = pen.halves ? (value + 1) / 2 : value;
            at += length + length % 2;
        }
    }
    // Not every program marks the end.
    return at == file.size &&
           (pen.y >= image->height || (pen.y == image->height - 1 && pen.x >= image->width));
}
