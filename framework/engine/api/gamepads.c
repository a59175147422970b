// The keys that a stick and a gamepad stand in for. The record has only what the player did.

#include "engine/api/state.h"

// A stick lets go of a direction later than it takes it, so that a trembling one presses it once.
enum { STICK_TAKES = FRAME_FULL_TILT / 2, STICK_KEEPS = FRAME_FULL_TILT / 3 };

// For as long as a game has asked about no gamepad.
static const struct {
    int button, key;
} stand_ins[] = {
    {FRAME_PAD_LEFT, KeyLeft}, {FRAME_PAD_RIGHT, KeyRight}, {FRAME_PAD_UP, KeyUp},
    {FRAME_PAD_DOWN, KeyDown}, {FRAME_PAD_A, KeySpace},     {FRAME_PAD_START, KeyEnter},
};

// Gives a key a second way to be held, or to be tapped within the frame.
static void also_work(int key, bool held, bool tapped, FrameKeys held_before)
{
    FrameInput *input = &core.input;
    bool was = frame_has_key(held_before, key), is = held || frame_has_key(input->held, key);
    bool pressed = tapped || frame_has_key(input->pressed, key) || (held && !was);
    frame_put_key(&input->held, key, is);
    frame_put_key(&input->pressed, key, pressed);
    if (held || !is) frame_put_key(&input->released, key, !is && (was || pressed));
}

void core_add_gamepads(FrameKeys held_before)
{
    for (int player = 0; player < FRAME_PLAYERS; player++) {
        FrameStick stick = core.input.sticks[player][FRAME_LEFT_STICK];
        const int tilts[] = {-stick.x, stick.x, -stick.y, stick.y};
        for (int i = 0, key = FRAME_PAD_LEFT + player * FRAME_PAD_KEYS; i <= High(tilts);
             i++, key++) {
            int enough = frame_has_key(held_before, key) ? STICK_KEEPS : STICK_TAKES;
            also_work(key, tilts[i] >= enough, false, held_before);
        }
    }
    bool stands_in = true;
    for (int key = FRAME_PAD_LEFT; key < FRAME_KEY_COUNT; key++)
        if (frame_has_key(core.asked, key)) stands_in = false;
    for (int i = 0; i <= High(stand_ins); i++) {
        int button = stand_ins[i].button;
        also_work(stand_ins[i].key, stands_in && frame_has_key(core.input.held, button),
                  stands_in && frame_has_key(core.input.pressed, button), held_before);
    }
}

void core_need_player(Integer player, const char *procedure)
{
    if (player < 0 || player >= FRAME_PLAYERS)
        core_fail("%s was given the player %d, but the two players are numbered 0 and 1.",
                  procedure, player);
}
