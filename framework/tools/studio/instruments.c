#include "tools/studio/instruments.h"

#include "tools/studio/front.h"
#include "tools/studio/overlay.h"

#include <string.h>

enum { BAR_LEFT = 16 };

void instrument_bar(FrameOutput *overlay, const Timeline *timeline)
{
    double top = overlay->height - INSTRUMENT_BAR_HEIGHT, width = overlay->width - 2 * BAR_LEFT,
           share;
    OverlayStyle left = {17, White, FRAME_LEFT, FRAME_SANS},
                 right = {15, Gray, FRAME_RIGHT, FRAME_SANS};
    overlay_box(overlay, 0, top, overlay->width, INSTRUMENT_BAR_HEIGHT, OVERLAY_PAPER);
    if (timeline_is_behind(timeline)) {
        share = (double)timeline->reached / timeline->now;
        overlay_text(overlay, BAR_LEFT, top + 7, left, "Replaying to frame %u: %.0f%%",
                     timeline->now - 1, share * 100);
    } else {
        uint32_t shown = timeline_shown_moment(timeline),
                 kept = timeline->reached - timeline->forgotten;
        double seconds = 0;
        for (uint32_t i = 0; i < shown; i++) seconds += timeline->recording.inputs.items[i].dt;
        share = kept > 1 ? (double)(shown - timeline->forgotten - 1) / (kept - 1) : 1;
        overlay_text(overlay, BAR_LEFT, top + 7, left, "Paused at %.2f s, frame %u", seconds,
                     MAX(shown, 1) - 1);
        overlay_text(overlay, BAR_LEFT + width, top + 9, right, "%s", front.bar_keys);
    }
    overlay_box(overlay, BAR_LEFT, top + 34, width, 6, DarkGray);
    overlay_box(overlay, BAR_LEFT, top + 34, width * share, 6, Cyan);
    overlay_box(overlay, BAR_LEFT + width * share - 3, top + 29, 6, 16, White);
}

int64_t instrument_bar_moment(const FrameOutput *overlay, const Timeline *timeline, double x)
{
    double share = Clamp((x - BAR_LEFT) / (overlay->width - 2 * BAR_LEFT), 0, 1);
    return timeline->forgotten + 1 +
           llround(share * (timeline->reached - timeline->forgotten - 1.0));
}

enum { GRAPH_FRAMES = 200, GRAPH_HEIGHT = 30, WATCH_WIDTH = 224, MOST_WATCHES = 16 };

// Several watches may share a name, so the one in the same place is tried first.
static double value_in(const FrameOutput *output, uint32_t place, const char *name)
{
    for (uint32_t i = 0; output && i < MIN(output->watches.count, 4 * MOST_WATCHES); i++) {
        const FrameWatch *watch = &output->watches.items[(place + i) % output->watches.count];
        if (strcmp(frame_string(output, watch->name), name) == 0) return watch->number;
    }
    return NAN;
}

static void draw_graph(FrameOutput *overlay, const Timeline *timeline, uint32_t place,
                       const char *name, double x, double y)
{
    double values[GRAPH_FRAMES], low = INFINITY, high = -INFINITY;
    int64_t first = (int64_t)timeline_shown_moment(timeline) - GRAPH_FRAMES + 1;
    for (int i = 0; i < GRAPH_FRAMES; i++) {
        values[i] = value_in(timeline_frame(timeline, first + i), place, name);
        if (isfinite(values[i])) low = Min(low, values[i]), high = Max(high, values[i]);
    }
    overlay_box(overlay, x, y, GRAPH_FRAMES, GRAPH_HEIGHT, Fade(Black, 0.5));
    double before = NAN;
    for (int i = 0; i < GRAPH_FRAMES; i++) {
        double share = high > low ? (values[i] - low) / (high - low) : values[i] - low + 0.5;
        double height = y + 2 + (1 - share) * (GRAPH_HEIGHT - 4);
        if (isfinite(before) && isfinite(height))
            overlay_line(overlay, x + i - 1, before, x + i, height, 1.5f, Green);
        before = height;
    }
}

