// Carries a live frame's changes to the game's own files over to the disk.

#ifndef STORE_WRITTEN_H
#define STORE_WRITTEN_H

#include "frame/output.h"
#include "os/error.h"

// False if there is something to tell the person, which is not told twice running. `last` starts
// from all zeros, and is what to tell.
bool written_store(const FrameOutput *output, OsError *last);

#endif
