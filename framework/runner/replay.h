// Recordings as files.

#ifndef RUNNER_REPLAY_H
#define RUNNER_REPLAY_H

#include "frame/recording.h"
#include "runner/lesson.h"

bool replay_load(const char *path, Recording *recording, OsError *error);

// Saves the first `frames` frames as NAME.rec in the lesson's work folder, and gives the command
// that plays them, to be freed. NULL if the file cannot be written.
char *replay_save(const Lesson *lesson, const char *name, const Recording *recording,
                  uint32_t frames);

#endif
