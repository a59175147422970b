// Recordings as files.

#ifndef RUN_REPLAY_H
#define RUN_REPLAY_H

#include "tools/explain/problem.h"
#include "tools/run/lesson.h"
#include "tools/run/recording.h"

bool replay_load(const char *path, Recording *recording, OsError *error);

typedef void ReplayViewer(uint32_t frame, const FrameOutput *output, void *data);

// Builds the lesson and plays the whole recording, as fast as it goes, or until the game ends
// itself. Gives what stopped it, if anything did, and sets `slip` if the code or the run shows one.
Problem *replay_play(const Lesson *lesson, Recording *recording, ReplayViewer *view, void *data,
                     Problem **slip);

// Saves the first `frames` frames as NAME.rec in the lesson's work folder, and gives the command
// that plays them, to be freed. NULL if the file cannot be written. `files` is from child_files, or
// NULL.
char *replay_save(const Lesson *lesson, const char *name, const Recording *recording,
                  uint32_t frames, GHashTable *files);

// A sentence, to be freed, if the code or its files have changed since the recording was made.
char *replay_changes(const Lesson *lesson, const Recording *recording);

#endif
