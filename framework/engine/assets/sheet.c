#include "engine/assets/sheet.h"

#include "engine/assets/image.h"

#include <stdlib.h>

static bool make_level(Sheet *sheet, SheetLevel *level, int width, int height)
{
    size_t area = (size_t)sheet->frames * (size_t)width * (size_t)height + SHEET_SLACK;
    size_t bytes = area * sizeof(uint32_t) + (size_t)sheet->frames * sizeof(SheetTrim);
    uint32_t *pixels = calloc(1, bytes);
    if (pixels == NULL) return false;
    *level = (SheetLevel){width, height, pixels, (SheetTrim *)(pixels + area)};
    sheet->bytes += bytes;
    return true;
}

static void trim_level(const SheetLevel *level, int frames)
{
    const uint32_t *pixel = level->pixels;
    for (int frame = 0; frame < frames; frame++) {
        SheetTrim trim = {UINT16_MAX, UINT16_MAX, 0, 0};
        for (int y = 0; y < level->height; y++) {
            for (int x = 0; x < level->width; x++) {
                if (*pixel++ == 0) continue;
                if (x < trim.left) trim.left = (uint16_t)x;
                if (y < trim.top) trim.top = (uint16_t)y;
                if (x >= trim.right) trim.right = (uint16_t)(x + 1);
                trim.bottom = (uint16_t)(y + 1);
            }
        }
        level->trims[frame] = trim;
    }
}

static uint32_t premultiplied(const uint8_t rgba[4])
{
    uint32_t pixel = rgba[3];
    for (int i = 0; i < 3; i++) pixel = pixel << 8 | (uint32_t)(rgba[i] * rgba[3] + 127) / 255;
    return pixel;
}

static void cut_up(Sheet *sheet, const Image *image, int columns, int rows)
{
    int width = image->width / columns, height = image->height / rows;
    sheet->frames = columns * rows;
    if (!make_level(sheet, sheet->levels, width, height)) {
        sheet->frames = 0;
        return;
    }
    uint32_t *pixel = sheet->levels[0].pixels;
    for (int frame = 0; frame < sheet->frames; frame++) {
        for (int y = 0; y < height; y++) {
            ptrdiff_t first =
                (frame / columns * height + y) * image->width + frame % columns * width;
            for (int x = 0; x < width; x++)
                *pixel++ = premultiplied(image->pixels + (first + x) * 4);
        }
    }
    trim_level(sheet->levels, sheet->frames);
}

void sheet_load(Sheet *sheet, const char *path, int width, int height, int columns, int rows)
{
    *sheet = (Sheet){0};
    Image image;
    OsError error;
    if (!image_load(path, &image, &error)) return;
    if (image.width == (int64_t)width * columns && image.height == (int64_t)height * rows)
        cut_up(sheet, &image, columns, rows);
    image_free(&image);
}

void sheet_free(Sheet *sheet)
{
    for (int i = 0; i < SHEET_LEVELS; i++) free(sheet->levels[i].pixels);
    *sheet = (Sheet){0};
}

// Of each byte, two at a time.
static uint32_t average(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t mask = 0x00FF00FF, half = 0x00020002;
    uint32_t low = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
    uint32_t high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;
    return (low >> 2 & mask) | (high >> 2 & mask) << 8;
}

const SheetLevel *sheet_level(Sheet *sheet, int level)
{
    SheetLevel *small = &sheet->levels[level];
    if (small->pixels) return small;
    const SheetLevel *large = level > 0 ? sheet_level(sheet, level - 1) : NULL;
    if (!large || !make_level(sheet, small, (large->width + 1) / 2, (large->height + 1) / 2))
        return NULL;
    uint32_t *pixel = small->pixels;
    for (ptrdiff_t frame = 0; frame < sheet->frames; frame++) {
        for (int y = 0; y < large->height; y += 2) {
            const uint32_t *upper = large->pixels + (frame * large->height + y) * large->width;
            const uint32_t *lower = y + 1 < large->height ? upper + large->width : upper;
            for (int x = 0; x < large->width; x += 2) {
                int next = x + 1 < large->width ? x + 1 : x;
                *pixel++ = average(upper[x], upper[next], lower[x], lower[next]);
            }
        }
    }
    trim_level(small, sheet->frames);
    return small;
}
