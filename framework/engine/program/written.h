// Carries a live frame's changes to the game's own files over to the disk.

#ifndef PROGRAM_WRITTEN_H
#define PROGRAM_WRITTEN_H

#include "engine/records/output.h"
#include "platform/error.h"

// False after a failure, unless it is the same one as last time. `last` starts from all zeros, and
// holds the message.
bool written_store(const FrameOutput *output, OsError *last);

#endif
