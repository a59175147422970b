#include "engine/assets/font.h"

#include "engine/assets/letters.h"
#include "platform/font.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_SIZE = 256, PAGE_COUNT = 0x110000 / PAGE_SIZE };

#define SAME_WIDTH 0.001f

typedef struct {
    FontGlyph glyphs[PAGE_SIZE];
    bool known[PAGE_SIZE];
} Page;

typedef struct FontFace {
    struct FontFace *next;
    OsFont source;
    stbtt_fontinfo info;
    Page *pages[PAGE_COUNT]; // for when it is a game's own font
} FontFace;

static FontFace *faces;
static Page *pages[2][PAGE_COUNT];
static bool fontless;

static FontFace *open_face(OsFont source)
{
    if (source.data == NULL) return NULL;
    for (FontFace *face = faces; face; face = face->next)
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

static FontFace *own_face(Typeface typeface)
{
    return typeface.own ? open_face((OsFont){.data = font_file_data(typeface.own)}) : NULL;
}

static FontGlyph box(double room)
{
    return (FontGlyph){
        .advance = room, .left = (float)room * 0.13f, .top = -0.63f, .right = (float)room * 0.87f};
}

// A glyph that is too wide for its room is squeezed, and one that is too narrow stands in the
// middle. An accent has no room, and stands over the letter before it.
static FontGlyph fitted(const FontFace *face, int index, double room)
{
    int advance, left = 0, bottom = 0, right = 0, top = 0;
    stbtt_GetGlyphHMetrics(&face->info, index, &advance, NULL);
    stbtt_GetGlyphBox(&face->info, index, &left, &bottom, &right, &top);
    float scale = stbtt_ScaleForMappingEmToPixels(&face->info, (float)MEASURE_EM);
    float spare = (float)room - (float)advance * scale, across = scale, shift = 0;
    if (room == 0)
        shift = spare;
    else if (spare > SAME_WIDTH)
        shift = spare / 2;
    else if (spare < -SAME_WIDTH)
        across = (float)room / (float)advance;
    return (FontGlyph){.face = face,
                       .index = index,
                       .advance = room,
                       .left = (float)left * across + shift,
                       .top = (float)-top * scale,
                       .right = (float)right * across + shift,
                       .bottom = (float)-bottom * scale,
                       .scale_x = across,
                       .scale_y = scale,
                       .shift = shift};
}

static FontGlyph look_up(uint32_t character, Typeface typeface)
{
    double room = measure_letter((int32_t)character, typeface);
    if (character == ' ' || letter_is_hidden((int32_t)character))
        return (FontGlyph){.advance = room};
    bool is_own = typeface.own && font_file_advance(typeface.own, (int32_t)character) >= 0;
    const FontFace *face =
        is_own ? own_face(typeface) : open_face(os_font_with(character, typeface.mono));
    int index = face ? stbtt_FindGlyphIndex(&face->info, (int)character) : 0;
    if (index != 0) return fitted(face, index, room);
    fontless = fontless || os_font_with('a', typeface.mono).data == NULL;
    return box(room);
}

const FontGlyph *font_glyph(uint32_t character, Typeface typeface)
{
    static const FontGlyph nothing;
    FontFace *own = own_face(typeface);
    Page **page = (own ? own->pages : pages[typeface.mono]) + character / PAGE_SIZE;
    if (*page == NULL) *page = calloc(1, sizeof **page);
    if (*page == NULL) return &nothing;
    uint32_t place = character % PAGE_SIZE;
    if (!(*page)->known[place]) {
        (*page)->glyphs[place] = look_up(character, typeface);
        (*page)->known[place] = true;
    }
    return &(*page)->glyphs[place];
}

void font_paint(const FontGlyph *glyph, float size, float x, float y, uint8_t *coverage, int width,
                int height)
{
    memset(coverage, 0, (size_t)width * (size_t)height);
    stbtt_vertex *outline = NULL;
    int count = stbtt_GetGlyphShape(&glyph->face->info, glyph->index, &outline);
    stbtt__bitmap picture = {.w = width, .h = height, .stride = width, .pixels = coverage};
    // stb_truetype tolerates edges above the picture only when its first row is not row 0.
    const int first_row = 1;
    stbtt_Rasterize(&picture, 0.2f, outline, count, glyph->scale_x * size, glyph->scale_y * size,
                    x + glyph->shift * size, y + (float)first_row, 0, first_row, 1, NULL);
    stbtt_FreeShape(&glyph->face->info, outline);
}

bool font_all_well(OsError *error)
{
    return !fontless ||
           os_fail(error, "No font is installed, so text is drawn as boxes. On Debian or Ubuntu: "
                          "sudo apt install fonts-dejavu-core fonts-nanum");
}
