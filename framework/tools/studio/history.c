#include "tools/studio/history.h"

#include "platform/clock.h"

#include <math.h>
#include <string.h>

static const double effort_between_copies = 0.008;

static void drop(History *history, int index)
{
    HistoryCopy *copy = &history->copies[index];
    kept_free(&copy->kept);
    memmove(copy, copy + 1, (size_t)(--history->count - index) * sizeof *copy);
}

// The one whose loss leaves the shortest gap for its distance from `now`. So the copies lie close
// together where a step back would need them, and ever further apart elsewhere.
static int least_needed(const History *history)
{
    int least = 0;
    double shortest = INFINITY;
    for (int i = 0; i + 1 < history->count; i++) {
        const HistoryCopy *copy = &history->copies[i], *before = i ? copy - 1 : &history->oldest;
        double gap = (copy[1].moment - before->moment) /
                     (fabs((double)copy->moment - history->now.moment) + 1);
        if (gap < shortest) shortest = gap, least = i;
    }
    return least;
}

static void make_copy(History *history)
{
    size_t bytes = kept_bytes(&history->now.kept);
    while (history->count == HISTORY_MOST_COPIES ||
           (size_t)(history->count + 1) * bytes > HISTORY_MOST_BYTES)
        drop(history, least_needed(history));
    HistoryCopy *place = history->copies + history->count++;
    for (; place > history->copies && place[-1].moment > history->now.moment; place--)
        *place = place[-1];
    *place = (HistoryCopy){.moment = history->now.moment};
    kept_copy(&place->kept, &history->now.kept);
    history->effort = 0;
}

static void start_before(History *history, uint32_t moment)
{
    const HistoryCopy *best = &history->oldest;
    for (int i = 0; i < history->count && history->copies[i].moment <= moment; i++)
        best = &history->copies[i];
    if (history->now.moment >= best->moment && history->now.moment <= moment) return;
    history->now.moment = best->moment;
    kept_copy(&history->now.kept, &best->kept);
    history->effort = 0;
}

const Kept *history_at(History *history, uint32_t moment)
{
    start_before(history, moment);
    HistoryCopy *now = &history->now;
    while (now->moment < moment) {
        const FrameOutput *frame = history->frames(history->timeline, ++now->moment);
        if (frame->views.count == 0 && !frame->wiped) continue;
        double began = os_now();
        if (kept_add(&now->kept, frame)) history->effort += os_now() - began;
        if (history->effort > effort_between_copies) make_copy(history);
    }
    return &now->kept;
}

void history_forget_oldest(History *history)
{
    HistoryCopy *oldest = &history->oldest;
    kept_add(&oldest->kept, history->frames(history->timeline, ++oldest->moment));
    if (history->count > 0 && history->copies[0].moment <= oldest->moment) drop(history, 0);
}

void history_cut(History *history, uint32_t moment)
{
    while (history->count > 0 && history->copies[history->count - 1].moment > moment)
        drop(history, history->count - 1);
    if (moment == 0) {
        kept_free(&history->oldest.kept);
        history->oldest.moment = 0;
    }
    start_before(history, moment);
}
