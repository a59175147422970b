#include "engine/player/keys.h"

#include "engine/records/input.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <pulka.h>
#include <stddef.h>

_Static_assert(MouseMiddle + 1 == FRAME_KEY_COUNT, "the input record has a bit for every TKey");

// Runs of `count` keys that follow one another in both numberings.
static const struct {
    int first, count;
    TKey key;
} runs[] = {
    {GLFW_KEY_A, 26, KeyA},
    {GLFW_KEY_0, 10, Key0},
    {GLFW_KEY_KP_0, 10, Key0},
    {GLFW_KEY_LEFT, 1, KeyLeft},
    {GLFW_KEY_RIGHT, 1, KeyRight},
    {GLFW_KEY_UP, 1, KeyUp},
    {GLFW_KEY_DOWN, 1, KeyDown},
    {GLFW_KEY_SPACE, 1, KeySpace},
    {GLFW_KEY_ENTER, 1, KeyEnter},
    {GLFW_KEY_KP_ENTER, 1, KeyEnter},
    {GLFW_KEY_ESCAPE, 1, KeyEscape},
    {GLFW_KEY_TAB, 1, KeyTab},
    {GLFW_KEY_BACKSPACE, 1, KeyBackspace},
    {GLFW_KEY_LEFT_SHIFT, 1, KeyShift},
    {GLFW_KEY_RIGHT_SHIFT, 1, KeyShift},
    {GLFW_KEY_LEFT_CONTROL, 1, KeyControl},
    {GLFW_KEY_RIGHT_CONTROL, 1, KeyControl},
    {GLFW_KEY_LEFT_ALT, 1, KeyAlt},
    {GLFW_KEY_RIGHT_ALT, 1, KeyAlt},
    {GLFW_KEY_MINUS, 1, KeyMinus},
    {GLFW_KEY_KP_SUBTRACT, 1, KeyMinus},
    {GLFW_KEY_EQUAL, 1, KeyEquals},
    {GLFW_KEY_KP_EQUAL, 1, KeyEquals},
    {GLFW_KEY_COMMA, 1, KeyComma},
    {GLFW_KEY_PERIOD, 1, KeyPeriod},
    {GLFW_KEY_KP_DECIMAL, 1, KeyPeriod},
};

int keys_from_keyboard(int key)
{
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++)
        if (key >= runs[i].first && key < runs[i].first + runs[i].count)
            return (int)runs[i].key + key - runs[i].first;
    return 0;
}

int keys_from_mouse(int button)
{
    return button <= GLFW_MOUSE_BUTTON_MIDDLE ? MouseLeft + button : 0;
}
