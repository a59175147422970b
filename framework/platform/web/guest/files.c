// As much of file.h as the host uses. It only reads: what a game writes goes into its records.

#include "platform/file.h"

#include "platform/web/guest/page.h"

#include <stdlib.h>

char *os_read_file(const char *path, size_t limit, size_t *size, OsError *error)
{
    int length = page_file(path, NULL, 0);
    char *data = length >= 0 && (size_t)length <= limit ? malloc((size_t)length + 1) : NULL;
    if (data == NULL) {
        os_fail(error, "%s %s.", path, length < 0 ? "cannot be read" : "is too large");
        return NULL;
    }
    data[page_file(path, data, (size_t)length)] = '\0';
    if (size) *size = (size_t)length;
    return data;
}

void os_list_folder(const char *folder, void (*visit)(const char *name, void *data), void *data)
{
    for (int i = 0;; i++) {
        char name[1024] = "";
        if (page_folder_entry(folder, i, name, sizeof name - 1) < 0) return;
        visit(name, data);
    }
}

uint64_t os_file_stamp(const char *path)
{
    return page_stamp(path);
}
