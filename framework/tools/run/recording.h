// A run as text: its seed and every frame's input. docs/recordings.md describes the format.

#ifndef RUN_RECORDING_H
#define RUN_RECORDING_H

#include "engine/records/input.h"
#include "engine/records/output.h"

enum { RECORDING_MOST_FRAMES = 5000000, RECORDING_MOST_BYTES = 256 << 20 };

typedef struct {
    FrameStart start;
    FRAME_LIST(FrameInput) inputs;
} Recording;

typedef struct {
    int line;
    char cause[200];
} RecordingError;

// The text of the first `frames` frames, to be freed.
char *recording_format(const Recording *recording, uint32_t frames);

// Cuts `text` up as it reads. On failure the recording is left empty.
bool recording_parse(char *text, Recording *recording, RecordingError *error);

void recording_free(Recording *recording);

#endif
