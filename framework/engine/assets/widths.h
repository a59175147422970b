// The table behind measure.h.

#ifndef ASSETS_WIDTHS_H
#define ASSETS_WIDTHS_H

#include <stdint.h>

enum { WIDTHS_PER_EM = 2048, WIDTHS_ROW = 16, WIDTHS_ABSENT = -1 };

typedef struct {
    int32_t first;
    int16_t widths[WIDTHS_ROW];
} WidthsRow;

extern const WidthsRow widths_rows[]; // in the order of their letters
extern const int widths_row_count;

#endif
