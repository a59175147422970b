// A game's own `long` is a `long long` in a page, so that it holds as much as on the desktop.

#include_next <limits.h>

#undef LONG_MIN
#undef LONG_MAX
#undef ULONG_MAX
#define LONG_MIN LLONG_MIN
#define LONG_MAX LLONG_MAX
#define ULONG_MAX ULLONG_MAX
