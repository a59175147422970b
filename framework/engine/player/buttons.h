// The buttons that a touch screen shows for the keys that a game has asked about.

#ifndef PLAYER_BUTTONS_H
#define PLAYER_BUTTONS_H

#include "engine/records/keys.h"

typedef enum { BUTTON_ALONE, BUTTON_NEAR_WASD, BUTTON_AMONG_WASD, BUTTON_AMONG_ARROWS } ButtonGroup;

typedef struct {
    const char *label; // NULL for a key that has no button
    ButtonGroup group;
    int way; // in its cross: 0 is left, and then come right, up and down
} Button;

Button button_for(FrameKeys asked, int key);

#endif
