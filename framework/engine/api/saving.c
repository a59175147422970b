// The saved values of pulka.h. They arrive with the start of the run, and a change is only reported
// in the frame's record: whether it reaches the disk is not the lesson's business.

#include "engine/api/state.h"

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
    *value = (CoreValue){.number = saved ? strtod(saved, NULL) : NAN, .known = NAN};
    memcpy(value->name, name, length + 1);
    return value;
}

Real LoadValue(String name, Real usual)
{
    CoreValue *kept = value_called(name, __func__);
    kept->known = isfinite(kept->number) ? kept->number : usual;
    return kept->known;
}

static FrameSave *report(CoreValue *kept, Real value)
{
    if (kept->listed != core.frames + 1) {
        kept->listed = core.frames + 1;
        kept->index = core.output.saves.count;
        FrameSave save = {frame_add_string(&core.output, kept->name), .before = kept->known};
        *FRAME_APPEND(core.output.saves, 1) = save;
    }
    kept->number = value;
    if (!isnan(kept->known)) kept->known = value;
    FrameSave *save = &core.output.saves.items[kept->index];
    save->number = value;
    return save;
}

void SaveValue(String name, Real value)
{
    CORE_NUMBER(value);
    CoreValue *kept = value_called(name, __func__);
    if (kept->number != value) report(kept, value);
}

void core_save_with(const char *name, Real value, const char *leader)
{
    FrameSave *save = report(value_called(name, "SaveValue"), value);
    if (leader && save->leader == 0) save->leader = frame_add_string(&core.output, leader);
}
