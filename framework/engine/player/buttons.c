#include "engine/player/buttons.h"

#include <pulka.h>

enum { MOST_LETTERS_WITH_A_CROSS = 12 }; // with more, the game is about the letters themselves

static const int wasd[] = {KeyA, KeyD, KeyW, KeyS};

// With two crosses there may be two players, and these keys are the left one's.
static const int near_wasd[] = {KeyQ, KeyE, KeyR, KeyF,   KeyG,    KeyZ,
                                KeyX, KeyC, KeyV, KeyTab, KeyShift};

// Any other key shows its name.
// clang-format off
static const char *const labels[FRAME_KEY_COUNT] = {
    [KeyLeft] = "←", [KeyRight] = "→", [KeyUp] = "↑", [KeyDown] = "↓",
    [KeyEscape] = "Esc", [KeyControl] = "Ctrl", [KeyBackspace] = "⌫",
    [KeyMinus] = "−", [KeyEquals] = "+ =", [KeyComma] = ",", [KeyPeriod] = ".",
    [FRAME_SEMICOLON] = ";", [FRAME_QUOTE] = "'", [FRAME_SLASH] = "/", [FRAME_BACKSLASH] = "\\",
    [FRAME_LEFT_BRACKET] = "[", [FRAME_RIGHT_BRACKET] = "]", [FRAME_BACKQUOTE] = "`",
    [FRAME_STAR] = "*",     [FRAME_PAGE_UP] = "PgUp", [FRAME_PAGE_DOWN] = "PgDn", [MouseMiddle] = "Middle",
};
// clang-format on

static bool steers_by_letters(FrameKeys asked)
{
    int steering = 0, letters = 0;
    for (int way = 0; way <= High(wasd); way++) steering += frame_has_key(asked, wasd[way]);
    for (int key = KeyA; key <= KeyZ; key++) letters += frame_has_key(asked, key);
    return steering >= 3 && letters <= MOST_LETTERS_WITH_A_CROSS;
}

Button button_for(FrameKeys asked, int key)
{
    bool is_finger = key == MouseLeft || key == MouseRight;
    if (!frame_has_key(asked, key) || is_finger || key >= FRAME_PAD_LEFT) return (Button){0};
    const char *label = labels[key] ? labels[key] : frame_key_name(key);
    if (key <= KeyDown) return (Button){label, BUTTON_AMONG_ARROWS, key - KeyLeft};
    if (!steers_by_letters(asked)) return (Button){.label = label};
    for (int way = 0; way <= High(wasd); way++)
        if (key == wasd[way]) return (Button){label, BUTTON_AMONG_WASD, way};
    bool has_arrows = frame_has_key(asked, KeyLeft) || frame_has_key(asked, KeyUp);
    for (int i = 0; has_arrows && i <= High(near_wasd); i++)
        if (key == near_wasd[i]) return (Button){.label = label, .group = BUTTON_NEAR_WASD};
    return (Button){.label = label};
}
