// The saved numbers of pulka.h, and saved texts. They arrive with the start of the run, and a
// change is only reported in the frame's record: whether it reaches the disk is not the lesson's
// business.

#include "engine/api/state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void set_text(CoreValue *value, const char *text)
{
    size_t size = strlen(text);
    free(value->text);
    value->text = memcpy(core_allocate(size + 1), text, size + 1);
}

static CoreValue *known_value(const char *name, bool is_text)
{
    for (uint32_t i = 0; i < core.values.count; i++)
        if (core.values.items[i].is_text == is_text && strcmp(core.values.items[i].name, name) == 0)
            return &core.values.items[i];
    return NULL;
}

static CoreValue *value_called(const char *name, bool is_text, const char *procedure)
{
    size_t length = name ? strlen(name) : 0;
    if (length == 0 || length >= FRAME_LONGEST_SAVED_NAME || strpbrk(name, "\t\r\n") ||
        *name == ' ' || name[length - 1] == ' ')
        core_fail("%s needs a short name on one line, with no space at either end, such as \"best "
                  "score\".",
                  procedure);
    CoreValue *known = known_value(name, is_text);
    if (known) return known;

    if (core.values.count == FRAME_MOST_SAVED)
        core_fail("a game may save at most %d values.", FRAME_MOST_SAVED);
    const char *saved =
        frame_find_text(&core.start, is_text ? FRAME_SAVED_TEXT : FRAME_SAVED_VALUE, name);
    CoreValue *value = FRAME_APPEND(core.values, 1);
    *value = (CoreValue){.is_text = is_text, .number = NAN, .known = NAN};
    if (saved && is_text) set_text(value, saved);
    if (saved && !is_text) value->number = strtod(saved, NULL);
    memcpy(value->name, name, length + 1);
    return value;
}

Real LoadValue(String name, Real usual)
{
    CoreValue *kept = value_called(name, false, __func__);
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
    CoreValue *kept = value_called(name, false, __func__);
    if (kept->number != value) report(kept, value);
}

void core_save_with(const char *name, Real value, const char *leader)
{
    FrameSave *save = report(value_called(name, false, "SaveValue"), value);
    if (leader && save->leader == 0) save->leader = frame_add_string(&core.output, leader);
}

const char *core_load_text(const char *name)
{
    return value_called(name, true, "LoadText")->text;
}

// Those of earlier runs count too, whether or not this one has loaded them.
static size_t size_of_texts(void)
{
    size_t size = 0;
    for (uint32_t i = 0; i < core.values.count; i++)
        if (core.values.items[i].text) size += strlen(core.values.items[i].text);
    for (FrameText saved = {0}; frame_next_text(&core.start, &saved);)
        if (strcmp(saved.kind, FRAME_SAVED_TEXT) == 0 && !known_value(saved.name, true))
            size += strlen(saved.text);
    return size;
}

void core_save_text(const char *name, const char *text)
{
    CoreValue *kept = value_called(name, true, "SaveText");
    if (kept->text && strcmp(kept->text, text) == 0) return;
    set_text(kept, text);
    if (size_of_texts() > FRAME_MOST_SAVED_TEXT)
        core_fail("a game may save at most %d MB of text in all.", FRAME_MOST_SAVED_TEXT >> 20);
    FrameString string = core_add_text(text);
    FrameSave *save = report(kept, 0);
    save->is_text = true;
    save->text = string;
}
