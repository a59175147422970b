// A frame may hold millions of numbers, so the line is written straight out, with no tree of it.

#include "tools/cli/trace.h"

#include "engine/api/core.h"

#include <cjson/cJSON.h>
#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// The names of a draw's numbers after x and y, in the order of its part of the union.
typedef struct {
    const char *kind;
    const char *numbers[5];
} Fields;

static const Fields fields[FRAME_KIND_COUNT] = {
    [FRAME_POINT] = {"point", {"pen"}},
    [FRAME_LINE] = {"line", {"x2", "y2", "pen"}},
    [FRAME_RECTANGLE] = {"rectangle", {"width", "height", "pen"}},
    [FRAME_CIRCLE] = {"circle", {"radius", "pen"}},
    [FRAME_TRIANGLE] = {"triangle", {"x2", "y2", "x3", "y3"}},
    [FRAME_TEXT] = {"text", {"size"}},
    [FRAME_SPRITE] = {"sprite", {"angle", "scaleX", "scaleY"}},
    [FRAME_POLYGON] = {"polygon", {"pen"}},
    [FRAME_ELLIPSE] = {"ellipse", {"radiusX", "radiusY", "pen"}},
    [FRAME_ARC] = {"arc", {"radius", "angle", "sweep", "pen"}},
};

// Starts a member of an object, or with no name an item of an array.
static void add(GString *line, const char *name, const char *json)
{
    char last = line->str[line->len - 1];
    if (last != '{' && last != '[') g_string_append_c(line, ',');
    if (name) {
        g_string_append_c(line, '"');
        g_string_append(line, name);
        g_string_append_c(line, '"');
        g_string_append_c(line, ':');
    }
    g_string_append(line, json);
}

static void add_value(GString *line, const char *name, cJSON *value)
{
    g_autofree char *json = cJSON_PrintUnformatted(value);
    add(line, name, json);
    cJSON_Delete(value);
}

// For a word that needs no escapes.
static void add_word(GString *line, const char *name, const char *word)
{
    add(line, name, "\"");
    g_string_append(line, word);
    g_string_append_c(line, '"');
}

// With no more decimals than it takes to read back the same float.
static void add_float(GString *line, const char *name, float number)
{
    char digits[32];
    double scale = 1, size = fabsf(number);
    for (int decimals = 0; decimals <= 12 && size < 1e9; decimals++) {
        double units = rint(size * scale);
        if ((float)(units / scale) == size) {
            add(line, name, core_decimal(digits + 31, number < 0, (uint64_t)units, decimals, true));
            return;
        }
        scale *= 10;
    }
    snprintf(digits, sizeof digits, "%.9g", number);
    add(line, name, digits);
}

static void add_whole(GString *line, const char *name, int64_t number)
{
    char digits[32];
    add(line, name, core_decimal(digits + 31, number < 0, (uint64_t)llabs(number), 0, false));
}

static void add_text(GString *line, const char *name, const char *text, gssize size)
{
    g_autofree char *valid = g_utf8_make_valid(text, size);
    add_value(line, name, cJSON_CreateStringReference(valid));
}

static void add_color(GString *line, const char *name, FrameColor color)
{
    char digits[8] = "#";
    for (int i = 1; i <= 6; i++) digits[i] = "0123456789abcdef"[color >> (24 - 4 * i) & 15];
    add_word(line, name, digits);
    if (color >> 24)
        add_float(line, "opacity", roundf((float)(255 - (color >> 24)) / 0.255f) / 1000);
}

static void add_file(GString *line, const FrameOutput *output, uint32_t file)
{
    add_text(line, "name", frame_string(output, output->files.items[file].name), -1);
}

static void add_floats(GString *line, const char *const names[], const float *numbers, int count)
{
    for (int i = 0; i < count; i++) add_float(line, names[i], numbers[i]);
}

static const char *const axes[] = {"x", "y", "z"};

static void add_sound(GString *line, const char *name, const FrameOutput *output,
                      const FrameSound *sound)
{
    add(line, name, "{");
    add_file(line, output, sound->file);
    add_float(line, "volume", sound->volume);
    add_float(line, "pitch", sound->pitch);
    add_float(line, "pan", sound->pan);
    if (sound->placed)
        add_floats(line, (const char *[]){"right", "above", "behind"}, sound->place, 3);
    add_whole(line, "priority", sound->priority);
    g_string_append_c(line, '}');
}

static void add_corners(GString *line, const FrameCorner *corners, uint32_t count)
{
    add(line, "corners", "[");
    for (uint32_t i = 0; i < count; i++) {
        add(line, NULL, "[");
        add_float(line, NULL, corners[i].x);
        add_float(line, NULL, corners[i].y);
        g_string_append_c(line, ']');
    }
    g_string_append_c(line, ']');
}

static void add_draw(GString *line, const FrameOutput *output, const FrameDraw *draw,
                     uint32_t manner)
{
    const Fields *row = &fields[draw->kind];
    add(line, NULL, "{");
    add_word(line, "kind", row->kind);
    add_float(line, "x", draw->x);
    add_float(line, "y", draw->y);
    for (size_t i = 0; row->numbers[i]; i++) {
        float number;
        memcpy(&number, (const char *)draw + offsetof(FrameDraw, point) + i * sizeof number,
               sizeof number);
        if (number != 0 || strcmp(row->numbers[i], "pen") != 0)
            add_float(line, row->numbers[i], number);
    }
    if (draw->kind == FRAME_TEXT) {
        static const char *const aligns[] = {"left", "center", "right"};
        add_text(line, "text", frame_string(output, draw->text.string), -1);
        add_word(line, "align", aligns[draw->text.align]);
        if (draw->text.font == FRAME_OWN_FONT)
            add_text(line, "font", frame_string(output, output->files.items[draw->text.file].name),
                     -1);
    }
    if (draw->kind == FRAME_SPRITE) {
        add_file(line, output, draw->sprite.file);
        add_whole(line, "frame", draw->sprite.frame);
    }
    if (draw->kind == FRAME_POLYGON)
        add_corners(line, output->corners.items + draw->polygon.first, draw->polygon.count);
    add_color(line, "color", draw->color);
    if (manner & FRAME_KEPT) add(line, "kept", "true");
    if (manner & FRAME_GLOWING) add(line, "glowing", "true");
    g_string_append_c(line, '}');
}

