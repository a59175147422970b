// Runs a lesson's checks against its file, each in a job of its own.

#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "platform/job.h"
#include "tools/check/report.h"
#include "tools/run/build.h"

// Only the checks of the tasks from `first` to `last`, where task 0 is the basics. With
// `sanitized`, a run of each is also replayed in search of overruns.
Report *judge_tasks(const Lesson *lesson, int first, int last, bool sanitized);

// All the checks. The report is kept for judge_recall.
Report *judge_lesson(const Lesson *lesson);

// The same as a job: a tuple of the packed lesson goes in, and a packed report comes out.
extern const OsJob judge_job;
#define JUDGE_JOB "judge"

// The kept report, or NULL if anything that it rests on has changed since.
Report *judge_recall(const Lesson *lesson);

// The kept report, or else a new one.
Report *judge_progress(const Lesson *lesson);

// ---- Many programs by the same checks ----

// NULL and a problem if they do not build.
Program *judge_build_checks(const Lesson *lesson, Problem **problem);

// Changes whenever the lesson's checks do, or Pulka.
uint64_t judge_checks_stamp(const Lesson *lesson);

// All the checks. It reads nothing from their folder, and keeps no report.
Report *judge_with(const Program *checks, const Lesson *work);

#endif
