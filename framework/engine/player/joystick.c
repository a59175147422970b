#include "engine/player/joystick.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <pulka.h>
#include <string.h>

static const int keys[GLFW_GAMEPAD_BUTTON_LAST + 1] = {
    [GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = FRAME_PAD_LEFT,
    [GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] = FRAME_PAD_RIGHT,
    [GLFW_GAMEPAD_BUTTON_DPAD_UP] = FRAME_PAD_UP,
    [GLFW_GAMEPAD_BUTTON_DPAD_DOWN] = FRAME_PAD_DOWN,
    [GLFW_GAMEPAD_BUTTON_A] = FRAME_PAD_A,
    [GLFW_GAMEPAD_BUTTON_B] = FRAME_PAD_B,
    [GLFW_GAMEPAD_BUTTON_X] = FRAME_PAD_X,
    [GLFW_GAMEPAD_BUTTON_Y] = FRAME_PAD_Y,
    [GLFW_GAMEPAD_BUTTON_LEFT_BUMPER] = FRAME_PAD_L,
    [GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] = FRAME_PAD_R,
    [GLFW_GAMEPAD_BUTTON_BACK] = FRAME_PAD_SELECT,
    [GLFW_GAMEPAD_BUTTON_START] = FRAME_PAD_START,
};

bool joystick_read(int place, Joystick *joystick)
{
    GLFWgamepadstate state;
    if (!glfwGetGamepadState(place, &state)) return false;
    memcpy(joystick->axes, state.axes, sizeof joystick->axes);
    for (int i = 0; i <= High(keys); i++)
        if (state.buttons[i]) frame_put_key(&joystick->held, keys[i], true);
    // A trigger rests at -1.
    if (state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0)
        frame_put_key(&joystick->held, FRAME_PAD_L, true);
    if (state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0)
        frame_put_key(&joystick->held, FRAME_PAD_R, true);
    return true;
}
