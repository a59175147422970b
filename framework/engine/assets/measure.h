// How much room text takes. No installed font is asked, so the numbers are the same on every
// computer: a letter of the usual font has its width from a table, and any other letter has a
// fixed one. They are exact all the same, since whatever glyph is drawn is fitted to that room.
//
// Lengths are for a text of size 1, where the size is the height of a line.

#ifndef ASSETS_MEASURE_H
#define ASSETS_MEASURE_H

#include "engine/assets/font_file.h"
#include "engine/records/output.h"

// Every font gets the same em, so that alphabets match in one line. This is DejaVu's own ratio.
#define MEASURE_EM 0.859

typedef struct {
    bool mono;
    const FontFile *own; // may be NULL; it comes first, with its own widths
} Typeface;

static inline Typeface measure_typeface(FrameFont font)
{
    return (Typeface){.mono = font == FRAME_MONO};
}

// Of a draw of the kind FRAME_TEXT. The usual font stands in for a file that has gone since.
Typeface measure_typeface_of(const FrameOutput *frame, const FrameDraw *draw);

double measure_letter(int32_t letter, Typeface typeface);

// Whether it is one of the square letters of East Asia, or an emoji.
bool measure_is_wide(int32_t letter);

// Where a tab takes a pen that is so far from the start of its line.
double measure_tab(double pen, Typeface typeface);

// Of the longest line.
double measure_text(const char *text, Typeface typeface);

// Where the first line ends if it may be so wide: at a line break, or else between words if it can,
// or else between any two letters. A space or a line break at that place belongs to neither line.
const char *measure_line_end(const char *text, double width, Typeface typeface);

#endif
