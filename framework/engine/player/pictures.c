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
    uint32_t hash = 0;
    for (const char *c = path; *c; c++) hash = hash * 31 + (uint8_t)*c;
    Picture **bucket = &pictures->buckets[hash % PICTURES_BUCKETS];
    for (Picture *known = *bucket; known; known = known->next)
        if (is_same(&known->file, file) && strcmp(known->path, path) == 0) return known;

    size_t size = strlen(path) + 1;
    Picture *picture = malloc(sizeof *picture + size);
    if (picture == NULL) return NULL;
    *picture = (Picture){.next = *bucket, .file = *file, .serial = pictures->serials++};
    memcpy(picture->path, path, size);
    sheet_load(&picture->sheet, path, file->width, file->height, file->columns, file->rows);
    return *bucket = picture;
}

Picture *pictures_get(Pictures *pictures, const FrameOutput *frame, uint16_t file)
{
    const FrameFile *facts = &frame->files.items[file];
    Picture **picture = &pictures->of_file[file];
    if (*picture == NULL) *picture = find(pictures, facts, frame_string(frame, facts->path));
    if (*picture) (*picture)->idle = 0;
    return *picture;
}

static void release(Pictures *pictures, uint32_t idle_frames)
{
    pictures->bytes = 0;
    for (int i = 0; i < PICTURES_BUCKETS; i++) {
        for (Picture **link = &pictures->buckets[i], *picture; (picture = *link);) {
            if (picture->idle++ < idle_frames) {
                pictures->bytes += picture->sheet.bytes;
                link = &picture->next;
            } else {
                *link = picture->next;
                sheet_free(&picture->sheet);
                free(picture);
            }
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
}
