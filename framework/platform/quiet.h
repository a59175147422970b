// Keeps libraries that complain on standard error, as ALSA and libmpg123 do, from being heard.

#ifndef PLATFORM_QUIET_H
#define PLATFORM_QUIET_H

// Throws away all that is written to standard error, until the result is given to os_quiet_end.
int os_quiet_begin(void);
void os_quiet_end(int saved);

#endif
