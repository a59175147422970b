// The main of a stand-alone game. It is linked into the program, while the rest of Pulka is a
// shared library: that way a game's own `time` or `read` is never taken for the C library's.

#include "engine/program/game.h"

#include <pulka.h>

#pragma weak Setup

int main(void)
{
    return PulkaPlay(Setup, Draw);
}
