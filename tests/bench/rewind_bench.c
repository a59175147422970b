// Usage: rewind_bench LESSON seconds|growth
// Plays a lesson on the studio's timeline with no window. Prints how many seconds can be rewound,
// or by how many MB this process grows, beyond its recording, from the tenth minute to the
// seventieth.

#include "tools/studio/timeline.h"

#include <math.h>
#include <pulka.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

enum { MINUTE = 60 * 60 };

static bool play(Timeline *timeline, int frames)
{
    FrameInput input = frame_first_input();
    for (int i = 0; i < frames; i++) {
        frame_next_input(&input);
        frame_set_key(&input, KeyLeft + i / 40 % 4, i % 40 < 39);
        frame_set_key(&input, KeySpace, i % 600 == 0);
        timeline_advance(timeline, &input);
        if (i % 64 < 63 && i + 1 < frames) continue;
        g_autoptr(Problem) problem = timeline_catch_up(timeline, INFINITY);
        if (problem) return false;
    }
    return true;
}

static double megabytes_beyond_recording(const Timeline *timeline)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double recording = (double)timeline->recording.inputs.count * sizeof(FrameInput);
    return ((double)usage.ru_maxrss * 1024 - recording) / (1 << 20);
}

int main(int count, char **words)
{
    OsError error;
    g_autoptr(Problem) problem = NULL;
    g_autoptr(Lesson) lesson = count == 3 ? lesson_find(words[1], &error) : NULL;
    g_autoptr(Program) program = lesson ? build_lesson(lesson, &problem) : NULL;
    if (program == NULL) return 2;
    Recording script = {0};
    Timeline timeline;
    timeline_init(&timeline, &script);
    timeline_set_program(&timeline, program);
    timeline_restart(&timeline);

    bool played = play(&timeline, 10 * MINUTE);
    double figure = (timeline.reached - timeline.forgotten) / 60.0;
    if (strcmp(words[2], "growth") == 0) {
        double before = megabytes_beyond_recording(&timeline);
        played = played && play(&timeline, 60 * MINUTE);
        figure = megabytes_beyond_recording(&timeline) - before;
    }
    if (played) printf("%.1f\n", figure);
    timeline_free(&timeline);
    return !played;
}
