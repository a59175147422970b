#include "tools/studio/text_look.h"

enum { GIVEN = 1 << 24 }; // tells black from no colour
enum { BOLD = 1, DIM, ITALIC, UNDERLINED, INVERSE = 7, STRUCK = 9, ENDS_A_FLAG = 20 };
enum { PAPER = GIVEN | 0x090C1E, INK = GIVEN | 0xE2E6F0 }; // as in console.css

// Black, red, green, yellow, blue, magenta, cyan and white, and then the same but bright. The first
// row can be read on the dark screen, and the second can be written on.
static const uint32_t palettes[2][16] = {
    {0x000000, 0xFF6B73, 0x4CD05A, 0xFFE03D, 0x6F9BFF, 0xE58AFF, 0x4FE3E8, 0xE2E6F0, //
     0x8890AA, 0xFF9A9F, 0x7EE08A, 0xFFF08F, 0x9DBBFF, 0xF0B5FF, 0x9AF2F5, 0xFFFFFF},
    {0x000000, 0xC62F3E, 0x1F8A3C, 0xD9B310, 0x2F55C4, 0xA23FB0, 0x168F9C, 0xD5D9E4, //
     0x565D78, 0xFF6B73, 0x4CD05A, 0xFFE03D, 0x6F9BFF, 0xE58AFF, 0x4FE3E8, 0xFFFFFF}};

static uint32_t mixed(int red, int green, int blue)
{
    return GIVEN | (uint32_t)(MIN(red, 255) << 16 | MIN(green, 255) << 8 | MIN(blue, 255));
}

// After the palette come a cube of colours, 6 to a side, and 24 greys.
static uint32_t numbered(int number, bool behind)
{
    static const int steps[] = {0, 95, 135, 175, 215, 255};
    int cube = number - 16, grey = 8 + 10 * (number - 232);
    if (number < 16) return GIVEN | palettes[behind][number];
    if (number < 232) return mixed(steps[cube / 36], steps[cube / 6 % 6], steps[cube % 6]);
    return mixed(grey, grey, grey);
}

// For a code from 30 to 49, or 90 to 107. Gives how many of the codes after it belong to it.
static int set_color(TextLook *look, const int *codes, int count)
{
    bool behind = codes[0] / 10 % 2 == 0;
    uint32_t *color = behind ? &look->background : &look->color;
    int digit = codes[0] % 10;
    if (digit != 8) {
        *color = digit == 9 ? 0 : numbered(digit + (codes[0] >= 90 ? 8 : 0), behind);
        return 0;
    }
    int more = count > 1 && codes[1] == 2 ? 4 : 2;
    if (more < count)
        *color = more == 4 ? mixed(codes[2], codes[3], codes[4]) : numbered(codes[2], behind);
    return more;
}

void text_look_change(TextLook *look, const int *codes, int count)
{
    for (int i = 0; i < count; i++) {
        int code = codes[i];
        if (code == 0) *look = (TextLook){0};
        if (code >= BOLD && code <= STRUCK) look->flags |= 1u << code;
        if (code == ENDS_A_FLAG + DIM) look->flags &= ~(1u << BOLD);
        if (code > ENDS_A_FLAG && code <= ENDS_A_FLAG + STRUCK)
            look->flags &= ~(1u << (code - ENDS_A_FLAG));
        if ((code >= 30 && code <= 49) || (code >= 90 && code <= 107))
            i += set_color(look, codes + i, count - i);
    }
}

static bool is_light(uint32_t color)
{
    return 3 * (color >> 16 & 255) + 6 * (color >> 8 & 255) + (color & 255) > 1400;
}

static void add_color(cJSON *span, const char *name, uint32_t color)
{
    char digits[8];
    g_snprintf(digits, sizeof digits, "#%06x", color & 0xFFFFFF);
    if (color) cJSON_AddStringToObject(span, name, digits);
}

cJSON *text_look_span(TextLook look, const char *text)
{
    static const char *const names[] = {"typed ",
                                        [BOLD] = "bold ",
                                        [DIM] = "dim ",
                                        [ITALIC] = "italic ",
                                        [STRUCK] = "struck ",
                                        [UNDERLINED] = "underlined "};
    uint32_t color = look.color, background = look.background;
    if (color == GIVEN && background == 0) color = numbered(8, false); // or it could not be seen
    if (color == 0 && is_light(background)) color = PAPER;
    bool inverse = look.flags & 1u << INVERSE;
    cJSON *span = cJSON_CreateObject();
    cJSON_AddStringToObject(span, "text", text);
    add_color(span, "color", !inverse ? color : background ? background : PAPER);
    add_color(span, "background", !inverse ? background : color ? color : INK);
    char classes[64] = "";
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i] && look.flags & 1u << i) g_strlcat(classes, names[i], sizeof classes);
    if (*classes) cJSON_AddStringToObject(span, "classes", g_strchomp(classes));
    return span;
}
