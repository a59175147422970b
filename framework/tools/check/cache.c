#include "tools/check/cache.h"

#include "platform/file.h"

#include <string.h>

char *cache_get(const Lesson *lesson, const char *name, uint64_t stamp, size_t *size)
{
    g_autofree char *path = g_build_filename(lesson->work, name, NULL);
    OsError ignored;
    size_t stored;
    g_autofree char *data = os_read_file(path, 64 << 20, &stored, &ignored);
    if (data == NULL || stored < sizeof stamp || memcmp(data, &stamp, sizeof stamp) != 0)
        return NULL;
    if (size) *size = stored - sizeof stamp;
    return g_memdup2(data + sizeof stamp, stored - sizeof stamp + 1);
}

void cache_put(const Lesson *lesson, const char *name, uint64_t stamp, const void *data,
               size_t size)
{
    g_autofree char *path = lesson_work_file(lesson, name);
    g_autoptr(GString) stored = g_string_new_len((const char *)&stamp, sizeof stamp);
    g_string_append_len(stored, data, (gssize)size);
    OsError ignored;
    os_write_file(path, stored->str, stored->len, &ignored);
}

Report *cache_get_report(const Lesson *lesson, const char *name, uint64_t stamp)
{
    g_autofree char *json = cache_get(lesson, name, stamp, NULL);
    return json ? report_from_json(json) : NULL;
}

void cache_put_report(const Lesson *lesson, const char *name, uint64_t stamp, const Report *report)
{
    if (*report->error || report_status(report) > 1) return;
    g_autofree char *json = report_to_json(report);
    cache_put(lesson, name, stamp, json, strlen(json));
}
