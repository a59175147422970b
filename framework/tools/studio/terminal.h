// Speaking to the person in the terminal. Colour is used only on a terminal, and not with NO_COLOR.
// Control characters in the text are never passed on, so a lesson cannot garble the terminal.

#ifndef STUDIO_TERMINAL_H
#define STUDIO_TERMINAL_H

#include "engine/records/output.h"
#include "tools/explain/problem.h"

#include <stdio.h>

typedef enum {
    TERMINAL_PLAIN,
    TERMINAL_STRONG,
    TERMINAL_FAINT,
    TERMINAL_GOOD,
    TERMINAL_TO_DO,
    TERMINAL_BAD,
} TerminalStyle;

G_GNUC_PRINTF(3, 4) void terminal_print(FILE *stream, TerminalStyle style, const char *format, ...);

// Indented, and on a terminal broken between words so that it fits.
void terminal_paragraph(FILE *stream, int indent, const char *text);

// On standard error, with the first line in colour.
void terminal_error(const char *text);
void terminal_warning(const char *text);
void terminal_problem(const Problem *problem);
void terminal_slip(const Problem *slip);

// What a frame wrote with WriteLn.
void terminal_printed(const FrameOutput *output);

// Says, once, if text has had to be drawn with no font.
void terminal_font_trouble(void);

#endif
