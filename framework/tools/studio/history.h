// The kept picture at any moment of a timeline. It is painted forwards from the nearest earlier
// copy, and copies are made wherever painting has taken a while.

#ifndef STUDIO_HISTORY_H
#define STUDIO_HISTORY_H

#include "units/paint/kept.h"

enum { HISTORY_MOST_COPIES = 32, HISTORY_MOST_BYTES = 64 << 20 };

typedef struct {
    uint32_t moment;
    Kept kept;
} HistoryCopy;

// Gives the record that is on show at a moment.
typedef const FrameOutput *HistoryFrames(const void *timeline, uint32_t moment);

// Start from all zeros, but for the first two.
typedef struct {
    HistoryFrames *frames;
    const void *timeline;
    HistoryCopy oldest; // no record up to its moment is needed any more
    HistoryCopy now;
    HistoryCopy copies[HISTORY_MOST_COPIES]; // in order
    int count;
    double effort; // seconds of painting that lie between `now` and the copy before it
} History;

// The picture is good until the next call.
const Kept *history_at(History *history, uint32_t moment);

// Must come before the oldest record goes.
void history_forget_oldest(History *history);

// Forgets what came after a moment. After 0 that is everything.
void history_cut(History *history, uint32_t moment);

#endif
