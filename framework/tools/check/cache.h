// Results that are slow to make, kept in the lesson's work folder under a stamp of all that went
// into them. Losing one costs only time.

#ifndef CHECK_CACHE_H
#define CHECK_CACHE_H

#include "tools/check/report.h"
#include "tools/run/lesson.h"

// NUL-terminated and to be freed; NULL unless it was stored with this stamp. `size` may be NULL.
char *cache_get(const Lesson *lesson, const char *name, uint64_t stamp, size_t *size);

void cache_put(const Lesson *lesson, const char *name, uint64_t stamp, const void *data,
               size_t size);

Report *cache_get_report(const Lesson *lesson, const char *name, uint64_t stamp);

// Only a report of a program that was built and checked is kept. The compiler may have failed for
// want of memory, and is quick to fail again if the mistake is the learner's.
void cache_put_report(const Lesson *lesson, const char *name, uint64_t stamp, const Report *report);

#endif
