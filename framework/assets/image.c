#include "assets/image.h"

#include "os/file.h"

#include <stb_image.h>
#include <stdlib.h>

static bool decode(const char *path, const uint8_t *bytes, int size, Image *image, OsError *error)
{
    int width, height, channels;
    if (!stbi_info_from_memory(bytes, size, &width, &height, &channels))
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
    image->pixels = stbi_load_from_memory(bytes, size, &image->width, &image->height, &channels, 4);
    return image->pixels || os_fail(error, "%s is damaged (%s). Copy or save it again.", path,
                                    stbi_failure_reason());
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
