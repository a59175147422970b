// The gamepads of pulka/input.h.

#include "engine/api/core.h"

#include <pulka/input.h>

_Static_assert(KeySemicolon - CORE_MORE_KEYS == FRAME_SEMICOLON &&
                   PadStart - CORE_MORE_KEYS == FRAME_PAD_START,
               "the header and the records have the same keys");

TKey Pad(Integer player, TKey button)
{
    core_need_player(player, __func__);
    if (button < PadLeft || button > PadStart)
        core_fail("Pad needs a player and then a gamepad's button, as in Pad(1, PadA).");
    return (TKey)((int)button + player * FRAME_PAD_KEYS);
}

static FrameStick stick_of(Integer player, int side, const char *procedure)
{
    core_need_player(player, procedure);
    KeyPressed(Pad(player, PadLeft)); // to ask about a stick is to ask about its gamepad
    return core_input()->sticks[player][side];
}

// The cross counts while the stick is at rest.
static Real tilt_or_cross(int tilt, Integer player, TKey less, TKey more)
{
    if (tilt != 0) return (Real)tilt / FRAME_FULL_TILT;
    return KeyDown((int)Pad(player, more)) - KeyDown((int)Pad(player, less));
}

Real StickX(Integer player)
{
    return tilt_or_cross(stick_of(player, FRAME_LEFT_STICK, __func__).x, player, PadLeft, PadRight);
}

Real StickY(Integer player)
{
    return tilt_or_cross(stick_of(player, FRAME_LEFT_STICK, __func__).y, player, PadUp, PadDown);
}

Real RightStickX(Integer player)
{
    return (Real)stick_of(player, FRAME_RIGHT_STICK, __func__).x / FRAME_FULL_TILT;
}

Real RightStickY(Integer player)
{
    return (Real)stick_of(player, FRAME_RIGHT_STICK, __func__).y / FRAME_FULL_TILT;
}
