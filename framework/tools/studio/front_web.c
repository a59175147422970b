// front.h in a page, which has buttons for the tools, and its own places for problems and tasks.

#include "tools/studio/front.h"

#include "tools/studio/page_web.h"

const Front front = {
    .watch_zoom = 1.5f,
    .game_again = "Restart plays it again.",
    .recording_again = "Restart gives the game back to you.",
    .slow_motion = "Slow motion",
    .bar_keys = "Drag the bar to rewind",
    .other_tasks = "",
    .what_broke = "See the tasks.",
    .why = "",
};

static void tell_of_problem(const char *event, const Problem *problem)
{
    g_autoptr(cJSON) json = problem ? cJSON_CreateObject() : cJSON_CreateNull();
    if (problem) {
        cJSON_AddItemToObject(
            json, "file", problem->file ? cJSON_CreateString(problem->file) : cJSON_CreateNull());
        cJSON_AddNumberToObject(json, "line", problem->line);
        cJSON_AddNumberToObject(json, "column", problem->column);
        cJSON_AddStringToObject(json, "message", problem->message);
        cJSON_AddStringToObject(json, "details", problem->details ? problem->details : "");
    }
    g_autofree char *text = cJSON_PrintUnformatted(json);
    seam_tell(event, text);
}

void front_problem(const Problem *problem)
{
    if (problem->printed && *problem->printed) seam_tell("printed", problem->printed);
    tell_of_problem("problem", problem);
}

void front_slip(const Problem *slip)
{
    tell_of_problem("slip", slip);
}

void front_report(const Report *report)
{
    g_autofree char *json = report ? report_to_json(report) : NULL;
    if (json)
        seam_tell("report", json);
    else
        seam_tell("trouble", "The tasks could not be checked. Run your code to try again.");
}

void front_printed(const FrameOutput *output)
{
    if (output->printed.count == 0) return;
    g_autofree char *text = g_strndup(output->printed.items, output->printed.count);
    seam_tell("printed", text);
}

void front_trouble(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    seam_tell("trouble", text);
}

void front_remark(FrontTone tone, const char *format, ...)
{
    (void)tone, (void)format;
}
