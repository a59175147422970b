#include "engine/api/files.h"

#include "engine/api/state.h"
#include "engine/assets/find.h"
#include "platform/file.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_TEXT = 64 << 20 };

void core_files_free(Table *files)
{
    for (uint32_t i = 0; i < files->count; i++) {
        CoreFile *file = files->items[i];
        free(file->path);
        free(file);
    }
    free(files->items);
}

static CoreFile *first_use(const char *name)
{
    if (core.files.count == CORE_MOST_FILES)
        core_fail("a game may use at most %d different files.", CORE_MOST_FILES);
    OsError error;
    char *path = assets_find(core.lesson.folders, name, &error);
    if (path == NULL) core_fail("%s", error.text);
    size_t size = strlen(name) + 1;
    CoreFile *file = malloc(sizeof *file + size);
    if (file == NULL) core_fail("there is no memory left for \"%s\".", name);
    *file =
        (CoreFile){.path = path, .facts = {.stamp = os_file_stamp(path), .columns = 1, .rows = 1}};
    memcpy(file->name, name, size);
    table_add(&core.files, &file->entry, file->name);
    return file;
}

CoreFile *core_file(const char *name)
{
    if (name == NULL) core_fail("the name of a file is needed here, but this String has no value.");
    CoreFile **recent = &core.recent_files[(uint32_t)(uintptr_t)name % CORE_RECENT_FILES];
    if (*recent && strcmp((*recent)->name, name) == 0) return *recent;
    CoreFile *file = table_find(&core.files, name, NULL);
    return *recent = file ? file : first_use(name);
}

uint16_t core_file_index(CoreFile *file)
{
    if (file->listed == core.frames + 1) return file->index;
    if (core.output.files.count == FRAME_NO_FILE)
        core_fail("this frame has defined sprites over %d times.", UINT16_MAX);
    file->listed = core.frames + 1;
    file->index = (uint16_t)core.output.files.count;
    file->facts.name = frame_add_string(&core.output, file->name);
    file->facts.path = frame_add_string(&core.output, file->path);
    *FRAME_APPEND(core.output.files, 1) = file->facts;
    return file->index;
}

// A file that the game has written is read as the game has left it.
static char *read_text(const char *name, const char **place, size_t *size)
{
    const DiskFile *copy = name ? disk_copy_of(name) : NULL;
    const char *supplied = name ? frame_find_text(&core.start, FRAME_SUPPLIED_FILE, name) : NULL;
    if (copy && copy->exists) {
        *size = copy->bytes.count;
        return strndup(*size > 0 ? copy->bytes.items : "", *size);
    }
    if (supplied) {
        *size = strlen(supplied);
        return strdup(supplied);
    }
    CoreFile *file = core_file(name);
    core_file_index(file);
    *place = file->path;
    OsError error;
    char *text = os_read_file(file->path, LARGEST_TEXT, size, &error);
    if (text == NULL) core_fail("%s", error.text);
    return text;
}

char *core_file_text(const char *name, const char **place)
{
    size_t size;
    *place = name;
    char *text = read_text(name, place, &size);
    if (strlen(text) != size) {
        free(text);
        core_fail("%s is not UTF-8 text. In your editor choose \"Save as\" and the encoding UTF-8.",
                  *place);
    }
    size_t mark = os_mark_size(text);
    return memmove(text, text + mark, size - mark + 1);
}
