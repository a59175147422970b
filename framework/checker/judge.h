// Runs a lesson's checks against its file. Each check has a process of its own, so only a program
// with no other threads may call these.

#ifndef CHECKER_JUDGE_H
#define CHECKER_JUDGE_H

#include "checker/report.h"
#include "runner/lesson.h"

// Only the checks of the tasks from `first` to `last`, where task 0 is the basics. With
// `witnessed`, a run of each is also replayed in search of overruns.
Report *judge_tasks(const Lesson *lesson, int first, int last, bool witnessed);

// All the checks. The report is kept for judge_recall.
Report *judge_lesson(const Lesson *lesson);

// The kept report, or NULL if anything that it rests on has changed since.
Report *judge_recall(const Lesson *lesson);

// The kept report, or else a new one.
Report *judge_progress(const Lesson *lesson);

// ---- Many programs by the same checks ----

// A lesson's checks, compiled and loaded. If they cannot be, every report says why.
typedef struct Checks Checks;

Checks *judge_load_checks(const Lesson *lesson);
void judge_free_checks(Checks *checks);

// Changes whenever the lesson's checks do, or Pulka.
uint64_t judge_checks_stamp(const Lesson *lesson);

// All the checks. It reads nothing from their folder, and keeps no report.
Report *judge_with(const Checks *checks, const Lesson *work);

#endif
