#include "os/library.h"

#include <dlfcn.h>
#include <string.h>

void *os_library_open(const char *path, OsError *error)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (library == NULL) {
        const char *cause = dlerror(), *after_path = strstr(cause, ": ");
        os_fail(error, "%s", after_path ? after_path + 2 : cause);
    }
    return library;
}

void os_library_close(void *library)
{
    dlclose(library);
}

void *os_library_find(void *library, const char *name)
{
    return dlsym(library, name);
}