static void draw_watches(FrameOutput *overlay, const Timeline *timeline, int tallest)
{
    enum { TOP = 12, LINE = 20 };
    const double edge = overlay->width - WATCH_WIDTH - 12;
    OverlayStyle left = {16, LightGray, FRAME_LEFT, FRAME_SANS},
                 right = {16, White, FRAME_RIGHT, FRAME_MONO};
    const FrameOutput *shown = timeline_shown(timeline);
    uint32_t all = shown ? shown->watches.count : 0, count = MIN(all, MOST_WATCHES);
    if (count == 0) {
        overlay_panel(overlay, edge, TOP, WATCH_WIDTH, 68);
        overlay_text(overlay, edge + 12, TOP + 10, left,
                     "To see a value here,\nput a line in Draw:");
        overlay_text(overlay, edge + 12, TOP + 44, (OverlayStyle){16, Cyan, FRAME_LEFT, FRAME_MONO},
                     "Watch(\"x\", x);");
        return;
    }
    double graph =
        Min(GRAPH_HEIGHT + 8, tallest / (int)count - LINE) < GRAPH_HEIGHT ? 0 : GRAPH_HEIGHT + 5;
    double height = 16 + (all > count) * LINE;
    for (uint32_t i = 0; i < count; i++)
        height += LINE + (isnan(shown->watches.items[i].number) ? 0 : graph);
    overlay_panel(overlay, edge, TOP, WATCH_WIDTH, height);

    double y = TOP + 8, unused;
    for (uint32_t i = 0; i < count; i++) {
        const FrameWatch *watch = &shown->watches.items[i];
        const char *name = frame_string(shown, watch->name);
        g_autofree char *label = overlay_wrap(name, left, 112, 1, &unused);
        g_autofree char *value =
            overlay_wrap(frame_string(shown, watch->text), right, 96, 1, &unused);
        overlay_text(overlay, edge + 12, y, left, "%s", label);
        overlay_text(overlay, edge + WATCH_WIDTH - 12, y, right, "%s", value);
        y += LINE;
        if (graph == 0 || isnan(watch->number)) continue;
        draw_graph(overlay, timeline, i, name, edge + 12, y - 1);
        y += graph;
    }
    if (all > count) overlay_text(overlay, edge + 12, y, left, "and %u more", all - count);
}

// The zoom is about the top right corner.
void instrument_watches(FrameOutput *overlay, const Timeline *timeline)
{
    enum { TALLEST = 500 };
    float zoom = front.watch_zoom;
    FrameView usual = frame_screen(overlay);
    *FRAME_APPEND(overlay->views, 1) =
        (FrameView){overlay->draws.count, 2 * usual.x - usual.x / zoom, usual.y / zoom, zoom, 0};
    draw_watches(overlay, timeline, (int)(TALLEST / zoom));
    usual.first = overlay->draws.count;
    *FRAME_APPEND(overlay->views, 1) = usual;
}

void instrument_grid(FrameOutput *overlay, double scale, double mouse_x, double mouse_y)
{
    const int step = scale > 4 ? 5 : scale > 2 ? 10 : scale > 0.7 ? 50 : 100;
    const double width = overlay->width, height = overlay->height, longer = Max(width, height);
    OverlayStyle label = {14, White, FRAME_LEFT, FRAME_MONO};
    for (int number = step; number * scale < longer; number += step) {
        double at = number * scale;
        TColor color = Fade(Gray, number % (2 * step) ? 0.3 : 0.7);
        if (at < width) overlay_line(overlay, at, 0, at, height, 1, color);
        if (at < height) overlay_line(overlay, 0, at, width, at, 1, color);
    }
    for (int number = 2 * step; number * scale < longer; number += 2 * step) {
        double at = number * scale, room = number < 1000 ? 29 : 37;
        for (int down = at >= width; down <= (at < height); down++) {
            overlay_box(overlay, down ? 0 : at - 14, down ? at - 8 : 0, room, 16, OVERLAY_PAPER);
            overlay_text(overlay, down ? 3 : at - 11, down ? at - 7 : 1, label, "%d", number);
        }
    }
    overlay_line(overlay, mouse_x * scale, 0, mouse_x * scale, height, 1, Yellow);
    overlay_line(overlay, 0, mouse_y * scale, width, mouse_y * scale, 1, Yellow);
    double x = Clamp(mouse_x * scale + 12, 0, width - 164);
    double y = Clamp(mouse_y * scale - 38, 0, height - 26);
    overlay_panel(overlay, x, y, 164, 26);
    overlay_text(overlay, x + 82, y + 5, (OverlayStyle){16, Yellow, FRAME_CENTER, FRAME_MONO},
                 "x = %.0f, y = %.0f", mouse_x, mouse_y);
}
