#include "units/puzzle/screen/controls.h"

#include "engine/api/core.h"
#include "units/puzzle/screen/unit.h"

#include <pulka/input.h>
#include <string.h>

#define FIRST_DELAY 0.08 // more before the first repeat, so that a slow tap is one move

static const struct {
    TKey key;
    PuzzleMove move;
} keys[] = {
    {KeyUp, MOVE_UP},    {KeyDown, MOVE_DOWN},    {KeyLeft, MOVE_LEFT},    {KeyRight, MOVE_RIGHT},
    {KeyW, MOVE_UP},     {KeyS, MOVE_DOWN},       {KeyA, MOVE_LEFT},       {KeyD, MOVE_RIGHT},
    {KeyX, MOVE_ACTION}, {KeySpace, MOVE_ACTION}, {KeyEnter, MOVE_ACTION}, {KeyZ, MOVE_UNDO},
    {KeyU, MOVE_UNDO},   {KeyR, MOVE_RESTART},    {PadB, MOVE_UNDO},       {PadY, MOVE_RESTART},
};

// These two do not count as asking, so the first gamepad goes on standing in for the arrows.
static bool is_pressed(TKey key)
{
    return frame_has_key(core_input()->pressed, core_key((int)key));
}

static bool is_down(TKey key)
{
    return is_pressed(key) || frame_has_key(core_input()->held, core_key((int)key));
}

void controls_offer(void)
{
    const PuzzlePrelude *prelude = &puzzle_unit.game->prelude;
    for (TKey key = KeyLeft; key <= KeyDown; key++) KeyPressed(key);
    KeyPressed(KeyX);
    if (!prelude->noundo) KeyPressed(KeyZ);
    if (!prelude->norestart) KeyPressed(KeyR);
}

int controls_pressed(void)
{
    for (int i = 0; i <= High(keys); i++)
        if (is_pressed(keys[i].key)) return (int)keys[i].move;
    return NO_MOVE;
}

static void add(Controls *controls, PuzzleMove move)
{
    if (controls->count < CONTROLS_QUEUE) controls->queue[controls->count++] = (uint8_t)move;
}

void controls_listen(Controls *controls, double dt, bool ready)
{
    const PuzzlePrelude *prelude = &puzzle_unit.game->prelude;
    controls->until_repeat -= dt;
    for (int i = 0; i <= High(keys); i++) {
        if (!is_pressed(keys[i].key)) continue;
        PuzzleMove move = keys[i].move;
        add(controls, move);
        bool once = move == MOVE_RESTART || (move == MOVE_ACTION && prelude->norepeat_action);
        controls->held = once ? 0 : i + 1;
        controls->until_repeat = prelude->key_repeat_interval + FIRST_DELAY;
    }
    if (controls->held && !is_down(keys[controls->held - 1].key)) controls->held = 0;
    if (controls->held && ready && controls->count == 0 && controls->until_repeat <= 0) {
        add(controls, keys[controls->held - 1].move);
        controls->until_repeat = prelude->key_repeat_interval;
    }
}

int controls_peek(const Controls *controls)
{
    return controls->count > 0 ? controls->queue[0] : NO_MOVE;
}

int controls_take(Controls *controls)
{
    int move = controls_peek(controls);
    if (move != NO_MOVE) memmove(controls->queue, controls->queue + 1, (size_t)--controls->count);
    return move;
}
