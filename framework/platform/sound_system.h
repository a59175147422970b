// What lies under OpenAL.

#ifndef PLATFORM_SOUND_SYSTEM_H
#define PLATFORM_SOUND_SYSTEM_H

// Sees to it that a lost device is noticed, and that looking for another prints nothing. Comes
// before the first call of OpenAL.
void os_prepare_sound_system(void);

// Lets the next try find what has appeared since the last. Only while no device is open.
void os_refresh_sound_system(void);

#endif
