#include "engine/assets/measure.h"

#include "engine/assets/letters.h"
#include "engine/assets/widths.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TAB_SPACES = 4, MONO_WIDTH = 1233, OTHER_WIDTH = 1400 };

// What the usual font lacks, and is not OTHER_WIDTH wide. Korean is as in Nanum Gothic.
static const struct {
    int32_t first, last;
    int width;
    bool is_a_word; // in writing that has no spaces, so that a line may end after any letter
} wide_letters[] = {
    {0x1100, 0x11FF, 1925, false}, {0x3130, 0x318F, 1925, false}, {0xAC00, 0xD7FF, 1925, false},
    {0x2190, 0x2BFF, 2048, false}, {0x2E80, 0x9FFF, 2048, true},  {0xF900, 0xFAFF, 2048, true},
    {0xFE30, 0xFE4F, 2048, true},  {0xFF00, 0xFF60, 2048, true},  {0x1F000, 0x3FFFF, 2048, true},
};

// -1 if it is none of them.
static int wide_row(int32_t letter)
{
    for (int i = 0; i < (int)(sizeof wide_letters / sizeof *wide_letters); i++)
        if (letter >= wide_letters[i].first && letter <= wide_letters[i].last) return i;
    return -1;
}

static int compare_rows(const void *first, const void *row)
{
    return *(const int32_t *)first - ((const WidthsRow *)row)->first;
}

static int listed_width(int32_t letter)
{
    int32_t number = letter / WIDTHS_ROW, first = number * WIDTHS_ROW;
    const WidthsRow *row =
        number < widths_row_count && widths_rows[number].first == first // as it is up to Cyrillic
            ? &widths_rows[number]
            : bsearch(&first, widths_rows, (size_t)widths_row_count, sizeof *row, compare_rows);
    return row ? row->widths[letter - first] : WIDTHS_ABSENT;
}

static int usual_width(int32_t letter, bool mono)
{
    int width = listed_width(letter);
    if (width == WIDTHS_ABSENT) {
        if (letter_is_hidden(letter) || letter_is_accent(letter)) return 0;
        if (wide_row(letter) >= 0) return wide_letters[wide_row(letter)].width;
        width = OTHER_WIDTH;
    }
    return mono && width > 0 ? MONO_WIDTH : width;
}

bool measure_is_wide(int32_t letter)
{
    return wide_row(letter) >= 0 && (letter < 0x2190 || letter > 0x2BFF); // arrows and signs
}

Typeface measure_typeface_of(const FrameOutput *frame, const FrameDraw *draw)
{
    if (draw->text.font != FRAME_OWN_FONT) return measure_typeface(draw->text.font);
    const FrameFile *file = &frame->files.items[draw->text.file];
    OsError ignored;
    return (Typeface){.own =
                          font_file_open(frame_string(frame, file->path), file->stamp, &ignored)};
}

double measure_letter(int32_t letter, Typeface typeface)
{
    double own = typeface.own ? font_file_advance(typeface.own, letter) : -1;
    if (own >= 0) return letter_is_hidden(letter) ? 0 : own * MEASURE_EM;
    return usual_width(letter, typeface.mono) * (MEASURE_EM / WIDTHS_PER_EM);
}

double measure_tab(double pen, Typeface typeface)
{
    double stop = fmax(TAB_SPACES * measure_letter(' ', typeface), 1);
    return (floor(pen / stop + 0.01) + 1) * stop;
}

static double step(double pen, int32_t letter, Typeface typeface)
{
    return letter == '\t' ? measure_tab(pen, typeface) : pen + measure_letter(letter, typeface);
}

double measure_text(const char *text, Typeface typeface)
{
    char *mended = letters_are_plain(text) ? NULL : letters_mended(text);
    double widest = 0, pen = 0;
    for (const char *next = mended ? mended : text; *next;) {
        int32_t letter = letter_next(&next);
        pen = letter == '\n' ? 0 : step(pen, letter, typeface);
        if (pen > widest) widest = pen;
    }
    free(mended);
    return widest;
}

static bool is_among(int32_t letter, const char *letters)
{
    while (*letters)
        if (letter_next(&letters) == letter) return true;
    return false;
}

static bool is_a_word(int32_t letter)
{
    return letter >= 0x2E80 && wide_row(letter) >= 0 && wide_letters[wide_row(letter)].is_a_word;
}

static bool may_end_between(int32_t before, int32_t after)
{
    if (after == ' ') return before != ' ';
    if (before == ' ' || !(is_a_word(before) || is_a_word(after))) return false;
    return !is_among(before, "(（「『《【“") &&
           !is_among(after, ",.!?:;)、。，．！？：；）」』》】ー…”");
}

const char *measure_line_end(const char *text, double width, Typeface typeface)
{
    const char *end = NULL, *at = text;
    double pen = 0, room = width * (1 + 1e-9); // a text fits its own width, however it was rounded
    int32_t before = 0;
    for (const char *next = at; *at && *at != '\n'; at = next) {
        int32_t letter = letter_next(&next);
        if (letter == LETTER_BROKEN) letter = LETTER_UNKNOWN;
        if (at > text && may_end_between(before, letter)) end = at;
        double moved = step(pen, letter, typeface);
        if (moved > room && moved > pen && at > text) return end ? end : at;
        pen = moved;
        before = letter;
    }
    return at;
}
