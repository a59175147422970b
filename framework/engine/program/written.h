// Carries a live frame's changes to the game's own files over to the disk.

#ifndef PROGRAM_WRITTEN_H
#define PROGRAM_WRITTEN_H

#include "engine/records/output.h"
#include "platform/error.h"

// False if there is something to tell the person, which is not told twice running. `last` starts
// from all zeros, and is what to tell.
bool written_store(const FrameOutput *output, OsError *last);

#endif
