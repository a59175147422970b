// The memory in which a game can keep things from one frame to the next: its variables, and the
// blocks that it has from malloc. The text unit looks there for the texts that are still in use.

#ifndef API_BLOCKS_H
#define API_BLOCKS_H

#include "platform/variables.h"

// Both take NULL, and forgetting takes a block that was never noted.
void blocks_note(void *block);
void blocks_forget(void *block);

void blocks_visit(OsMemoryVisitor *visit, void *data);

#endif
