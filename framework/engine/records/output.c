#include "engine/records/output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *frame_resize(void *memory, size_t size)
{
    void *grown = realloc(memory, size);
    if (grown == NULL) {
        fputs("Pulka has run out of memory.\n", stderr);
        abort();
    }
    return grown;
}

void *frame_grow(void *items, size_t item_size, uint32_t needed, uint32_t *capacity)
{
    *capacity = needed + needed / 2 + 16;
    return frame_resize(items, *capacity * item_size);
}

void frame_clear(FrameOutput *output)
{
    output->width = FRAME_WIDTH;
    output->height = FRAME_HEIGHT;
    output->background = 0;
    output->wiped = false;
    output->picture = (FramePicture){0};
    output->title = 0;
    output->erased = 0;
    output->tune = 0;
    output->draws.count = 0;
    output->corners.count = 0;
    output->wants_mouse = output->wants_text = false;
    output->asked = (FrameKeys){0};
    output->reads_mouse = false;
    output->scene = (FrameScene){0};
    output->solids.count = 0;
    output->views.count = 0;
    output->saves.count = 0;
    output->notes.count = 0;
    output->sounds.count = 0;
    output->files.count = 0;
    output->writes.count = 0;
    output->watches.count = 0;
    output->printed.count = 0;
    output->strings.count = 0;
    frame_add_string(output, "");
}

void frame_free(FrameOutput *output)
{
    free(output->draws.items);
    free(output->corners.items);
    free(output->solids.items);
    free(output->views.items);
    free(output->saves.items);
    free(output->notes.items);
    free(output->sounds.items);
    free(output->files.items);
    free(output->writes.items);
    free(output->watches.items);
    free(output->strings.items);
    free(output->printed.items);
    *output = (FrameOutput){0};
}

FrameString frame_add_string(FrameOutput *output, const char *text)
{
    FrameString start = output->strings.count;
    uint32_t size = (uint32_t)strlen(text) + 1;
    memcpy(FRAME_APPEND(output->strings, size), text, size);
    return start;
}

void frame_add_note(FrameOutput *output, const char *name, const char *text)
{
    FrameNote *note = FRAME_APPEND(output->notes, 1);
    note->name = frame_add_string(output, name);
    note->text = frame_add_string(output, text);
}

const char *frame_find_note(const FrameOutput *output, const char *name)
{
    for (uint32_t i = output->notes.count; i-- > 0;)
        if (strcmp(frame_string(output, output->notes.items[i].name), name) == 0)
            return frame_string(output, output->notes.items[i].text);
    return NULL;
}
