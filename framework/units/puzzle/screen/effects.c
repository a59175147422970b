#include "units/puzzle/screen/effects.h"

#include <pulka.h>

enum { BY_SEED, POWER_UP = 3, BLIP = 6, BUMP = 10, DOOR, WIN, SELECT, SEED_KINDS = 10 };

// The events whose meaning says more than their seed does.
static const uint8_t by_event[SOUND_EVENT_COUNT] = {
    [SOUND_CANCEL] = BUMP,        [SOUND_CANT_MOVE] = BUMP,      [SOUND_UNDO] = BLIP,
    [SOUND_RESTART] = DOOR,       [SOUND_START_GAME] = SELECT,   [SOUND_END_GAME] = WIN,
    [SOUND_END_LEVEL] = POWER_UP, [SOUND_SHOW_MESSAGE] = SELECT, [SOUND_CLOSE_MESSAGE] = BLIP,
};

void effects_play(const PuzzleSound *sound)
{
    if (sound == NULL) return;
    uint32_t effect = by_event[sound->event];
    if (effect == BY_SEED) effect = sound->seed % SEED_KINDS;
    int semitones = (int)(sound->seed / 100 % 11) - 5;
    PlayEffect(effect_files[effect], .pitch = exp2(semitones / 12.0), .volume = 0.7);
}
