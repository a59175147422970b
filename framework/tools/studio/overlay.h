// The pieces that the studio's panels are made of, drawn into a record of their own over the game.

#ifndef STUDIO_OVERLAY_H
#define STUDIO_OVERLAY_H

#include "engine/records/output.h"

#include <glib.h>
#include <pulka.h>

#define OVERLAY_PAPER Fade(Navy, 0.96)

typedef struct {
    float size;
    TColor color;
    FrameAlign align;
    FrameFont font;
} OverlayStyle;

// Makes it blank, with a screen of the game's shape on which one of the usual size just fits.
void overlay_begin(FrameOutput *overlay, const FrameOutput *game);

void overlay_box(FrameOutput *overlay, double x, double y, double width, double height,
                 TColor color);

// A box of paper with a thin edge.
void overlay_panel(FrameOutput *overlay, double x, double y, double width, double height);

void overlay_line(FrameOutput *overlay, double x1, double y1, double x2, double y2, float pen,
                  TColor color);

G_GNUC_PRINTF(5, 6)
void overlay_text(FrameOutput *overlay, double x, double y, OverlayStyle style, const char *format,
                  ...);

// The text broken into lines no wider than `width`, and cut off after `most_lines`; to be freed.
// `height` is set to what it takes.
char *overlay_wrap(const char *text, OverlayStyle style, double width, int most_lines,
                   double *height);

#endif
