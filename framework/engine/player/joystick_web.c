#include "engine/player/joystick.h"

#include "platform/web/page.h"

#include <pulka.h>

// The buttons of the Gamepad API's standard layout. The two without a key are the sticks' own.
static const int keys[] = {
    FRAME_PAD_A,  FRAME_PAD_B,    FRAME_PAD_X,      FRAME_PAD_Y,     FRAME_PAD_L, FRAME_PAD_R,
    FRAME_PAD_L,  FRAME_PAD_R,    FRAME_PAD_SELECT, FRAME_PAD_START, 0,           0,
    FRAME_PAD_UP, FRAME_PAD_DOWN, FRAME_PAD_LEFT,   FRAME_PAD_RIGHT};

bool joystick_read(int place, Joystick *joystick)
{
    int buttons = page_gamepad(place, joystick->axes);
    if (buttons < 0) return false;
    for (int i = 0; i <= High(keys); i++)
        if (buttons >> i & 1) frame_put_key(&joystick->held, keys[i], true);
    return true;
}
