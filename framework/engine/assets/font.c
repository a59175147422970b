#include "engine/assets/font.h"

#include "platform/font.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_SIZE = 256, PAGE_COUNT = 0x110000 / PAGE_SIZE };

// Every font gets the same em, so that alphabets match in one line. This is DejaVu's own ratio.
#define EM_PER_LINE 0.859f

typedef struct FontFace {
    struct FontFace *next;
    OsFont source;
    stbtt_fontinfo info;
} FontFace;

typedef struct {
    FontGlyph glyphs[PAGE_SIZE];
    bool known[PAGE_SIZE];
} Page;

static const FontGlyph box = {.advance = 0.6f, .left = 0.08f, .top = -0.63f, .right = 0.52f};

static FontFace *faces;
static Page *pages[2][PAGE_COUNT];
static bool fontless;

static const FontFace *open_face(OsFont source)
{
    if (source.data == NULL) return NULL;
    for (const FontFace *face = faces; face; face = face->next)
        if (face->source.data == source.data && face->source.index == source.index) return face;
    int start = stbtt_GetFontOffsetForIndex(source.data, source.index);
    FontFace *face = calloc(1, sizeof *face);
    if (face == NULL || start < 0 || !stbtt_InitFont(&face->info, source.data, start)) {
        free(face);
        return NULL;
    }
    face->source = source;
    face->next = faces;
    return faces = face;
}

static FontGlyph look_up(uint32_t character, bool monospaced)
{
    const FontFace *face = open_face(os_font_with(character, monospaced));
    int index = face ? stbtt_FindGlyphIndex(&face->info, (int)character) : 0;
    if (index == 0) {
        fontless = fontless || os_font_with('a', monospaced).data == NULL;
        return box;
    }
    int advance, left = 0, bottom = 0, right = 0, top = 0;
    stbtt_GetGlyphHMetrics(&face->info, index, &advance, NULL);
    stbtt_GetGlyphBox(&face->info, index, &left, &bottom, &right, &top);
    float scale = stbtt_ScaleForMappingEmToPixels(&face->info, EM_PER_LINE);
    return (FontGlyph){.face = face,
                       .index = index,
                       .advance = (float)advance * scale,
                       .left = (float)left * scale,
                       .top = (float)-top * scale,
                       .right = (float)right * scale,
                       .bottom = (float)-bottom * scale,
                       .scale = scale};
}

const FontGlyph *font_glyph(uint32_t character, bool monospaced)
{
    Page **page = &pages[monospaced][character / PAGE_SIZE];
    if (*page == NULL) *page = calloc(1, sizeof **page);
    if (*page == NULL) return &box;
    uint32_t place = character % PAGE_SIZE;
    if (!(*page)->known[place]) (*page)->glyphs[place] = look_up(character, monospaced);
    (*page)->known[place] = true;
    return &(*page)->glyphs[place];
}

void font_paint(const FontGlyph *glyph, float size, float x, float y, uint8_t *coverage, int width,
                int height)
{
    memset(coverage, 0, (size_t)width * (size_t)height);
    stbtt_vertex *outline = NULL;
    int count = stbtt_GetGlyphShape(&glyph->face->info, glyph->index, &outline);
    stbtt__bitmap picture = {.w = width, .h = height, .stride = width, .pixels = coverage};
    float scale = glyph->scale * size;
    // stb_truetype tolerates edges above the picture only when its first row is not row 0.
    const int first_row = 1;
    stbtt_Rasterize(&picture, 0.2f, outline, count, scale, scale, x, y + (float)first_row, 0,
                    first_row, 1, NULL);
    stbtt_FreeShape(&glyph->face->info, outline);
}

bool font_all_well(OsError *error)
{
    return !fontless ||
           os_fail(error, "No font is installed, so text is drawn as boxes. On Debian or Ubuntu: "
                          "sudo apt install fonts-dejavu-core fonts-nanum");
}
