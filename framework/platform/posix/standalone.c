#include "platform/standalone.h"

#include "platform/file.h"

#include <dlfcn.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *os_shipped_assets(void)
{
    static const char *const roots[] = {"../share/pulka", "../.."}; // from lib, and from build/lib
    Dl_info library;
    char folder[PATH_MAX], path[PATH_MAX + 64];
    if (!dladdr(roots, &library) || !realpath(library.dli_fname, folder)) return NULL;
    *strrchr(folder, '/') = '\0';
    for (size_t i = 0; i < sizeof roots / sizeof *roots; i++) {
        snprintf(path, sizeof path, "%s/%s/include/pulka.h", folder, roots[i]);
        if (os_file_stamp(path) == 0) continue;
        snprintf(path, sizeof path, "%s/%s/assets", folder, roots[i]);
        return realpath(path, NULL);
    }
    return NULL;
}

void os_stop_in_debugger(void)
{
    static const char key[] = "TracerPid:";
    FILE *status = fopen("/proc/self/status", "re");
    if (status == NULL) return;
    bool traced = false;
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, key, strlen(key)) == 0) traced = strtol(line + strlen(key), NULL, 10) > 0;
    fclose(status);
    if (traced) raise(SIGTRAP);
}
