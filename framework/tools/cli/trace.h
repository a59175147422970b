// An output record as JSON.

#ifndef CLI_TRACE_H
#define CLI_TRACE_H

#include "engine/records/input.h"
#include "engine/records/output.h"

// One line without its newline, to be freed.
char *trace_line(uint32_t frame, const FrameInput *input, const FrameOutput *output);

#endif
