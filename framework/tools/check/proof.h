// Proves a lesson's checks against its answers: that the right ones pass and the wrong ones fail.

#ifndef CHECK_PROOF_H
#define CHECK_PROOF_H

#include "tools/run/lesson.h"

// Told of each claim as it is settled. `flaw` is NULL if the claim holds.
typedef void ProofListener(const Lesson *lesson, const char *claim, const char *flaw, void *data);

// Takes the lesson's file, as it is now, for the shipped one.
void proof_run(const Lesson *lesson, ProofListener *listener, void *data);

#endif
