// A monotonic clock, in seconds from an arbitrary moment.

#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

double os_now(void);

// Returns at once if that moment has passed, and early if a signal arrives.
void os_sleep_until(double moment);

#endif
