#include "engine/player/gamepads.h"

#include "engine/player/joystick.h"

#include <math.h>

#define DEAD_ZONE 0.2 // a worn stick comes to rest anywhere within this

// The tilt grows from 0 at the edge of the dead zone, so that a slow walk is possible.
static FrameStick stick_at(double x, double y)
{
    double length = hypot(x, y);
    if (!(length > DEAD_ZONE)) return (FrameStick){0};
    double scale = fmin((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1) / length;
    return frame_stick(x * scale, y * scale);
}

static Joystick read_or_find(Gamepads *gamepads, int player)
{
    Joystick joystick = {0};
    int *own = &gamepads->places[player], other = gamepads->places[1 - player];
    if (*own && joystick_read(*own - 1, &joystick)) return joystick;
    for (*own = 1; *own <= JOYSTICK_PLACES; ++*own)
        if (*own != other && joystick_read(*own - 1, &joystick)) return joystick;
    *own = 0;
    return joystick;
}

void gamepads_poll(Gamepads *gamepads, FrameInput *input)
{
    for (int player = 0; player < FRAME_PLAYERS; player++) {
        Joystick joystick = read_or_find(gamepads, player);
        for (int key = FRAME_PAD_LEFT; key < FRAME_PAD_LEFT + FRAME_PAD_KEYS; key++)
            frame_set_key(input, key + player * FRAME_PAD_KEYS, frame_has_key(joystick.held, key));
        input->sticks[player][FRAME_LEFT_STICK] = stick_at(joystick.axes[0], joystick.axes[1]);
        input->sticks[player][FRAME_RIGHT_STICK] = stick_at(joystick.axes[2], joystick.axes[3]);
    }
}
