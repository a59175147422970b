#include "tools/studio/overlay.h"

#include "engine/assets/letters.h"
#include "engine/assets/measure.h"

void overlay_begin(FrameOutput *overlay, const FrameOutput *game)
{
    frame_clear(overlay);
    double scale = Max((double)FRAME_WIDTH / game->width, (double)FRAME_HEIGHT / game->height);
    overlay->width = (uint32_t)lround(game->width * scale);
    overlay->height = (uint32_t)lround(game->height * scale);
}

void overlay_box(FrameOutput *overlay, double x, double y, double width, double height,
                 TColor color)
{
    frame_add_draw(overlay, (FrameDraw){FRAME_RECTANGLE, color, (float)x, (float)y,
                                        .rectangle = {(float)width, (float)height, 0}});
}

void overlay_panel(FrameOutput *overlay, double x, double y, double width, double height)
{
    overlay_box(overlay, x, y, width, height, OVERLAY_PAPER);
    overlay_box(overlay, x, y, width, height, DarkGray);
    overlay->draws.items[overlay->draws.count - 1].rectangle.pen = 1;
}

void overlay_line(FrameOutput *overlay, double x1, double y1, double x2, double y2, float pen,
                  TColor color)
{
    frame_add_draw(overlay, (FrameDraw){FRAME_LINE, color, (float)x1, (float)y1,
                                        .line = {(float)x2, (float)y2, pen}});
}

void overlay_text(FrameOutput *overlay, double x, double y, OverlayStyle style, const char *format,
                  ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    FrameString string = frame_add_string(overlay, text);
    frame_add_draw(overlay, (FrameDraw){FRAME_TEXT, style.color, (float)x, (float)y,
                                        .text = {style.size, string, (uint8_t)style.align,
                                                 (uint8_t)style.font}});
}

char *overlay_wrap(const char *text, OverlayStyle style, double width, int most_lines,
                   double *height)
{
    g_autofree char *valid = letters_mended(text);
    GString *lines = g_string_new("");
    const char *rest = valid;
    int count = 0;
    for (; *rest && count < most_lines; count++) {
        const char *end = measure_line_end(rest, width / style.size, measure_typeface(style.font));
        if (count > 0) g_string_append_c(lines, '\n');
        g_string_append_len(lines, rest, end - rest);
        rest = end + (*end == ' ' || *end == '\n');
    }
    if (*rest) g_string_append(lines, "…");
    *height = (double)count * style.size;
    return g_string_free(lines, false);
}
