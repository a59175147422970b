#include "os/font.h"

#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    FcCharSet *characters;
    OsFont font;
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

static void consider(Ranking *ranking, const FcPattern *font)
{
    FcChar8 *path;
    FcCharSet *characters;
    int index = 0;
    if (!has_plain_outlines(font) || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch)
        return;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    // The high half of the index names an instance of a variable font.
    ranking->candidates[ranking->count++] =
        (Candidate){FcCharSetCopy(characters), {NULL, index & 0xFFFF, strdup((char *)path)}};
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
        for (int i = 0; ranking->candidates && i < fonts->nfont; i++)
            consider(ranking, fonts->fonts[i]);
        FcFontSetDestroy(fonts);
    }
    if (wish) FcPatternDestroy(wish);
    if (config) FcConfigDestroy(config);
}

// Mapped, so that a few glyphs of a large font cost a few pages. NULL if it is not a bare font:
// fontconfig also lists compressed ones.
static const uint8_t *map_font(const char *path)
{
    static const char signatures[][5] = {"\0\1\0\0", "true", "OTTO", "ttcf"};
    int file = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) return NULL;
    struct stat status;
    char start[4];
    void *data = MAP_FAILED;
    if (fstat(file, &status) == 0 && read(file, start, sizeof start) == sizeof start) {
        for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++)
            if (memcmp(start, signatures[i], sizeof start) == 0)
                data = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    }
    close(file);
    return data == MAP_FAILED ? NULL : data;
}

OsFont os_font_with(uint32_t character, bool monospaced)
{
    Ranking *ranking = &rankings[monospaced];
    if (!ranking->listed) list_fonts(ranking);
    for (int i = 0; i < ranking->count; i++) {
        Candidate *candidate = &ranking->candidates[i];
        if (!FcCharSetHasChar(candidate->characters, character)) continue;
        if (candidate->font.data == NULL) candidate->font.data = map_font(candidate->font.path);
        if (candidate->font.data) return candidate->font;
    }
    return (OsFont){0};
}
