#include "tools/studio/front.h"

#include "tools/studio/terminal.h"

const Front front = {
    .needs_panels = true,
    .watch_zoom = 1,
    .game_again = "F5 plays it again.",
    .recording_again = "F5 plays it again.",
    .slow_motion = "Slow motion. F9 ends it.",
    .bar_keys = "F6: go on    F7: back    F8: forward",
    .other_tasks = " F2 shows the rest.",
    .what_broke = "F2 says what.",
    .why = " The terminal says why.",
    .frees_mouse = "Esc frees the mouse.",
};

void front_problem(const Problem *problem)
{
    terminal_problem(problem);
}

void front_slip(const Problem *slip)
{
    if (slip) terminal_slip(slip);
}

void front_report(const Report *report)
{
    (void)report; // F2 shows it
}

void front_printed(const FrameOutput *output)
{
    terminal_printed(output);
}

void front_trouble(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    terminal_print(stderr, TERMINAL_PLAIN, "%s\n", text);
}

void front_remark(FrontTone tone, const char *format, ...)
{
    static const TerminalStyle styles[] = {[FRONT_NEWS] = TERMINAL_PLAIN,
                                           [FRONT_GOOD_NEWS] = TERMINAL_GOOD,
                                           [FRONT_REMINDER] = TERMINAL_TO_DO};
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    terminal_print(stdout, styles[tone], "%s\n", text);
    fflush(stdout);
}
