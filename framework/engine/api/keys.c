// The keyboard and mouse of pulka.h.

#include "engine/api/state.h"

_Static_assert(MouseMiddle + 1 == FRAME_SEMICOLON, "the records' keys start with those of pulka.h");

int core_key(int key)
{
    if (key >= KeyLeft && key <= MouseMiddle) return key;
    bool is_more =
        key >= CORE_MORE_KEYS + FRAME_SEMICOLON && key < CORE_MORE_KEYS + FRAME_KEY_COUNT;
    return is_more ? key - CORE_MORE_KEYS : 0;
}

// Notes the question, which is how a page knows what buttons to show. Gives the records' key.
static int ask_about(int key, const char *procedure)
{
    int own = core_key(key);
    if (own == 0)
        core_fail(
            "%s needs the name of a key, such as KeyA or KeySpace, and was given the number %d. "
            "A letter in quotes is not a key.",
            procedure, key);
    frame_put_key(&core.asked, own, true);
    if (key >= MouseLeft && key <= MouseMiddle) core.output.reads_mouse = true;
    return own;
}

bool PulkaKeyDown(int key)
{
    int own = ask_about(key, "KeyDown");
    // A tap that began and ended within the frame counts as held for that frame.
    return frame_has_key(core.input.held, own) || frame_has_key(core.input.pressed, own);
}

Boolean KeyPressed(TKey key)
{
    return frame_has_key(core.input.pressed, ask_about((int)key, __func__));
}

Boolean KeyReleased(TKey key)
{
    return frame_has_key(core.input.released, ask_about((int)key, __func__));
}

static double repeats_within(double seconds)
{
    const double delay = 0.25, per_second = 15;
    return seconds < delay ? 0 : 1 + floor((seconds - delay) * per_second);
}

Boolean KeyRepeated(TKey key)
{
    int own = ask_about((int)key, __func__);
    if (frame_has_key(core.input.pressed, own)) return true;
    return repeats_within(core.held_seconds[own]) > repeats_within(core.held_before[own]);
}

Real MouseX(void)
{
    core.output.reads_mouse = true;
    return core.input.mouse_x;
}

Real MouseY(void)
{
    core.output.reads_mouse = true;
    return core.input.mouse_y;
}

Real MouseWheel(void)
{
    return core.input.wheel;
}
