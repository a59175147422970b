#include "engine/player/keys.h"

#include "engine/records/keys.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <pulka.h>
#include <stddef.h>

// Runs of `count` keys that follow one another in both numberings.
static const struct {
    int first, count;
    int key;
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
    {GLFW_KEY_SEMICOLON, 1, FRAME_SEMICOLON},
    {GLFW_KEY_APOSTROPHE, 1, FRAME_QUOTE},
    {GLFW_KEY_SLASH, 1, FRAME_SLASH},
    {GLFW_KEY_KP_DIVIDE, 1, FRAME_SLASH},
    {GLFW_KEY_BACKSLASH, 1, FRAME_BACKSLASH},
    {GLFW_KEY_LEFT_BRACKET, 1, FRAME_LEFT_BRACKET},
    {GLFW_KEY_RIGHT_BRACKET, 1, FRAME_RIGHT_BRACKET},
    {GLFW_KEY_GRAVE_ACCENT, 1, FRAME_BACKQUOTE},
    {GLFW_KEY_KP_MULTIPLY, 1, FRAME_STAR},
    {GLFW_KEY_KP_ADD, 1, KeyEquals},
    {GLFW_KEY_INSERT, 1, FRAME_INSERT},
    {GLFW_KEY_DELETE, 1, FRAME_DELETE},
    {GLFW_KEY_HOME, 1, FRAME_HOME},
    {GLFW_KEY_END, 1, FRAME_END},
    {GLFW_KEY_PAGE_UP, 1, FRAME_PAGE_UP},
    {GLFW_KEY_PAGE_DOWN, 1, FRAME_PAGE_DOWN},
};

int keys_from_keyboard(int key)
{
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++)
        if (key >= runs[i].first && key < runs[i].first + runs[i].count)
            return runs[i].key + key - runs[i].first;
    return 0;
}

int keys_from_mouse(int button)
{
    return button <= GLFW_MOUSE_BUTTON_MIDDLE ? MouseLeft + button : 0;
}
