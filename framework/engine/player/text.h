// Text as glyphs in the atlas.

#ifndef PLAYER_TEXT_H
#define PLAYER_TEXT_H

#include "engine/player/shapes.h"
#include "engine/records/output.h"

// In pixels of the framebuffer: glyphs are made at the size at which they are seen.
void text_draw(Atlas *atlas, const FrameOutput *frame, const FrameDraw *draw, Place place,
               double size, Ink ink);

#endif
