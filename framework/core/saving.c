// The saved values of pulka.h. They arrive with the start of the run, and a change is only reported
// in the frame's record: whether it reaches the disk is not the lesson's business.

#include "core/core.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static CoreValue *value_called(const char *name, const char *procedure)
{
    size_t length = name ? strlen(name) : 0;
    if (length == 0 || length >= FRAME_LONGEST_SAVED_NAME || strpbrk(name, "\t\r\n") ||
        *name == ' ' || name[length - 1] == ' ')
        core_fail("%s needs a short name on one line, with no space at either end, such as \"best "
                  "score\".",
                  procedure);
    for (uint32_t i = 0; i < core.values.count; i++)
        if (strcmp(core.values.items[i].name, name) == 0) return &core.values.items[i];

    if (core.values.count == FRAME_MOST_SAVED)
        core_fail("a game may save at most %d values.", FRAME_MOST_SAVED);
    const char *saved = frame_find_text(&core.start, FRAME_SAVED_VALUE, name);
    CoreValue *value = FRAME_APPEND(core.values, 1);
    *value = (CoreValue){.number = saved ? strtod(saved, NULL) : NAN};
    memcpy(value->name, name, length + 1);
    return value;
}

Real LoadValue(String name, Real usual)
{
    Real number = value_called(name, __func__)->number;
    return isfinite(number) ? number : usual;
}

void SaveValue(String name, Real value)
{
    CORE_NUMBER(value);
    CoreValue *kept = value_called(name, __func__);
    if (kept->number == value) return;
    kept->number = value;
    if (kept->listed != core.frames + 1) {
        kept->listed = core.frames + 1;
        kept->index = core.output.saves.count;
        FrameWatch save = {.name = frame_add_string(&core.output, name)};
        *FRAME_APPEND(core.output.saves, 1) = save;
    }
    core.output.saves.items[kept->index].number = value;
}
