// As on the desktop, where a game may well divide by 1000 for milliseconds.

#include_next <time.h>

#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC ((clock_t)1000000)
