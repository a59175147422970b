#include "platform/library.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// The file stays open, because dlopen takes two files of one name for the same.
struct OsLibrary {
    int file;
    void *code;
};

// Not an OsScratch, which a confined game would inherit, and so read its checks.
OsLibrary *os_library_open(GBytes *module, OsError *error)
{
    OsLibrary *library = g_new0(OsLibrary, 1);
    library->file = memfd_create("checks", MFD_CLOEXEC);
    size_t size;
    const void *bytes = g_bytes_get_data(module, &size);
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", library->file);
    if (library->file < 0 || write(library->file, bytes, size) != (ssize_t)size)
        os_fail(error, "%s", strerror(errno));
    else if ((library->code = dlopen(path, RTLD_NOW | RTLD_LOCAL)))
        return library;
    else
        os_fail(error, "%s", dlerror() + strlen(path) + strlen(": "));
    os_library_close(library);
    return NULL;
}

void os_library_close(OsLibrary *library)
{
    if (library == NULL) return;
    if (library->code) dlclose(library->code);
    close(library->file);
    g_free(library);
}
