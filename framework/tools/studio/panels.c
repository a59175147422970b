#include "tools/studio/panels.h"

#include "engine/assets/measure.h"
#include "tools/explain/texts.h"
#include "tools/studio/overlay.h"

#include <string.h>

enum { MARGIN = 24, ROOM = FRAME_WIDTH - 2 * MARGIN };

static const OverlayStyle heading = {21, Orange, FRAME_LEFT, FRAME_SANS};
static const OverlayStyle body = {20, White, FRAME_LEFT, FRAME_SANS};
static const OverlayStyle aside = {16, LightGray, FRAME_LEFT, FRAME_SANS};
static const OverlayStyle code = {18, Cyan, FRAME_LEFT, FRAME_MONO};

static double width_of(const char *text, OverlayStyle style)
{
    return measure_text(text, measure_typeface(style.font)) * style.size;
}

static OverlayStyle colored(OverlayStyle style, TColor color)
{
    style.color = color;
    return style;
}

// Without its indent, and slid along if the marked place would be off the screen.
static void draw_source_line(FrameOutput *overlay, double y, const Problem *problem, TColor color)
{
    enum { LETTERS = 76 };
    const char *line = problem->source_line;
    int mark = MIN(problem->column - 1, letters_count(line));
    int skipped = MAX((int)strspn(line, " "), mark - (LETTERS - 10));
    if (mark >= 0) skipped = MIN(skipped, mark);
    g_autofree char *shown = letters_part(line, skipped, LETTERS);
    overlay_text(overlay, MARGIN, y, code, "%s", shown);
    if (mark < 0) return;
    g_autofree char *before = letters_part(line, skipped, mark - skipped);
    overlay_text(overlay, MARGIN + width_of(before, code), y + code.size, colored(code, color),
                 "^");
}

static const OverlayStyle value_style = {15, Yellow, FRAME_LEFT, FRAME_MONO};

static char *wrap_values(const Problem *problem, double *height)
{
    g_autoptr(GString) values = g_string_new(problem->values + 1);
    g_string_replace(values, "\n", ";  ", 0);
    return overlay_wrap(values->str, value_style, ROOM, 3, height);
}

static void draw_explanation(FrameOutput *overlay, const Problem *problem, bool details,
                             TColor color, const char *advice, double bottom)
{
    OverlayStyle style = details ? (OverlayStyle){15, White, FRAME_LEFT, FRAME_MONO} : body;
    double height;
    g_autofree char *message = overlay_wrap(details ? problem->details : problem->message, style,
                                            ROOM, details ? 26 : 10, &height);
    bool with_source = !details && *problem->source_line;
    double values_height = 0;
    g_autofree char *values =
        with_source && problem->values ? wrap_values(problem, &values_height) : NULL;
    double top = bottom - (height + (with_source ? 46 : 0) + values_height + 92);
    overlay_box(overlay, 0, top, overlay->width, bottom - top, Navy);
    overlay_box(overlay, 0, top, overlay->width, 4, color);

    g_autofree char *file = problem->file ? g_filename_display_basename(problem->file) : NULL;
    if (file)
        overlay_text(overlay, MARGIN, top + 16, colored(heading, color), "%s, line %d", file,
                     problem->line);
    else
        overlay_text(overlay, MARGIN, top + 16, colored(heading, color), "Pulka cannot go on");
    overlay_text(overlay, MARGIN, top + 46, style, "%s", message);
    if (with_source) draw_source_line(overlay, top + 58 + height, problem, color);
    if (values) overlay_text(overlay, MARGIN, top + 102 + height, value_style, "%s", values);
    overlay_text(overlay, MARGIN, bottom - 30, colored(aside, Gray), "%s", advice);
}

void panel_problem(FrameOutput *overlay, const Problem *problem, bool details, double bottom)
{
    const char *advice =
        details && problem->details ? "Mend it and save the file.    Tab: back to plain words"
        : problem->details          ? "Mend it and save the file.    Tab: the compiler's own words"
        : problem->replay ? "Mend it and save the file.    F7: go back and see how it came to this"
                          : "Mend it and save the file.";
    draw_explanation(overlay, problem, details && problem->details, Red, advice, bottom);
}

