// The learner's window: plays a lesson, and follows their saves.

#ifndef STUDIO_STUDIO_H
#define STUDIO_STUDIO_H

#include "runner/lesson.h"
#include "transport/recording.h"

typedef enum {
    STUDIO_CLOSED,
    STUDIO_CLOSED_ON_PROBLEM,
    STUDIO_NO_DISPLAY,
    STUDIO_NO_WINDOW, // the error says why
} StudioEnd;

// Every start of the game uses the script's seed and plays its frames, if it has any. If it has
// none but has a date, every start is given the real one.
StudioEnd studio_run(const Lesson *lesson, const Recording *script, OsError *error);

#endif
