// One gamepad, as the system has it at this moment.

#ifndef PLAYER_JOYSTICK_H
#define PLAYER_JOYSTICK_H

#include "engine/records/keys.h"

enum { JOYSTICK_PLACES = 16 };

typedef struct {
    FrameKeys held; // as the first player's buttons
    float axes[4];  // x and y of the left stick, and then of the right one; from -1 to 1
} Joystick;

// A gamepad keeps its place while it is plugged in. False if there is none in this one.
bool joystick_read(int place, Joystick *joystick);

#endif
