#include "engine/records/keys.h"

bool frame_any_key(FrameKeys keys)
{
    for (int i = 0; i < FRAME_KEY_WORDS; i++)
        if (keys.words[i]) return true;
    return false;
}

FrameKeys frame_join_keys(FrameKeys first, FrameKeys second)
{
    for (int i = 0; i < FRAME_KEY_WORDS; i++) first.words[i] |= second.words[i];
    return first;
}

const char *frame_key_name(int key)
{
    // clang-format off
    static const char *const names[] = {
        "", "Left", "Right", "Up", "Down",
        "Space", "Enter", "Escape", "Tab", "Backspace", "Shift", "Control", "Alt",
        "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
        "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
        "Minus", "Equals", "Comma", "Period", "MouseLeft", "MouseRight", "MouseMiddle",
        "Semicolon", "Quote", "Slash", "Backslash", "LeftBracket", "RightBracket", "Backquote",
        "Star", "Insert", "Delete", "Home", "End", "PageUp", "PageDown",
        "PadLeft", "PadRight", "PadUp", "PadDown", "PadA", "PadB", "PadX", "PadY",
        "PadL", "PadR", "PadSelect", "PadStart",
        "Pad1Left", "Pad1Right", "Pad1Up", "Pad1Down", "Pad1A", "Pad1B", "Pad1X", "Pad1Y",
        "Pad1L", "Pad1R", "Pad1Select", "Pad1Start",
    };
    // clang-format on
    _Static_assert(sizeof names / sizeof *names == FRAME_KEY_COUNT, "every key has a name");
    return names[key];
}
