#include "store/saved.h"

#include "os/clock.h"
#include "os/file.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "pulka-saved "
#define WRITE_INTERVAL 0.5 // seconds; a game may well save in every frame

enum { VERSION = 1, LARGEST_FILE = 4 << 20 };

Saved saved_open(const char *game)
{
    char name[256];
    snprintf(name, sizeof name, "%.200s.saved", game);
    return (Saved){.path = os_data_path(name)};
}

void saved_close(Saved *saved)
{
    free(saved->path);
    free(saved->changes.items);
    *saved = (Saved){0};
}

static void put(SavedValues *values, const char *name, double number)
{
    uint32_t i = 0;
    while (i < values->count &&
           strncmp(values->items[i].name, name, FRAME_LONGEST_SAVED_NAME - 1) != 0)
        i++;
    if (i == values->count)
        snprintf(FRAME_APPEND(*values, 1)->name, FRAME_LONGEST_SAVED_NAME, "%s", name);
    values->items[i].number = number;
}

// Gives 0, or the line at which the text is damaged.
static int parse(char *text, SavedValues *values)
{
    int number = 0;
    for (char *line; (line = strsep(&text, "\n"));) {
        char *end = strchr(line, '\0');
        while (end > line && strchr(" \t\r", end[-1])) *--end = '\0';
        if (number++ == 0 || *line == '\0') continue;
        if (strcmp(line, "end") == 0) return text && text[strspn(text, " \t\r\n")] ? number + 1 : 0;
        double value = strtod(line, &end);
        const char *name = end + strspn(end, " \t");
        if (end == line || name == end || !isfinite(value) ||
            strlen(name) >= FRAME_LONGEST_SAVED_NAME || values->count > 10 * FRAME_MOST_SAVED)
            break;
        put(values, name, value);
    }
    return number;
}

typedef enum { FILE_READ, FILE_SET_ASIDE, FILE_UNUSABLE } Reading;

static Reading set_aside(const char *path, int line, OsError *error)
{
    char other[4200];
    int number = 1;
    do snprintf(other, sizeof other, "%s.damaged-%d", path, number++);
    while (os_file_stamp(other) != 0);
    if (rename(path, other) != 0) {
        os_fail(error, "%s:%d: the saved values are damaged, and the file cannot be set aside.",
                path, line);
        return FILE_UNUSABLE;
    }
    os_fail(error, "%s:%d: the saved values are damaged here. The file is kept as %s.", path, line,
            other);
    return FILE_SET_ASIDE;
}

// Of a damaged file, the lines above the damage are still good.
static Reading load(const char *path, SavedValues *values, OsError *error)
{
    if (os_file_stamp(path) == 0) return FILE_READ;
    char *text = os_read_file(path, LARGEST_FILE, NULL, error);
    if (text == NULL) return FILE_UNUSABLE;
    char *start = text + os_mark_size(text);
    long version = strncmp(start, SIGNATURE, strlen(SIGNATURE)) == 0
                       ? strtol(start + strlen(SIGNATURE), NULL, 10)
                       : 0;
    int damage = version == VERSION ? parse(start, values) : 1;
    free(text);
    if (version <= VERSION) return damage ? set_aside(path, damage, error) : FILE_READ;
    os_fail(error, "%s:1: these values were saved by a newer Pulka, so they are left alone.", path);
    return FILE_UNUSABLE;
}

static bool store(const char *path, const SavedValues *values, OsError *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    fprintf(file, SIGNATURE "%d\n", VERSION);
    for (uint32_t i = 0; i < values->count; i++)
        fprintf(file, "%.17g %s\n", values->items[i].number, values->items[i].name);
    fputs("end\n", file);
    fclose(file);
    bool written = os_write_durably(path, text, size, error);
    free(text);
    return written;
}

bool saved_read(Saved *saved, FrameStart *start, OsError *error)
{
    SavedValues values = {0};
    bool flushed = saved_flush(saved, error);
    Reading reading = load(saved->path, &values, error);
    if (reading == FILE_SET_ASIDE && values.count > 0) store(saved->path, &values, error);
    for (uint32_t i = 0; i < values.count; i++) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.17g", values.items[i].number);
        frame_add_text(start, FRAME_SAVED_VALUE, values.items[i].name, digits);
    }
    free(values.items);
    return flushed && reading == FILE_READ;
}

bool saved_flush(Saved *saved, OsError *error)
{
    if (saved->changes.count == 0) return true;
    SavedValues values = {0};
    Reading reading = load(saved->path, &values, error);
    for (uint32_t i = 0; i < saved->changes.count; i++)
        put(&values, saved->changes.items[i].name, saved->changes.items[i].number);
    bool written = reading != FILE_UNUSABLE && store(saved->path, &values, error);
    free(values.items);
    if (written) saved->changes.count = 0;
    saved->next_write =
        written ? os_now() + WRITE_INTERVAL : INFINITY; // one complaint, and a last try at the end
    return written && reading == FILE_READ;
}

bool saved_note(Saved *saved, const FrameOutput *output, OsError *error)
{
    for (uint32_t i = 0; i < output->saves.count; i++)
        put(&saved->changes, frame_string(output, output->saves.items[i].name),
            output->saves.items[i].number);
    return os_now() < saved->next_write || saved_flush(saved, error);
}
