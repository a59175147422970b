#include "engine/player/pace.h"

#include "engine/records/input.h"

#define HASTE 0.8

enum { MOST_EARLY_FRAMES = 30 }; // enough to fill the queue of a driver that draws ahead

void pace_expect_sync(Pace *pace, int rate)
{
    pace->monitor_period = rate > 0 ? 1.0 / rate : 0;
    pace->early = 0;
}

void pace_keep_rate(Pace *pace, int rate)
{
    pace_expect_sync(pace, 0);
    pace->timer_period = 1.0 / rate;
}

void pace_frame_shown(Pace *pace, double now)
{
    double period = pace->timer_period > 0 ? pace->timer_period : FRAME_USUAL_DT;
    if (pace_is_synced(pace)) period = pace->monitor_period * HASTE;
    if (pace->next == 0) pace->next = now;
    pace->next += period;
    // Time that was lost is not made up with a burst of frames.
    if (pace->next < now - period / 2) pace->next = now - period / 2;
    pace->early = pace_is_synced(pace) && pace->next > now ? pace->early + 1 : 0;
    if (pace->early > MOST_EARLY_FRAMES) pace_expect_sync(pace, 0);
}
