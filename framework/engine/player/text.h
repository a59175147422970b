// UTF-8 text as glyphs. Letters typed in parts are put together, and a byte that is not UTF-8
// counts as U+FFFD.

#ifndef PLAYER_TEXT_H
#define PLAYER_TEXT_H

#include "engine/player/shapes.h"
#include "engine/records/output.h"

// Of the longest line, in the units of `size`. Needs no window.
float text_width(const char *text, float size, FrameFont font);

// In pixels of the framebuffer: glyphs are made at the size at which they are seen.
void text_draw(Atlas *atlas, const char *text, Place place, double size, FrameAlign align,
               FrameFont font, Ink ink);

// A LetterWidth, by the glyphs that will be drawn.
double text_letter_width(int32_t letter, bool mono);

#endif
