#include "studio/overlay.h"

#include "assets/font.h"

#include <pulka.h>
#include <string.h>

enum { MARGIN = 24, TEXT_SIZE = 21, CODE_SIZE = 18, ROOM = FRAME_WIDTH - 2 * MARGIN };

static void add_box(FrameOutput *overlay, float x, float y, float width, float height, TColor color)
{
    frame_add_draw(overlay,
                   (FrameDraw){FRAME_RECTANGLE, color, x, y, .rectangle = {width, height, 0}});
}

static void add_text(FrameOutput *overlay, float y, float size, FrameFont font, TColor color,
                     const char *text)
{
    FrameString string = frame_add_string(overlay, text);
    frame_add_draw(overlay, (FrameDraw){FRAME_TEXT, color, MARGIN, y,
                                        .text = {size, string, FRAME_LEFT, (uint8_t)font}});
}

// Turns spaces into line breaks so that the text fits, and gives the number of lines.
static int wrap(char *text)
{
    int lines = 1;
    float width = 0;
    char *space = NULL;
    for (char *c = text; *c; c = g_utf8_next_char(c)) {
        if (*c == ' ') space = c;
        width += font_glyph(g_utf8_get_char(c), false)->advance * TEXT_SIZE;
        if (*c != '\n') {
            if (width <= ROOM || space == NULL) continue;
            c = space;
        }
        *c = '\n';
        space = NULL;
        width = 0;
        lines++;
    }
    return lines;
}

void overlay_problem(FrameOutput *overlay, const Problem *problem)
{
    g_autofree char *message = g_strdup(problem->message);
    message[0] = g_ascii_toupper(message[0]);
    float message_height = (float)(wrap(message) * TEXT_SIZE);
    float code_height = *problem->source_line ? 2 * CODE_SIZE + 12 : 0;
    float y = FRAME_HEIGHT - (message_height + code_height + 110);
    add_box(overlay, 0, y, FRAME_WIDTH, FRAME_HEIGHT - y, Fade(Navy, 0.95));
    add_box(overlay, 0, y, FRAME_WIDTH, 4, Red);

    g_autofree char *file = problem->file ? g_filename_display_basename(problem->file) : NULL;
    g_autofree char *heading =
        file ? g_strdup_printf("%s, line %d", file, problem->line) : g_strdup("Pulka cannot go on");
    add_text(overlay, y + 18, TEXT_SIZE, FRAME_SANS, Orange, heading);
    y += 50;
    add_text(overlay, y, TEXT_SIZE, FRAME_SANS, White, message);
    y += message_height + 12;
    add_text(overlay, y, CODE_SIZE, FRAME_MONO, Cyan, problem->source_line);
    g_autofree char *mark = g_strdup_printf("%*s", problem->column, problem->column ? "^" : "");
    add_text(overlay, y + CODE_SIZE, CODE_SIZE, FRAME_MONO, Orange, mark);
    add_text(overlay, FRAME_HEIGHT - 34, CODE_SIZE, FRAME_SANS, Gray,
             "Mend it and save the file: the game starts again by itself.");
}

void overlay_notice(FrameOutput *overlay, const char *text)
{
    add_box(overlay, 0, FRAME_HEIGHT - 40, FRAME_WIDTH, 40, Fade(Navy, 0.9));
    add_text(overlay, FRAME_HEIGHT - 29, CODE_SIZE, FRAME_SANS, White, text);
}
