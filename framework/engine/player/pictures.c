#include "engine/player/pictures.h"

#include <stdlib.h>
#include <string.h>

void pictures_begin(Pictures *pictures, const FrameOutput *frame)
{
    for (uint32_t i = 0; i < frame->files.count && i <= UINT16_MAX; i++)
        pictures->of_file[i] = NULL;
}

static bool is_same(const FrameFile *a, const FrameFile *b)
{
    return a->stamp == b->stamp && a->width == b->width && a->height == b->height &&
           a->columns == b->columns && a->rows == b->rows;
}

static Picture *find(Pictures *pictures, const FrameFile *file, const char *path)
{
    for (Picture *known = table_find(&pictures->by_path, path, NULL); known;
         known = table_find(&pictures->by_path, path, &known->entry))
        if (is_same(&known->file, file)) return known;

    size_t size = strlen(path) + 1;
    Picture *picture = malloc(sizeof *picture + size);
    if (picture == NULL) return NULL;
    *picture = (Picture){.file = *file, .serial = pictures->serials++};
    memcpy(picture->path, path, size);
    sheet_load(&picture->sheet, path, file->width, file->height, file->columns, file->rows);
    table_add(&pictures->by_path, &picture->entry, picture->path);
    return picture;
}

Picture *pictures_find(Pictures *pictures, const FrameOutput *frame, uint16_t file)
{
    const FrameFile *facts = &frame->files.items[file];
    Picture *picture = find(pictures, facts, frame_string(frame, facts->path));
    if (picture) picture->idle = 0;
    return pictures->of_file[file] = picture;
}

static void release(Pictures *pictures, uint32_t idle_frames)
{
    pictures->bytes = 0;
    for (uint32_t i = pictures->by_path.count; i-- > 0;) {
        Picture *picture = pictures->by_path.items[i];
        if (picture->idle++ < idle_frames) {
            pictures->bytes += picture->sheet.bytes;
        } else {
            table_remove(&pictures->by_path, i);
            sheet_free(&picture->sheet);
            free(picture);
        }
    }
}

void pictures_age(Pictures *pictures)
{
    release(pictures, pictures->bytes > PICTURES_ROOMY_BYTES ? 1 : PICTURES_IDLE_FRAMES);
}

void pictures_free(Pictures *pictures)
{
    release(pictures, 0);
    free(pictures->by_path.items);
    pictures->by_path = (Table){0};
}
