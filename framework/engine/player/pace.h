// When to start the next frame. Vertical sync is the better clock, but no driver says whether it
// works. So a timer runs a little faster than the monitor: if frames keep waiting for the timer,
// nothing else is holding them, and it takes over at 60 a second.

#ifndef PLAYER_PACE_H
#define PLAYER_PACE_H

#include <stdbool.h>

typedef struct {
    double monitor_period; // 0 while the timer is in charge
    double timer_period;   // 0 for 60 frames a second
    double next;           // the moment at which the next frame should start
    int early;             // frames in a row that were shown before `next`
} Pace;

// Gives vertical sync a chance, unless `rate` is 0.
void pace_expect_sync(Pace *pace, int rate);

// Leaves the timer in charge, at so many frames a second.
void pace_keep_rate(Pace *pace, int rate);

void pace_frame_shown(Pace *pace, double now);

static inline bool pace_is_synced(const Pace *pace)
{
    return pace->monitor_period > 0;
}

#endif
