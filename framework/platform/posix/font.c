#include "platform/font.h"

#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    FcCharSet *characters;
    OsFont font;
    bool tried; // if font.data is still NULL, it cannot be drawn
} Candidate;

// The installed fonts in order of preference.
typedef struct {
    const char *wish;
    bool listed;
    Candidate *candidates;
    int count;
} Ranking;

static Ranking rankings[] = {{.wish = "DejaVu Sans,NanumGothic,sans\\-serif:bold"},
                             {.wish = "DejaVu Sans Mono,NanumGothicCoding,monospace"}};

static bool has_plain_outlines(const FcPattern *font)
{
    FcChar8 *format;
    FcBool outline = FcFalse, color = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &color);
    return outline && !color &&
           FcPatternGetString(font, FC_FONTFORMAT, 0, &format) == FcResultMatch &&
           (strcmp((char *)format, "TrueType") == 0 || strcmp((char *)format, "CFF") == 0);
}

// fontconfig lists a variable font once for each of its named styles, and once for its whole range.
// stb_truetype draws only the default style, so the font must be ranked as that alone.
static bool is_default_style(const FcPattern *font, int index)
{
    FcBool whole_range = FcFalse;
    FcPatternGetBool(font, FC_VARIABLE, 0, &whole_range);
    return !whole_range && index >> 16 == 0;
}

static bool is_thin(const FcPattern *font)
{
    double weight = FC_WEIGHT_REGULAR;
    FcPatternGetDouble(font, FC_WEIGHT, 0, &weight);
    return weight < FC_WEIGHT_BOOK;
}

static void consider(Ranking *ranking, const FcPattern *font)
{
    FcChar8 *path;
    FcCharSet *characters;
    int index = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (!has_plain_outlines(font) || !is_default_style(font, index) ||
        FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch)
        return;
    ranking->candidates[ranking->count++] = (Candidate){
        .characters = FcCharSetCopy(characters), .font = {NULL, index, strdup((char *)path)}};
}

static void list_fonts(Ranking *ranking)
{
    ranking->listed = true;
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *wish = FcNameParse((const FcChar8 *)ranking->wish);
    FcFontSet *fonts = NULL;
    if (config && wish) {
        FcResult result;
        FcConfigSubstitute(config, wish, FcMatchPattern);
        FcDefaultSubstitute(wish);
        fonts = FcFontSort(config, wish, FcFalse, NULL, &result);
    }
    if (fonts) {
        ranking->candidates = calloc((size_t)fonts->nfont + 1, sizeof(Candidate));
        // fontconfig puts the family before the weight, but any family is better than hairlines.
        for (int thin = 0; ranking->candidates && thin <= 1; thin++)
            for (int i = 0; i < fonts->nfont; i++)
                if (is_thin(fonts->fonts[i]) == thin) consider(ranking, fonts->fonts[i]);
        FcFontSetDestroy(fonts);
    }
    if (wish) FcPatternDestroy(wish);
    if (config) FcConfigDestroy(config);
}

// fontconfig also lists compressed fonts, and gives CFF2 outlines the same name as CFF.
static bool can_be_drawn(const uint8_t *data, int index)
{
    stbtt_fontinfo info;
    int start = stbtt_GetFontOffsetForIndex(data, index);
    return start >= 0 && stbtt_InitFont(&info, data, start);
}

// Mapped, so that a few glyphs of a large font cost a few pages. NULL if it cannot be drawn.
static const uint8_t *map_font(const char *path, int index)
{
    int file = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) return NULL;
    struct stat status;
    size_t size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    void *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (data == MAP_FAILED) return NULL;
    if (can_be_drawn(data, index)) return data;
    munmap(data, size);
    return NULL;
}

OsFont os_font_with(uint32_t character, bool monospaced)
{
    Ranking *ranking = &rankings[monospaced];
    if (!ranking->listed) list_fonts(ranking);
    for (int i = 0; i < ranking->count; i++) {
        Candidate *candidate = &ranking->candidates[i];
        if (!FcCharSetHasChar(candidate->characters, character)) continue;
        OsFont *font = &candidate->font;
        if (!candidate->tried) font->data = map_font(font->path, font->index);
        candidate->tried = true;
        if (font->data) return *font;
    }
    return (OsFont){0};
}
