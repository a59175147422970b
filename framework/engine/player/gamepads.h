// Gives each player one of the system's gamepads, and puts what those do into the input record.

#ifndef PLAYER_GAMEPADS_H
#define PLAYER_GAMEPADS_H

#include "engine/records/input.h"

// Start from all zeros.
typedef struct {
    int places[FRAME_PLAYERS]; // one more than the place of the player's gamepad; 0 for none
} Gamepads;

// A player keeps a gamepad when the other's is unplugged. A new one goes to the first without.
void gamepads_poll(Gamepads *gamepads, FrameInput *input);

#endif
