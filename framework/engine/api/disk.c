#include "engine/api/disk.h"

#include "engine/api/libc.h"
#include "engine/api/state.h"
#include "platform/file.h"
#include "platform/libc.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 1024, LONGEST_PATH = 8192 };

void disk_free(Disk *disk)
{
    for (uint32_t i = 0; i < disk->files.count; i++) {
        DiskFile *file = disk->files.items[i];
        free(file->bytes.items);
        free(file);
    }
    free(disk->files.items);
}

// ---- The private copies ----

static void resize(DiskFile *file, uint64_t size)
{
    uint32_t before = file->bytes.count;
    if (core.disk.bytes - before + size > DISK_MOST_BYTES)
        core_fail("with \"%s\", the files that this game has opened pass the limit of %d MB.",
                  file->name, DISK_MOST_BYTES >> 20);
    core.disk.bytes = core.disk.bytes - before + (size_t)size;
    uint32_t more = size > before ? (uint32_t)size - before : 0;
    if (more > 0) memset(FRAME_APPEND(file->bytes, more), 0, more);
    file->bytes.count = (uint32_t)size;
}

static void fill(DiskFile *file, const char *data, size_t size)
{
    resize(file, size);
    if (size > 0) memcpy(file->bytes.items, data, size);
    file->exists = true;
}

static void note_change(DiskFile *file, uint64_t from)
{
    file->whole |= from < file->sent;
    core.disk.changed = file->changed = true;
}

static DiskFile *new_file(const char *name)
{
    DiskFile *file = core_allocate(sizeof *file + strlen(name) + 1);
    memcpy(file->name, name, strlen(name));
    return file;
}

static DiskFile *add_file(const char *name)
{
    if (core.disk.files.count == CORE_MOST_FILES)
        core_fail("a game may use at most %d different files.", CORE_MOST_FILES);
    DiskFile *file = new_file(name);
    table_add(&core.disk.files, &file->entry, file->name);
    return file;
}

static DiskFile *known_file(const char *name)
{
    return table_find(&core.disk.files, name, NULL);
}

// One spelling for each file: without "./" and doubled slashes. False for what no file is called,
// such as a line from fgets that still has its end.
static bool spell_plainly(const char *name, char plain[LONGEST_NAME])
{
    size_t length = 0;
    for (const char *c = name; *c; c++) {
        bool starts_part = c == name || c[-1] == '/';
        if ((uint8_t)*c < ' ' || length == LONGEST_NAME - 1) return false;
        if (starts_part && c[0] == '.' && c[1] == '/')
            c++;
        else if (*c != '/' || c == name || !starts_part)
            plain[length++] = *c;
    }
    plain[length] = '\0';
    return length > 0 && *plain != ' ' && plain[length - 1] != ' ' && plain[length - 1] != '/';
}

const DiskFile *disk_copy_of(const char *name)
{
    char plain[LONGEST_NAME];
    return spell_plainly(name, plain) ? known_file(plain) : NULL;
}

// ---- What was found, as a recording's text: %XX stands for each byte that is not plain ----

static void tell_found(const DiskFile *file)
{
    if (core.lesson.found == NULL) return;
    char *text = core_allocate(3 * (size_t)file->bytes.count + 1), *end = text;
    for (uint32_t i = 0; i < file->bytes.count; i++) {
        uint8_t byte = (uint8_t)file->bytes.items[i];
        if (byte == '\n' || (byte >= ' ' && byte <= '~' && byte != '%')) {
            *end++ = (char)byte;
        } else {
            *end++ = '%';
            *end++ = "0123456789ABCDEF"[byte >> 4];
            *end++ = "0123456789ABCDEF"[byte & 15];
        }
    }
    core.lesson.found((FrameText){file->exists ? FRAME_DATA : FRAME_ABSENT, file->name, text});
    free(text);
}

static void decode(DiskFile *file, const char *text)
{
    while (*text) {
        char digits[3] = {0}, *end = digits;
        if (*text == '%' && text[1]) memcpy(digits, text + 1, 2);
        long byte = *digits ? strtol(digits, &end, 16) : 0;
        bool coded = end == digits + 2;
        *FRAME_APPEND(file->bytes, 1) = (char)(coded ? byte : *text);
        text += coded ? 3 : 1;
    }
    core.disk.bytes += file->bytes.count;
}

