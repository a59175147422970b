// The colours and the weight of a terminal's letters, as set by the codes that end with m.

#ifndef STUDIO_TEXT_LOOK_H
#define STUDIO_TEXT_LOOK_H

#include "tools/check/report.h"

#include <stdint.h>

enum { TEXT_LOOK_TYPED = 1 }; // the other flags are 1 << the code that sets them

// All zeros is the usual look.
typedef struct {
    uint32_t color, background, flags;
} TextLook;

void text_look_change(TextLook *look, const int *codes, int count);

// A Span of contract.ts.
cJSON *text_look_span(TextLook look, const char *text);

#endif