void panel_slip(FrameOutput *overlay, const Problem *slip, bool in_full, double bottom)
{
    if (!in_full) {
        g_autofree char *label = g_strdup_printf("Line %d looks like a slip. F1: why", slip->line);
        overlay_panel(overlay, 6, bottom - 34, width_of(label, aside) + 20, 28);
        overlay_text(overlay, 16, bottom - 29, colored(aside, Yellow), "%s", label);
        return;
    }
    draw_explanation(overlay, slip, false, Yellow,
                     "This is allowed, so the game runs.    F1: hide this", bottom);
}

// Gives the y below it.
static double draw_verdict(FrameOutput *overlay, double y, const Verdict *verdict, bool explained,
                           double width)
{
    bool passed = verdict->outcome == VERDICT_PASSED;
    bool to_do = verdict->task > 0 && verdict->outcome == VERDICT_FAILED;
    TColor color = passed ? Green : to_do ? Yellow : Red;
    OverlayStyle name_style = {18, passed ? LightGray : White, FRAME_LEFT, FRAME_SANS};
    g_autofree char *label = verdict->task ? g_strdup_printf("%d. %s", verdict->task, verdict->name)
                                           : g_strdup(verdict->name);
    double height;
    g_autofree char *name = overlay_wrap(label, name_style, width, 2, &height);
    overlay_text(overlay, MARGIN, y, colored(name_style, color), "%s",
                 passed  ? "✓"
                 : to_do ? "○"
                         : "✗");
    overlay_text(overlay, MARGIN + 24, y, name_style, "%s", name);
    y += height + 6;
    if (!explained) return y;
    g_autofree char *message = overlay_wrap(verdict->message, aside, width, 8, &height);
    overlay_text(overlay, MARGIN + 24, y, aside, "%s", message);
    return y + height + 10;
}

void panel_tasks(FrameOutput *overlay, const Report *report, bool checking)
{
    enum { WIDTH = 420, TOP = 12 };
    uint32_t paper = overlay->draws.count;
    overlay_panel(overlay, 12, TOP, WIDTH, 0);
    overlay_text(overlay, MARGIN, TOP + 10, heading, "Tasks");
    if (checking) overlay_text(overlay, 110, TOP + 14, colored(aside, Gray), "checking…");

    double y = TOP + 42;
    bool failed = false;
    for (int i = 0; report && i < report->count; i++) {
        const Verdict *verdict = &report->verdicts[i];
        bool passed = verdict->outcome == VERDICT_PASSED;
        if (verdict->task > 0 || !passed)
            y = draw_verdict(overlay, y, verdict, !passed && !failed, WIDTH - 54);
        failed |= !passed;
    }
    for (uint32_t i = paper; i < paper + 2; i++)
        overlay->draws.items[i].rectangle.height = (float)y - TOP + 6;
}

void panel_help(FrameOutput *overlay, const PanelKey *keys, size_t count)
{
    enum { WIDTH = 540, ROW = 28 };
    const double left = (overlay->width - WIDTH) / 2.0;
    double height = (double)count * ROW + 116, y = (overlay->height - height) / 2;
    overlay_panel(overlay, left, y, WIDTH, height);
    overlay_text(overlay, left + MARGIN, y + 16, heading, "Tools");
    y += 52;
    for (size_t i = 0; i < count; i++, y += ROW) {
        overlay_text(overlay, left + MARGIN, y, colored(body, Cyan), "%s", keys[i].key);
        overlay_text(overlay, left + MARGIN + 60, y, body, "%s", keys[i].help);
    }
    overlay_text(overlay, left + MARGIN, y + 12, aside,
                 "Saving the file starts the game again. If it is paused,\nyou see the same moment "
                 "under the new code instead.");
}

void panel_note(FrameOutput *overlay, const char *text, FrameColor color)
{
    OverlayStyle style = {17, color, FRAME_CENTER, FRAME_SANS};
    double height;
    g_autofree char *lines = overlay_wrap(text, style, ROOM - 40, 3, &height);
    double width = width_of(lines, style) + 28;
    overlay_panel(overlay, (overlay->width - width) / 2, 44, width, height + 14);
    overlay_text(overlay, overlay->width / 2.0, 51, style, "%s", lines);
}