void disk_supply(const FrameStart *texts)
{
    for (FrameText text = {0}; frame_next_text(texts, &text);) {
        bool exists = strcmp(text.kind, FRAME_DATA) == 0;
        if ((!exists && strcmp(text.kind, FRAME_ABSENT) != 0) || known_file(text.name)) continue;
        DiskFile *file = add_file(text.name);
        file->exists = exists;
        file->locked = !exists && strcmp(text.text, FRAME_LOCKED) == 0;
        file->whole = true;
        if (exists) decode(file, text.text);
    }
}

// ---- The disk ----

static void path_in(const char *folder, const char *name, char path[LONGEST_PATH])
{
    snprintf(path, LONGEST_PATH, "%s%s%s", *name == '/' ? "" : folder, *name == '/' ? "" : "/",
             name);
}

static void read_from_disk(DiskFile *file)
{
    for (const char *const *folder = core.lesson.folders; *folder && !file->exists; folder++) {
        char path[LONGEST_PATH];
        path_in(*folder, file->name, path);
        // A game must find the same file from every working folder.
        if (strcmp(*folder, ".") == 0 || os_file_stamp(path) == 0) continue;
        OsError error;
        size_t size;
        char *data = os_read_file(path, DISK_MOST_BYTES, &size, &error);
        if (data == NULL) core_fail("%s", error.text);
        fill(file, data, size);
        free(data);
        file->whole = folder != core.lesson.folders; // it is written beside the game
        file->sent = file->bytes.count;
    }
    tell_found(file);
}

// NULL, with errno set, if no file can have that name, or if `needed` and there is none.
static DiskFile *file_called(const char *name, bool needed)
{
    char plain[LONGEST_NAME];
    if (name == NULL) core_fail("the name of a file is needed here, but this is NULL.");
    DiskFile *file = NULL;
    if (spell_plainly(name, plain) && (file = known_file(plain)) == NULL) {
        const char *supplied = frame_find_text(&core.start, FRAME_SUPPLIED_FILE, plain);
        file = add_file(plain);
        file->whole = supplied; // the disk may have another file of that name
        if (supplied)
            fill(file, supplied, strlen(supplied));
        else
            read_from_disk(file);
    }
    if (file && (file->exists || !needed)) return file;
    errno = ENOENT;
    return NULL;
}

void disk_distrust(void)
{
    for (uint32_t i = 0; i < core.disk.files.count; i++) {
        DiskFile *file = core.disk.files.items[i];
        file->whole = true;
    }
}

static void report(DiskFile *file)
{
    char path[LONGEST_PATH];
    path_in(core.lesson.folders[0], file->name, path);
    uint32_t from = file->whole ? 0 : file->sent;
    FrameWrite write = {!file->exists ? FRAME_REMOVE
                        : file->whole ? FRAME_REPLACE
                                      : FRAME_ADD,
                        frame_add_string(&core.output, path), core.output.strings.count,
                        file->bytes.count - from};
    char *data = FRAME_APPEND(core.output.strings, write.size + 1);
    if (write.size > 0) memcpy(data, file->bytes.items + from, write.size);
    data[write.size] = '\0';
    *FRAME_APPEND(core.output.writes, 1) = write;
    file->changed = file->whole = false;
    file->sent = file->bytes.count;
}

// A renamed file is written before its old name is removed.
void disk_report(void)
{
    if (core.disk.open > 0) fflush(NULL);
    for (int exists = 1; exists >= 0 && core.disk.changed; exists--) {
        for (uint32_t i = 0; i < core.disk.files.count; i++) {
            DiskFile *file = core.disk.files.items[i];
            if (file->changed && file->exists == exists) report(file);
        }
    }
    core.disk.changed = false;
}

// ---- Streams ----

typedef struct {
    OsStream stream;
    DiskFile *file; // the stream's own if it has no name
    uint64_t position;
    bool appends;
} Opened;

