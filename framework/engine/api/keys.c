// The keyboard and mouse of pulka.h.

#include "engine/api/state.h"

static bool has_key(uint64_t keys, int key, const char *procedure)
{
    if (key >= KeyLeft && key <= MouseMiddle) return keys & frame_key_bit(key);
    core_fail("%s needs the name of a key, such as KeyA or KeySpace, and was given the number %d. "
              "A letter in quotes is not a key.",
              procedure, key);
}

bool PulkaKeyDown(int key)
{
    // A tap that began and ended within the frame counts as held for that frame.
    return has_key(core.input.held | core.input.pressed, key, "KeyDown");
}

Boolean KeyPressed(TKey key)
{
    return has_key(core.input.pressed, (int)key, __func__);
}

Boolean KeyReleased(TKey key)
{
    return has_key(core.input.released, (int)key, __func__);
}

static double repeats_within(double seconds)
{
    const double delay = 0.25, per_second = 15;
    return seconds < delay ? 0 : 1 + floor((seconds - delay) * per_second);
}

Boolean KeyRepeated(TKey key)
{
    if (has_key(core.input.pressed, (int)key, __func__)) return true;
    return repeats_within(core.held_seconds[key]) > repeats_within(core.held_before[key]);
}

Real MouseX(void)
{
    return core.input.mouse_x;
}

Real MouseY(void)
{
    return core.input.mouse_y;
}

Real MouseWheel(void)
{
    return core.input.wheel;
}