static void add_solid(GString *line, const FrameOutput *output, const FrameSolid *solid)
{
    static const Fields solids[FRAME_SOLID_KINDS] = {
        [FRAME_BLOCK] = {"block", {"width", "depth", "height", "tile"}},
        [FRAME_SPHERE] = {"sphere", {"radius"}},
        [FRAME_BEAM] = {"beam", {"x2", "y2", "z2", "pen"}},
        [FRAME_BILLBOARD] = {"billboard", {"scaleX", "scaleY", "angle"}},
    };
    const Fields *row = &solids[solid->kind];
    float numbers[4];
    memcpy(numbers, &solid->block, sizeof numbers);
    add(line, NULL, "{");
    add_word(line, "kind", row->kind);
    add_floats(line, axes, solid->place, 3);
    add_floats(line, row->numbers, numbers, (int)g_strv_length((char **)row->numbers));
    if (solid->kind == FRAME_BLOCK && solid->block.turn[3] != 1) {
        add(line, "turn", "[");
        add_floats(line, (const char *[4]){0}, solid->block.turn, 4);
        g_string_append_c(line, ']');
    }
    if (solid->file != FRAME_NO_FILE) {
        add_file(line, output, solid->file);
        add_whole(line, "frame", solid->frame);
    }
    if (solid->top != FRAME_NO_FILE)
        add_text(line, "top", frame_string(output, output->files.items[solid->top].name), -1);
    add_color(line, "color", solid->color);
    g_string_append_c(line, '}');
}

static void add_eye(GString *line, const FrameScene *scene)
{
    add(line, "eye", "{");
    add_floats(line, axes, scene->eye, 3);
    add_float(line, "yaw", scene->yaw);
    add_float(line, "pitch", scene->pitch);
    add_float(line, "field", scene->field);
    g_string_append_c(line, '}');
}

static void add_values(GString *line, const char *name, const FrameOutput *output,
                       const FrameWatch *values, uint32_t count)
{
    if (count == 0) return;
    add(line, name, "[");
    for (const FrameWatch *watch = values; watch < values + count; watch++) {
        add(line, NULL, "{");
        add_text(line, "name", frame_string(output, watch->name), -1);
        if (isfinite(watch->number))
            add_value(line, "value", cJSON_CreateNumber(watch->number));
        else
            add_text(line, "value", frame_string(output, watch->text), -1);
        g_string_append_c(line, '}');
    }
    g_string_append_c(line, ']');
}

static void add_saves(GString *line, const FrameOutput *output)
{
    FrameWatch *values = g_new(FrameWatch, output->saves.count);
    for (uint32_t i = 0; i < output->saves.count; i++) {
        const FrameSave *save = &output->saves.items[i];
        values[i] = (FrameWatch){save->name, save->text, save->is_text ? NAN : save->number};
    }
    add_values(line, "saved", output, values, output->saves.count);
    g_free(values);
}

static void add_views(GString *line, const FrameOutput *output)
{
    bool any = false;
    for (uint32_t i = 0; i < output->views.count; i++) {
        const FrameView *view = &output->views.items[i], before = frame_view(output, i);
        if (view->x == before.x && view->y == before.y && view->zoom == before.zoom) continue;
        if (!any) add(line, "cameras", "[");
        any = true;
        add(line, NULL, "{");
        add_whole(line, "from", view->first);
        add_float(line, "x", view->x);
        add_float(line, "y", view->y);
        add_float(line, "zoom", view->zoom);
        g_string_append_c(line, '}');
    }
    if (any) g_string_append_c(line, ']');
}

char *trace_line(uint32_t frame, const FrameInput *input, const FrameOutput *output)
{
    GString *line = g_string_new("{");
    add_whole(line, "frame", frame);
    add(line, "draws", "[");
    for (uint32_t run = 0, i = 0; run <= output->views.count; run++)
        for (; i < frame_view_end(output, run); i++)
            add_draw(line, output, &output->draws.items[i], frame_view(output, run).manner);
    for (uint32_t i = 0; i < output->solids.count; i++)
        add_solid(line, output, &output->solids.items[i]);
    g_string_append_c(line, ']');
    if (output->scene.shown) add_eye(line, &output->scene);
    add(line, "sounds", "[");
    for (uint32_t i = 0; i < output->sounds.count; i++)
        add_sound(line, NULL, output, &output->sounds.items[i]);
    g_string_append_c(line, ']');
    if (output->tune) add_sound(line, "music", output, &output->music);
    add_value(line, "dt", cJSON_CreateNumber(input->dt));
    add_color(line, "background", output->background);
    if (output->wiped) add(line, "wiped", "true");
    if (output->width != FRAME_WIDTH || output->height != FRAME_HEIGHT) {
        add_whole(line, "screenWidth", output->width);
        add_whole(line, "screenHeight", output->height);
    }
    add_views(line, output);
    add_values(line, "watches", output, output->watches.items, output->watches.count);
    add_saves(line, output);
    if (output->title) add_text(line, "title", frame_string(output, output->title), -1);
    if (output->printed.count)
        add_text(line, "printed", output->printed.items, output->printed.count);
    g_string_append_c(line, '}');
    return g_string_free(line, false);
}
