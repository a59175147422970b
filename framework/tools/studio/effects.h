// What a frame does besides its picture: it sounds, prints, and writes to the disk. Only a frame
// that is played for the first time does so.

#ifndef STUDIO_EFFECTS_H
#define STUDIO_EFFECTS_H

#include "tools/studio/state.h"

// For the new frame, if it has come, and otherwise keeps the sound and the disk going. False if the
// game has ended itself in that frame.
bool effects_apply(Studio *studio);

#endif
