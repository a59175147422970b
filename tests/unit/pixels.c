#include "pixels.h"

#include <stdio.h>
#include <stdlib.h>

Pixels *pixels_open(int width, int height)
{
    // The user's cache is no place for a test's shaders, and Mesa 25.0 leaks as it makes a new one.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    OsError error = {"Out of memory."};
    Pixels *pixels = calloc(1, sizeof *pixels);
    if (pixels) pixels->offscreen = offscreen_open(width, height, &error);
    if (pixels == NULL || pixels->offscreen == NULL) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
    pixels->width = width;
    pixels->height = height;
    frame_clear(&pixels->frame);
    return pixels;
}

void pixels_close(Pixels *pixels)
{
    offscreen_close(pixels->offscreen);
    frame_free(&pixels->frame);
    free(pixels);
}

int pixels_set_up(void **state)
{
    *state = pixels_open(FRAME_WIDTH, FRAME_HEIGHT);
    return 0;
}

int pixels_tear_down(void **state)
{
    pixels_close(*state);
    return 0;
}

void pixels_add_text(Pixels *pixels, float x, float y, float size, const char *text)
{
    FrameString string = frame_add_string(&pixels->frame, text);
    PIXELS_ADD(pixels, FRAME_TEXT, 0xFFFFFF, x, y, .text = {.size = size, .string = string});
}

PixelsInk pixels_draw(Pixels *pixels)
{
    const uint8_t *rgba = pixels->rgba = offscreen_draw(pixels->offscreen, &pixels->frame);
    frame_clear(&pixels->frame);
    PixelsInk ink = {.left = pixels->width, .top = pixels->height};
    for (int y = 0, width = pixels->width; y < pixels->height; y++) {
        for (int x = 0; x < width; x++, rgba += 4) {
            int green = rgba[1];
            if (green == 0) continue;
            ink.area += green / 255.0;
            ink.x += green / 255.0 * (x + 0.5);
            ink.y += green / 255.0 * (y + 0.5);
            ink.partial += green < 255;
            if (green > ink.brightest) ink.brightest = green;
            if (x < ink.left) ink.left = x;
            if (y < ink.top) ink.top = y;
            if (x >= ink.right) ink.right = x + 1;
            ink.bottom = y + 1;
        }
    }
    if (ink.area > 0) {
        ink.x /= ink.area;
        ink.y /= ink.area;
    }
    return ink;
}

FrameColor pixels_at(const Pixels *pixels, int x, int y)
{
    const uint8_t *rgba = pixels->rgba + (ptrdiff_t)(y * pixels->width + x) * 4;
    return (FrameColor)(255 - rgba[3]) << 24 | (FrameColor)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

uint64_t pixels_hash(const Pixels *pixels)
{
    uint64_t hash = 0;
    for (int i = 0; i < pixels->width * pixels->height; i++)
        hash = hash * 1000003 + pixels->rgba[i * 4 + 1];
    return hash;
}
