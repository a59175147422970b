#include "platform/posix/effort.h"

#include "platform/clock.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double between_looks = 0.1, longest_stop = 60;

// Of a process and all that it has started.
typedef struct {
    double processor;
    bool ready, stopped; // one of them is
} Family;

static void look_at(long id, Family *family)
{
    enum { STATE = 0, FIRST_TIME = 11, LAST_TIME = 14 }; // the fields after the program's name
    g_autofree char *path = g_strdup_printf("/proc/%ld/stat", id), *text = NULL;
    const char *name_end = g_file_get_contents(path, &text, NULL, NULL) ? strrchr(text, ')') : NULL;
    if (name_end == NULL) return;
    g_auto(GStrv) fields = g_strsplit(name_end + 2, " ", LAST_TIME + 2);
    if (g_strv_length(fields) <= LAST_TIME) return;
    for (int i = FIRST_TIME; i <= LAST_TIME; i++)
        family->processor += g_ascii_strtod(fields[i], NULL) / (double)sysconf(_SC_CLK_TCK);
    family->ready |= strchr("RD", *fields[STATE]) != NULL; // D waits for the disk
    family->stopped |= strchr("Tt", *fields[STATE]) != NULL;

    g_autofree char *list = g_strdup_printf("/proc/%ld/task/%ld/children", id, id), *ids = NULL;
    if (!g_file_get_contents(list, &ids, NULL, NULL)) return;
    long child;
    for (char *rest = ids; (child = strtol(rest, &rest, 10)) > 0;) look_at(child, family);
}

void os_effort_wait(OsEffort *effort, const OsProcess *process, bool writing, double until)
{
    if (effort->last_look == 0) effort->last_look = os_now();
    os_process_wait(process, writing, MIN(until, effort->last_look + between_looks));
    double passed = os_now() - effort->last_look;
    if (passed < between_looks) return;
    effort->last_look += passed;

    // In a longer gap Pulka itself was held up, and saw nothing.
    passed = MIN(passed, 2 * between_looks);
    Family family = {0};
    look_at(process->id, &family);
    bool waits_for_us = os_process_wait(process, writing, 0);
    if (!family.ready && !family.stopped && !waits_for_us) effort->asleep += passed;
    effort->stopped = family.stopped ? effort->stopped + passed : 0;
    effort->abandoned = effort->stopped > longest_stop;
    effort->seconds = MAX(effort->seconds, family.processor + effort->asleep);
}
