#include "cli/trace.h"

#include "checker/report.h"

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
};

// With no more digits than it takes to read back the same float.
static void add_float(cJSON *object, const char *name, float number)
{
    char digits[32];
    if (fabsf(number) < 1e9f && number == truncf(number)) {
        snprintf(digits, sizeof digits, "%d", (int)number);
    } else {
        for (int precision = 7; precision <= 9; precision++) {
            snprintf(digits, sizeof digits, "%.*g", precision, number);
            if (strtof(digits, NULL) == number) break;
        }
    }
    cJSON_AddRawToObject(object, name, digits);
}

static void add_text(cJSON *object, const char *name, const char *text, gssize size)
{
    g_autofree char *valid = g_utf8_make_valid(text, size);
    cJSON_AddStringToObject(object, name, valid);
}

static void add_color(cJSON *object, const char *name, FrameColor color)
{
    char digits[8];
    snprintf(digits, sizeof digits, "#%06x", color & 0xFFFFFF);
    cJSON_AddStringToObject(object, name, digits);
    if (color >> 24)
        add_float(object, "opacity", roundf((float)(255 - (color >> 24)) / 0.255f) / 1000);
}

static void add_file(cJSON *object, const FrameOutput *output, uint32_t file)
{
    add_text(object, "name", frame_string(output, output->files.items[file].name), -1);
}

static cJSON *sound_json(const FrameOutput *output, const FrameSound *sound)
{
    cJSON *object = cJSON_CreateObject();
    add_file(object, output, sound->file);
    add_float(object, "volume", sound->volume);
    add_float(object, "pitch", sound->pitch);
    add_float(object, "pan", sound->pan);
    cJSON_AddNumberToObject(object, "priority", sound->priority);
    return object;
}

static cJSON *draw_json(const FrameOutput *output, const FrameDraw *draw)
{
    cJSON *object = cJSON_CreateObject();
    const Fields *row = &fields[draw->kind];
    cJSON_AddStringToObject(object, "kind", row->kind);
    add_float(object, "x", draw->x);
    add_float(object, "y", draw->y);
    for (size_t i = 0; row->numbers[i]; i++) {
        float number;
        memcpy(&number, (const char *)draw + offsetof(FrameDraw, point) + i * sizeof number,
               sizeof number);
        if (number != 0 || strcmp(row->numbers[i], "pen") != 0)
            add_float(object, row->numbers[i], number);
    }
    if (draw->kind == FRAME_TEXT) {
        static const char *const aligns[] = {"left", "center", "right"};
        add_text(object, "text", frame_string(output, draw->text.string), -1);
        cJSON_AddStringToObject(object, "align", aligns[draw->text.align]);
    }
    if (draw->kind == FRAME_SPRITE) {
        add_file(object, output, draw->sprite.file);
        cJSON_AddNumberToObject(object, "frame", draw->sprite.frame);
    }
    add_color(object, "color", draw->color);
    return object;
}

static cJSON *watch_json(const FrameOutput *output, const FrameWatch *watch)
{
    cJSON *object = cJSON_CreateObject();
    add_text(object, "name", frame_string(output, watch->name), -1);
    if (isfinite(watch->number))
        cJSON_AddNumberToObject(object, "value", watch->number);
    else
        add_text(object, "value", frame_string(output, watch->text), -1);
    return object;
}

char *trace_line(uint32_t frame, const FrameInput *input, const FrameOutput *output)
{
    g_autoptr(cJSON) line = cJSON_CreateObject();
    cJSON_AddNumberToObject(line, "frame", frame);
    cJSON *draws = cJSON_AddArrayToObject(line, "draws");
    for (uint32_t i = 0; i < output->draws.count; i++)
        cJSON_AddItemToArray(draws, draw_json(output, &output->draws.items[i]));
    cJSON *sounds = cJSON_AddArrayToObject(line, "sounds");
    for (uint32_t i = 0; i < output->sounds.count; i++)
        cJSON_AddItemToArray(sounds, sound_json(output, &output->sounds.items[i]));
    if (output->tune) cJSON_AddItemToObject(line, "music", sound_json(output, &output->music));
    cJSON_AddNumberToObject(line, "dt", input->dt);
    add_color(line, "background", output->background);

    cJSON *watches = output->watches.count ? cJSON_AddArrayToObject(line, "watches") : NULL;
    for (uint32_t i = 0; i < output->watches.count; i++)
        cJSON_AddItemToArray(watches, watch_json(output, &output->watches.items[i]));
    if (output->title) add_text(line, "title", frame_string(output, output->title), -1);
    if (output->printed.count)
        add_text(line, "printed", output->printed.items, output->printed.count);
    return cJSON_PrintUnformatted(line);
}
