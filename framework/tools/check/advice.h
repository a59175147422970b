// What Pulka adds to the message of a failed check.

#ifndef CHECK_ADVICE_H
#define CHECK_ADVICE_H

#include "tools/check/report.h"

#define ADVICE_GUESS "A guess at what may help: "

// A check sees what a game does, and never why. So after the first sentence, and any that say what
// "should" happen, the rest gets ADVICE_GUESS before it, unless it ends in a question.
void advice_mark_guess(GString *message);

// Names the report's slip, if it has one, in the message of each check that has failed.
void advice_add_slip(Report *report);

#endif