static size_t read_stream(OsStream *stream, char *data, size_t size)
{
    Opened *opened = (Opened *)stream;
    if (opened->position >= opened->file->bytes.count) return 0;
    size_t left = (size_t)(opened->file->bytes.count - opened->position);
    if (size > left) size = left;
    memcpy(data, opened->file->bytes.items + opened->position, size);
    opened->position += size;
    return size;
}

static void write_stream(OsStream *stream, const char *data, size_t size)
{
    Opened *opened = (Opened *)stream;
    DiskFile *file = opened->file;
    if (size == 0 || !file->exists) return; // it was removed while it was open
    if (opened->appends) opened->position = file->bytes.count;
    if (opened->position + size > file->bytes.count) resize(file, opened->position + size);
    memcpy(file->bytes.items + opened->position, data, size);
    note_change(file, opened->position);
    opened->position += size;
}

static int64_t seek_stream(OsStream *stream, int64_t offset, int from)
{
    Opened *opened = (Opened *)stream;
    uint64_t base = from == SEEK_CUR ? opened->position : opened->file->bytes.count;
    uint64_t position = (from == SEEK_SET ? 0 : base) + (uint64_t)offset;
    if (position > INT64_MAX) {
        errno = EINVAL;
        return -1;
    }
    opened->position = position;
    return (int64_t)position;
}

static void close_stream(OsStream *stream)
{
    Opened *opened = (Opened *)stream;
    if (*opened->file->name == '\0') {
        resize(opened->file, 0);
        free(opened->file->bytes.items);
        free(opened->file);
    }
    free(opened);
    core.disk.open--;
}

static FILE *open_stream(DiskFile *file, const char *mode)
{
    if (core.disk.open++ == DISK_MOST_OPEN)
        core_fail("this game has opened %d files and not closed them. Every fopen needs an fclose.",
                  DISK_MOST_OPEN);
    bool both = strchr(mode, '+');
    Opened *opened = core_allocate(sizeof *opened);
    *opened = (Opened){{read_stream, write_stream, seek_stream, close_stream},
                       file,
                       *mode == 'a' && !both ? file->bytes.count : 0,
                       *mode == 'a'};
    return os_stream_open(&opened->stream, (char[]){*mode, both ? '+' : '\0', '\0'});
}

// ---- The stand-ins ----

static void make_empty(DiskFile *file, bool exists)
{
    resize(file, 0);
    file->exists = exists;
    file->whole = true;
    note_change(file, 0);
}

FILE *Pulka_fopen(const char *name, const char *mode)
{
    if (mode == NULL || *mode == '\0' || !strchr("rwa", *mode))
        core_fail(
            "the second thing given to fopen says what for: \"r\" to read, \"w\" to write, or "
            "\"a\" to add to the end.");
    DiskFile *file = file_called(name, *mode == 'r');
    if (file == NULL) return NULL;
    if (file->locked || (file->exists && *mode != 'r' && strchr(mode, 'x'))) {
        errno = file->locked ? EACCES : EEXIST;
        return NULL;
    }
    if (*mode == 'w') make_empty(file, true);
    if (!file->exists) note_change(file, 0);
    file->exists = true;
    return open_stream(file, mode);
}

FILE *Pulka_tmpfile(void)
{
    DiskFile *file = new_file("");
    file->exists = true;
    return open_stream(file, "w+");
}

int Pulka_remove(const char *name)
{
    DiskFile *file = file_called(name, true);
    if (file) make_empty(file, false);
    return file ? 0 : -1;
}

int Pulka_unlink(const char *name)
{
    return Pulka_remove(name);
}

int Pulka_rename(const char *old_name, const char *new_name)
{
    DiskFile *old = file_called(old_name, true), *new = old ? file_called(new_name, false) : NULL;
    if (new == NULL) return -1;
    if (new == old) return 0;
    fflush(NULL);
    make_empty(new, true);
    fill(new, old->bytes.items, old->bytes.count);
    make_empty(old, false);
    return 0;
}

int Pulka_access(const char *name, int use)
{
    (void)use;
    return file_called(name, true) ? 0 : -1;
}

// A folder is made when a file in it is written.
int Pulka_mkdir(const char *name, unsigned rights)
{
    (void)name, (void)rights;
    return 0;
}
