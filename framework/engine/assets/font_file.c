#include "engine/assets/font_file.h"

#include "platform/file.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

struct FontFile {
    FontFile *next;
    uint64_t stamp;
    stbtt_fontinfo info; // its data is NULL if the file cannot be used
    OsError trouble;
    char path[];
};

enum { HEADER_SIZE = 12, TABLE_ROW = 16, SUM_IN_HEAD = 8 };

static uint32_t number_at(const uint8_t *bytes, int size)
{
    uint32_t number = 0;
    for (int i = 0; i < size; i++) number = number << 8 | bytes[i];
    return number;
}

// The head table holds a sum of the whole file, which its own leaves out.
static uint32_t sum_of(const uint8_t *table, uint32_t size, bool is_head)
{
    uint32_t sum = 0;
    for (uint32_t i = 0; i < size; i++)
        if (!is_head || i / 4 != SUM_IN_HEAD / 4) sum += (uint32_t)table[i] << (24 - i % 4 * 8);
    return sum;
}

// stb_truetype trusts all that it reads, so each table that it reads is held to its checksum.
static bool is_whole(const uint8_t *data, size_t size, size_t start)
{
    static const char *const read[] = {"maxp", "head", "hhea", "hmtx",
                                       "cmap", "loca", "glyf", "CFF "};
    if (start > size - HEADER_SIZE) return false;
    size_t count = number_at(data + start + 4, 2);
    if (count * TABLE_ROW > size - HEADER_SIZE - start) return false;
    bool has_glyph_count = false;
    for (const uint8_t *row = data + start + HEADER_SIZE; count-- > 0; row += TABLE_ROW) {
        uint32_t offset = number_at(row + 8, 4), length = number_at(row + 12, 4);
        if (offset > size || length > size - offset) return false;
        for (size_t i = 0; i < sizeof read / sizeof *read; i++) {
            if (memcmp(row, read[i], 4) != 0) continue;
            if (sum_of(data + offset, length, i == 1) != number_at(row + 4, 4)) return false;
            has_glyph_count |= i == 0;
        }
    }
    return has_glyph_count;
}

// stb_truetype stops the program at any other way of listing a font's letters.
static bool has_known_map(const stbtt_fontinfo *info)
{
    uint32_t format = number_at(info->data + info->index_map, 2);
    return format == 0 || format == 4 || format == 6 || format == 12 || format == 13;
}

// NULL if all is well.
static const char *prepare(stbtt_fontinfo *info, const uint8_t *data, size_t size)
{
    if (size >= 4 && memcmp(data, "wOF", 3) == 0)
        return "is a WOFF font, which is packed for web sites. Use the font's TTF or OTF file";
    int start = size < HEADER_SIZE + TABLE_ROW ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
    if (start < 0) return "is not a TTF or OTF font";
    if (!is_whole(data, size, (size_t)start)) return "is damaged. Copy or download the font again";
    if (!stbtt_InitFont(info, data, start) || !has_known_map(info))
        return "is a kind of font that Pulka cannot draw, such as one of pictures or of symbols. "
               "Choose another";
    return NULL;
}

static void load(FontFile *font)
{
    size_t size;
    char *data = os_read_file(font->path, FONT_FILE_MOST_MB << 20, &size, &font->trouble);
    const char *cause = data ? prepare(&font->info, (uint8_t *)data, size) : NULL;
    if (cause == NULL) return;
    os_fail(&font->trouble, "%s %s.", font->path, cause);
    font->info.data = NULL;
    free(data);
}

const FontFile *font_file_open(const char *path, uint64_t stamp, OsError *error)
{
    static FontFile *fonts;
    FontFile *font = fonts;
    while (font && (font->stamp != stamp || strcmp(font->path, path) != 0)) font = font->next;
    if (font == NULL) {
        font = calloc(1, sizeof *font + strlen(path) + 1);
        if (font == NULL) return os_fail(error, "there is no memory left for %s.", path), NULL;
        memcpy(font->path, path, strlen(path));
        font->stamp = stamp;
        font->next = fonts;
        load(fonts = font);
    }
    if (font->info.data) return font;
    *error = font->trouble;
    return NULL;
}

const uint8_t *font_file_data(const FontFile *font)
{
    return font->info.data;
}

double font_file_advance(const FontFile *font, int32_t letter)
{
    int index = stbtt_FindGlyphIndex(&font->info, letter), advance;
    if (index == 0) return -1;
    stbtt_GetGlyphHMetrics(&font->info, index, &advance, NULL);
    return (uint16_t)advance * (double)stbtt_ScaleForMappingEmToPixels(&font->info, 1);
}
