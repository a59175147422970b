// What came of checking one lesson. All text in it is valid UTF-8.

#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include <cjson/cJSON.h>
#include <glib.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

typedef enum {
    VERDICT_PASSED,
    VERDICT_FAILED,  // the game does not do what was asked
    VERDICT_ERROR,   // the program went wrong; the message starts with FILE:LINE:
    VERDICT_TIMEOUT, // the same, by taking too long
    VERDICT_NOT_RUN,
    VERDICT_BROKEN, // the check or the set-up is at fault, not the learner
} Outcome;

typedef struct {
    char *name;
    int task; // 0 for a basic check
    Outcome outcome;
    char *message;
    char *replay; // the command that shows the run, or ""
} Verdict;

typedef struct {
    char *lesson;
    char *error;   // why the lesson could not be built, or ""
    char *details; // the compiler's own words for that, or ""
    char *slip;    // something legal that is nearly always a mistake, or ""
    bool broken;   // that error is not the learner's
    int count;
    Verdict *verdicts; // basic checks first, then tasks in order
} Report;

Report *report_new(const char *lesson);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

// These copy their texts.
void report_set_text(char **field, const char *text);
void report_add(Report *report, const char *name, int task);
void verdict_set(Verdict *verdict, Outcome outcome, const char *message, const char *replay);

// One line of JSON, to be freed, and back; NULL if that is not a report.
char *report_to_json(const Report *report);
Report *report_from_json(const char *json);

// The same as an object, for a larger piece of JSON.
cJSON *report_to_object(const Report *report);

// The same as a job's reply, which may be NULL.
GVariant *report_pack(const Report *report);
Report *report_unpack(GVariant *reply);

int report_task_count(const Report *report);

// Whether all the checks of a task passed; task 0 is the basics.
bool report_task_done(const Report *report, int task);

// The first task that is not done, from 1; 0 if there is none.
int report_next_task(const Report *report);

// As an exit status: 0 all passed, 1 something of the learner's failed, 2 a broken set-up.
int report_status(const Report *report);

#endif
