// platform/file.h in a browser: as much of it as a game uses.

#include "platform/file.h"

#include "platform/web/page.h"

#include <stdio.h>
#include <stdlib.h>

char *os_read_file(const char *path, size_t limit, size_t *size, OsError *error)
{
    int length = page_read(path, NULL);
    char *data = length >= 0 && (size_t)length <= limit ? calloc((size_t)length + 1, 1) : NULL;
    if (data == NULL) {
        os_fail(error, "%s is %s.", path, length < 0 ? "not in this page" : "too large");
        return NULL;
    }
    page_read(path, data);
    if (size) *size = (size_t)length;
    return data;
}

static bool refuse(OsError *error)
{
    return os_fail(error, "This browser does not let the page save anything, or has no room left.");
}

void os_make_folders_for(const char *path)
{
    (void)path; // a page's files have only their paths
}

bool os_write_file(const char *path, const void *data, size_t size, OsError *error)
{
    return page_write(path, data, size) || refuse(error);
}

bool os_write_durably(const char *path, const void *data, size_t size, OsError *error)
{
    return os_write_file(path, data, size, error);
}

bool os_append_file(const char *path, const void *data, size_t size, OsError *error)
{
    int length = page_read(path, NULL);
    size_t before = length < 0 ? 0 : (size_t)length;
    char *whole = malloc(before + size + 1);
    if (whole == NULL) return refuse(error);
    page_read(path, whole);
    memcpy(whole + before, data, size);
    bool written = os_write_file(path, whole, before + size, error);
    free(whole);
    return written;
}

bool os_remove_file(const char *path, OsError *error)
{
    return page_remove(path) || refuse(error);
}

// The C library's, with which damaged values are set aside.
int rename(const char *old, const char *new)
{
    OsError error;
    size_t size = 0;
    char *data = os_read_file(old, SIZE_MAX, &size, &error);
    bool copied = data && page_write(new, data, size);
    free(data);
    if (copied) page_remove(old);
    return copied ? 0 : -1;
}

char *os_data_path(const char *name)
{
    char *path;
    if (asprintf(&path, PAGE_STORAGE "%s", name) < 0) abort();
    return path;
}

void os_list_folder(const char *folder, void (*visit)(const char *name, void *data), void *data)
{
    char name[1024];
    for (int i = 0; page_entry(folder, i, name, sizeof name); i++) visit(name, data);
}

uint64_t os_file_stamp(const char *path)
{
    return (uint64_t)page_stamp(path);
}
