#include "tools/check/report.h"

#include <string.h>

static const char *const outcome_names[] = {
    [VERDICT_PASSED] = "passed",   [VERDICT_FAILED] = "failed",   [VERDICT_ERROR] = "error",
    [VERDICT_TIMEOUT] = "timeout", [VERDICT_NOT_RUN] = "not run", [VERDICT_BROKEN] = "broken",
};

void report_set_text(char **field, const char *text)
{
    char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_free(*field);
    *field = valid;
}

Report *report_new(const char *lesson)
{
    Report *report = g_new0(Report, 1);
    report_set_text(&report->lesson, lesson);
    report_set_text(&report->error, "");
    report_set_text(&report->details, "");
    report_set_text(&report->slip, "");
    return report;
}

void report_free(Report *report)
{
    if (report == NULL) return;
    for (int i = 0; i < report->count; i++) {
        g_free(report->verdicts[i].name);
        g_free(report->verdicts[i].message);
        g_free(report->verdicts[i].replay);
    }
    g_free(report->verdicts);
    g_free(report->lesson);
    g_free(report->error);
    g_free(report->details);
    g_free(report->slip);
    g_free(report);
}

void verdict_set(Verdict *verdict, Outcome outcome, const char *message, const char *replay)
{
    verdict->outcome = outcome;
    report_set_text(&verdict->message, message);
    report_set_text(&verdict->replay, replay);
}

void report_add(Report *report, const char *name, int task)
{
    report->verdicts = g_renew(Verdict, report->verdicts, (gsize)report->count + 1);
    Verdict *verdict = &report->verdicts[report->count++];
    *verdict = (Verdict){.task = task};
    report_set_text(&verdict->name, name);
    verdict_set(verdict, VERDICT_NOT_RUN, "Not checked, because the program does not run.", "");
}

cJSON *report_to_object(const Report *report)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "lesson", report->lesson);
    cJSON *checks = cJSON_AddArrayToObject(json, "checks");
    for (int i = 0; i < report->count; i++) {
        const Verdict *verdict = &report->verdicts[i];
        cJSON *check = cJSON_CreateObject();
        cJSON_AddStringToObject(check, "name", verdict->name);
        cJSON_AddStringToObject(check, "kind", verdict->task ? "task" : "basic");
        cJSON_AddBoolToObject(check, "passed", verdict->outcome == VERDICT_PASSED);
        cJSON_AddStringToObject(check, "message", verdict->message);
        cJSON_AddStringToObject(check, "outcome", outcome_names[verdict->outcome]);
        if (verdict->task) cJSON_AddNumberToObject(check, "task", verdict->task);
        if (*verdict->replay) cJSON_AddStringToObject(check, "replay", verdict->replay);
        cJSON_AddItemToArray(checks, check);
    }
    if (*report->error) cJSON_AddStringToObject(json, "error", report->error);
    if (*report->details) cJSON_AddStringToObject(json, "compiler", report->details);
    if (*report->slip) cJSON_AddStringToObject(json, "slip", report->slip);
    if (report->broken) cJSON_AddTrueToObject(json, "broken");
    return json;
}

char *report_to_json(const Report *report)
{
    g_autoptr(cJSON) json = report_to_object(report);
    return cJSON_PrintUnformatted(json);
}

static const char *text_of(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

Report *report_from_json(const char *json)
{
    g_autoptr(cJSON) root = cJSON_Parse(json);
    if (text_of(root, "lesson") == NULL) return NULL;
    Report *report = report_new(text_of(root, "lesson"));
    report_set_text(&report->error, text_of(root, "error"));
    report_set_text(&report->details, text_of(root, "compiler"));
    report_set_text(&report->slip, text_of(root, "slip"));
    report->broken = cJSON_HasObjectItem(root, "broken");

    const cJSON *checks = cJSON_GetObjectItem(root, "checks");
    for (const cJSON *check = checks ? checks->child : NULL; check; check = check->next) {
        const cJSON *task = cJSON_GetObjectItem(check, "task");
        Outcome outcome = VERDICT_PASSED;
        while (outcome < VERDICT_BROKEN &&
               g_strcmp0(outcome_names[outcome], text_of(check, "outcome")) != 0)
            outcome++;
        report_add(report, text_of(check, "name"), task ? task->valueint : 0);
        verdict_set(&report->verdicts[report->count - 1], outcome, text_of(check, "message"),
                    text_of(check, "replay"));
    }
    return report;
}

GVariant *report_pack(const Report *report)
{
    g_autofree char *json = report_to_json(report);
    return g_variant_new_bytestring(json);
}

Report *report_unpack(GVariant *reply)
{
    return reply ? report_from_json(g_variant_get_bytestring(reply)) : NULL;
}

int report_task_count(const Report *report)
{
    return report->count > 0 ? report->verdicts[report->count - 1].task : 0;
}

bool report_task_done(const Report *report, int task)
{
    for (int i = 0; i < report->count; i++)
        if (report->verdicts[i].task == task && report->verdicts[i].outcome != VERDICT_PASSED)
            return false;
    return *report->error == '\0';
}

int report_next_task(const Report *report)
{
    for (int task = 1; task <= report_task_count(report); task++)
        if (!report_task_done(report, task)) return task;
    return 0;
}

int report_status(const Report *report)
{
    int status = report->broken ? 2 : *report->error ? 1 : 0;
    for (int i = 0; i < report->count; i++) {
        Outcome outcome = report->verdicts[i].outcome;
        status = MAX(status, outcome == VERDICT_BROKEN ? 2 : outcome != VERDICT_PASSED);
    }
    return status;
}
