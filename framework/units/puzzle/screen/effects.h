// The sounds of a game of rules. A seed is not synthesised: it chooses one of Pulka's own effects
// and a pitch, always the same ones.

#ifndef PUZZLE_SCREEN_EFFECTS_H
#define PUZZLE_SCREEN_EFFECTS_H

#include "units/puzzle/rules/game.h"

enum { EFFECT_COUNT = 14 };

// All that can be played, which an export must carry. The first ten go by a seed's last digit,
// which in the language is the kind of sound.
static const char *const effect_files[EFFECT_COUNT] = {
    "coin.wav", "shot.wav", "explosion.wav", "powerup.wav",  "hit.wav",
    "jump.wav", "blip.wav", "push.wav",      "teleport.wav", "chomp.wav",
    "bump.wav", "door.wav", "win.wav",       "select.wav"};

// NULL is silence.
void effects_play(const PuzzleSound *sound);

#endif
