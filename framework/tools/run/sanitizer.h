// A second run of the same input under AddressSanitizer, which sees what range checks cannot: an
// overrun of a string, or through a pointer or an array parameter. It is too slow for the path from
// save to picture, so it follows behind, and nothing that it says counts except an overrun.

#ifndef RUN_SANITIZER_H
#define RUN_SANITIZER_H

#include "tools/run/child.h"

// Start from all zeros. Without a program, every call does nothing.
typedef struct {
    Child *child;
    uint32_t sent, played;
    bool cut_off; // it was stopped from outside, so an overrun may have gone unseen
} Sanitizer;

// `program` is from build_sanitized, and may be NULL.
void sanitizer_start(Sanitizer *sanitizer, const Program *program, FrameStart *start);

// Gives it the recording's frames up to that count.
void sanitizer_send(Sanitizer *sanitizer, const Recording *recording, uint32_t frames);

// Lets it work on them, but not past `until`. Gives an overrun, which is in frame `played`.
Problem *sanitizer_listen(Sanitizer *sanitizer, double until);

void sanitizer_stop(Sanitizer *sanitizer);

#endif
