#include "assets/image.h"

#include "os/file.h"

#include <limits.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

// stb_image takes what is missing from the end of a file for zeros. Feeding it the bytes ourselves
// shows when it has asked for more than there are.
typedef struct {
    const uint8_t *bytes;
    int size, used;
    const char *read_ahead; // the first buffer that it gives, which need not be filled
    bool cut_short;
} Source;

static void source_skip(void *data, int count)
{
    Source *source = data;
    int left = source->size - source->used;
    source->used += count >= 0 && count < left ? count : left;
}

static int source_read(void *data, char *buffer, int wanted)
{
    Source *source = data;
    int first = source->used;
    source_skip(source, wanted);
    int count = source->used - first;
    if (first == 0) source->read_ahead = buffer;
    if (count < (buffer == source->read_ahead ? 1 : wanted)) source->cut_short = true;
    memcpy(buffer, source->bytes + first, (size_t)count);
    return count;
}

static int source_ended(void *data)
{
    const Source *source = data;
    return source->used == source->size;
}

static bool decode(const char *path, const uint8_t *bytes, int size, Image *image, OsError *error)
{
    int width, height, channels;
    if (size == 0) return os_fail(error, "%s is an empty file. Copy or save it again.", path);
    if (!stbi_info_from_memory(bytes, size, &width, &height, &channels) || width < 1 ||
        height == 0 || height == INT_MIN)
        return os_fail(error,
                       "%s is damaged, or is not a PNG, JPEG, BMP, GIF or TGA picture. Open it "
                       "in a paint program and save it as a PNG.",
                       path);
    height = abs(height); // of a BMP that is stored from the top down
    if (width > IMAGE_LONGEST_SIDE || height > IMAGE_LONGEST_SIDE ||
        width * height > IMAGE_MOST_PIXELS)
        return os_fail(error,
                       "%s is too large, at %d x %d pixels. A picture may have %d a side and %d "
                       "million in all; the whole screen is only 800 x 600.",
                       path, width, height, IMAGE_LONGEST_SIDE, IMAGE_MOST_PIXELS / 1000000);
    static const stbi_io_callbacks feed = {source_read, source_skip, source_ended};
    Source source = {.bytes = bytes, .size = size};
    image->pixels =
        stbi_load_from_callbacks(&feed, &source, &image->width, &image->height, &channels, 4);
    if (image->pixels && !source.cut_short) return true;
    image_free(image);
    return os_fail(error, "%s is damaged%s. Copy or save it again.", path,
                   source.cut_short ? ": its end is missing" : "");
}

bool image_load(const char *path, Image *image, OsError *error)
{
    *image = (Image){0};
    size_t size;
    char *bytes = os_read_file(path, IMAGE_MOST_BYTES, &size, error);
    bool loaded = bytes && decode(path, (const uint8_t *)bytes, (int)size, image, error);
    free(bytes);
    return loaded;
}

void image_free(Image *image)
{
    stbi_image_free(image->pixels);
    *image = (Image){0};
}
