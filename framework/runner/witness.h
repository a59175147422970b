// A second run of the same input under AddressSanitizer, which sees what range checks cannot: an
// overrun of a string, or through a pointer or an array parameter. It is too slow for the path from
// save to picture, so it follows behind, and nothing that it says counts except an overrun.

#ifndef RUNNER_WITNESS_H
#define RUNNER_WITNESS_H

#include "runner/child.h"

// Start from all zeros. Every call does nothing for a witness that has no program.
typedef struct {
    Child *child;
    uint32_t sent, played;
    bool cut_off; // it was stopped from outside, so an overrun may have gone unseen
} Witness;

// `program` is from build_for_witness, and may be NULL.
void witness_start(Witness *witness, const Program *program, FrameStart *start);

// Gives it the recording's frames up to that count.
void witness_send(Witness *witness, const Recording *recording, uint32_t frames);

// Lets it work on them, but not past `until`. Gives an overrun, which is in frame `played`.
Problem *witness_listen(Witness *witness, double until);

void witness_stop(Witness *witness);

#endif
