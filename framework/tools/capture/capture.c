// A GIF is encoded as it comes. Each picture holds only the pixels that have changed, with a
// palette chosen for them alone.

#include "tools/capture/capture.h"

#include "platform/file.h"
#include "tools/capture/palette.h"

#include <cgif.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 30 };

typedef FRAME_LIST(uint8_t) Bytes;

struct CaptureGif {
    CGIF *encoder;
    Bytes file;
    Palette palette;
    size_t area;
    uint8_t *previous, *indices;
    bool started, failed;
};

static int add_bytes(void *context, const uint8_t *data, size_t size)
{
    Bytes *bytes = context;
    if (bytes->count + size > LARGEST_FILE) return -1;
    if (size > 0) memcpy(FRAME_APPEND(*bytes, (uint32_t)size), data, size);
    return 0;
}

static void add_png_bytes(void *context, void *data, int size)
{
    add_bytes(context, data, (size_t)size);
}

bool capture_png(const char *path, const uint8_t *pixels, int width, int height, OsError *error)
{
    Bytes file = {0};
    stbi_write_png_to_func(add_png_bytes, &file, width, height, 4, pixels, width * 4);
    bool written = file.count > 0
                       ? os_write_file(path, file.items, file.count, error)
                       : os_fail(error, "Cannot write %s: there is not enough memory.", path);
    free(file.items);
    return written;
}

CaptureGif *capture_gif_start(int width, int height)
{
    CaptureGif *gif = calloc(1, sizeof *gif);
    if (gif == NULL) return NULL;
    gif->area = (size_t)width * (size_t)height;
    gif->previous = malloc(gif->area * 4);
    gif->indices = malloc(gif->area);
    gif->encoder =
        cgif_newgif(&(CGIF_Config){.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                                   .width = (uint16_t)width,
                                   .height = (uint16_t)height,
                                   .numLoops = CGIF_INFINITE_LOOP,
                                   .pWriteFn = add_bytes,
                                   .pContext = &gif->file});
    gif->failed = !gif->previous || !gif->indices || !gif->encoder || !palette_clear(&gif->palette);
    return gif;
}

// The first pixel from i on that the picture needs, or else the area. Most of a game stands still.
static size_t next_needed(const CaptureGif *gif, const uint8_t *pixels, size_t i, bool whole)
{
    enum { STRIDE = 128 };
    while (!whole && i < gif->area && memcmp(pixels + i * 4, gif->previous + i * 4, 4) == 0) {
        bool still = i % STRIDE == 0 && i + STRIDE <= gif->area &&
                     memcmp(pixels + i * 4, gif->previous + i * 4, (size_t)STRIDE * 4) == 0;
        i += still ? STRIDE : 1;
    }
    return i;
}

static void count_colors(CaptureGif *gif, const uint8_t *pixels, bool whole)
{
    palette_clear(&gif->palette);
    for (size_t i = 0; (i = next_needed(gif, pixels, i, whole)) < gif->area; i++)
        palette_count(&gif->palette, pixels + i * 4);
}

void capture_gif_add(CaptureGif *gif, const uint8_t *pixels, int hundredths)
{
    if (gif == NULL || gif->failed) return;
    Palette *palette = &gif->palette;
    bool whole = !gif->started;
    count_colors(gif, pixels, whole);
    if (!whole &&
        palette->colors.count == PALETTE_SIZE) { // exact only with no index for "as before"
        whole = true;
        count_colors(gif, pixels, whole);
    }
    palette_choose(palette, whole ? PALETTE_SIZE : PALETTE_SIZE - 1);
    uint8_t as_before = (uint8_t)palette->count;
    memset(gif->indices, as_before, gif->area);
    for (size_t i = 0; (i = next_needed(gif, pixels, i, whole)) < gif->area; i++)
        gif->indices[i] = palette_index(palette, pixels + i * 4);

    CGIF_FrameConfig picture = {
        .pLocalPalette = *palette->chosen,
        .numLocalPaletteEntries = (uint16_t)(palette->count + !whole),
        .pImageData = gif->indices,
        .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | (whole ? 0 : CGIF_FRAME_ATTR_HAS_SET_TRANS),
        .genFlags = whole ? 0 : CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .transIndex = as_before,
        .delay = (uint16_t)(hundredths < UINT16_MAX ? hundredths : UINT16_MAX)};
    gif->failed = cgif_addframe(gif->encoder, &picture) != CGIF_OK;
    gif->started = true;
    memcpy(gif->previous, pixels, gif->area * 4);
}

bool capture_gif_finish(CaptureGif *gif, const char *path, OsError *error)
{
    bool encoded = gif && gif->encoder && cgif_close(gif->encoder) == CGIF_OK && !gif->failed;
    bool written = true;
    if (path && encoded)
        written = os_write_file(path, gif->file.items, gif->file.count, error);
    else if (path)
        written = os_fail(error, "Cannot write %s: %s.", path,
                          gif && !gif->failed && !gif->started
                              ? "there is no picture to put in it"
                              : "it is too large for the memory, or for the limit of 1 GB");
    if (gif == NULL) return written;
    palette_free(&gif->palette);
    free(gif->file.items);
    free(gif->previous);
    free(gif->indices);
    free(gif);
    return written;
}
