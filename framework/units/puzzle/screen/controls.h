// Keys as moves. Taps wait in a queue while the game is busy, and a held key repeats.

#ifndef PUZZLE_SCREEN_CONTROLS_H
#define PUZZLE_SCREEN_CONTROLS_H

#include <stdbool.h>
#include <stdint.h>

enum { CONTROLS_QUEUE = 64, NO_MOVE = -1 };

typedef struct {
    uint8_t queue[CONTROLS_QUEUE];
    int count;
    int held; // one more than the row of the key that repeats; or 0
    double until_repeat;
} Controls;

// The move whose key has gone down in this frame, or NO_MOVE.
int controls_pressed(void);

// Once a frame. A key repeats only if the game is `ready` for it, so repeats never pile up.
void controls_listen(Controls *controls, double dt, bool ready);

// The oldest move that waits, or NO_MOVE.
int controls_peek(const Controls *controls);
int controls_take(Controls *controls);

// Asks about one key for each move that the game allows, so that a touch screen shows just those.
void controls_offer(void);

#endif
