// Linked with a game, this leads its calls of the C library to the stand-ins of engine/api/libc.h.
// The names are hidden, so that Pulka and the libraries still get the real ones, and weak, so that
// a game may have a `time` or an `open` of its own.

#undef _FORTIFY_SOURCE
#undef _GNU_SOURCE
#undef _REENTRANT // from a library's -pthread; it would bring in POSIX's own declarations
#include "engine/api/libc.h"

#pragma GCC diagnostic ignored "-Wpedantic" // srand returns what gives nothing

#define FOR_THE_GAME __attribute__((weak, visibility("hidden")))

// NOLINTBEGIN: the names, and their parameters, are the C library's
#define GIVES(type, name, parameters, arguments)                                                   \
    FOR_THE_GAME type name parameters                                                              \
    {                                                                                              \
        return Pulka_##name arguments;                                                             \
    }

#define ENDS(name)                                                                                 \
    FOR_THE_GAME _Noreturn void name(int status)                                                   \
    {                                                                                              \
        Pulka_##name(status);                                                                      \
    }

#define REFUSED(type, name, parameters, arguments, reason) GIVES(type, name, parameters, arguments)

LIBC_STAND_INS(GIVES, ENDS)
LIBC_REFUSALS(REFUSED)
// NOLINTEND
