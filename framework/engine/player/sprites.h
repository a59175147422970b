// Sprites as instances. A frame goes into the atlas without its transparent border, and a large one
// in pieces, each when it first comes near the canvas.

#ifndef PLAYER_SPRITES_H
#define PLAYER_SPRITES_H

#include "engine/player/atlas.h"

// False if its picture cannot be read.
bool sprites_add(Atlas *atlas, Pictures *pictures, const FrameOutput *frame, const FrameDraw *draw);

#endif
