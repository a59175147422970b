#include "tools/capture/palette.h"

#include <stdlib.h>
#include <string.h>

static uint32_t *place_of(const Palette *palette, const uint8_t rgb[3])
{
    return &palette->places[rgb[0] << 16 | rgb[1] << 8 | rgb[2]];
}

bool palette_clear(Palette *palette)
{
    if (palette->places == NULL) palette->places = calloc(1 << 24, sizeof *palette->places);
    if (palette->places == NULL) return false;
    for (uint32_t i = 0; i < palette->colors.count; i++)
        *place_of(palette, palette->colors.items[i].rgb) = 0;
    palette->colors.count = 0;
    palette->count = 0;
    return true;
}

void palette_free(Palette *palette)
{
    free(palette->places);
    free(palette->colors.items);
}

void palette_count(Palette *palette, const uint8_t rgb[3])
{
    uint32_t *place = place_of(palette, rgb);
    if (*place == 0) {
        *FRAME_APPEND(palette->colors, 1) =
            (PaletteColor){.rgb = {rgb[0], rgb[1], rgb[2]}, .distance = UINT32_MAX};
        *place = palette->colors.count;
    }
    palette->colors.items[*place - 1].pixels++;
}

// Squared, and weighted roughly as the eye is.
static uint32_t distance(const uint8_t a[3], const uint8_t b[3])
{
    int red = a[0] - b[0], green = a[1] - b[1], blue = a[2] - b[2];
    return (uint32_t)(3 * red * red + 4 * green * green + 2 * blue * blue);
}

// Again and again, takes the colour that is worst served so far. A colour that covers much counts
// as badly served however near its stand-in is.
void palette_choose(Palette *palette, int limit)
{
    enum { INEXACT = 32 };
    const uint8_t *newest = NULL;
    for (;;) {
        const PaletteColor *worst = NULL;
        uint64_t worst_harm = 0;
        for (uint32_t i = 0; i < palette->colors.count; i++) {
            PaletteColor *color = &palette->colors.items[i];
            uint32_t apart = newest ? distance(color->rgb, newest) : UINT32_MAX;
            if (apart < color->distance) {
                color->distance = apart;
                color->index = (uint8_t)(palette->count - 1);
            }
            uint64_t harm = color->pixels * ((uint64_t)color->distance + INEXACT);
            if (color->distance > 0 && harm > worst_harm) {
                worst = color;
                worst_harm = harm;
            }
        }
        if (worst == NULL || palette->count == limit) return;
        newest = memcpy(palette->chosen[palette->count++], worst->rgb, 3);
    }
}

uint8_t palette_index(const Palette *palette, const uint8_t rgb[3])
{
    return palette->colors.items[*place_of(palette, rgb) - 1].index;
}
