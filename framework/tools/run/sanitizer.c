#include "tools/run/sanitizer.h"

void sanitizer_start(Sanitizer *sanitizer, const Program *program, FrameStart *start)
{
    sanitizer_stop(sanitizer);
    *sanitizer = (Sanitizer){.child = program ? child_start_sanitized() : NULL};
    if (program) child_load(sanitizer->child, program, start, 0);
}

void sanitizer_send(Sanitizer *sanitizer, const Recording *recording, uint32_t frames)
{
    if (sanitizer->child == NULL || frames <= sanitizer->sent) return;
    child_send(sanitizer->child, recording->inputs.items + sanitizer->sent,
               frames - sanitizer->sent);
    sanitizer->sent = frames;
}

Problem *sanitizer_listen(Sanitizer *sanitizer, double until)
{
    Problem *problem = NULL;
    for (; sanitizer->child && sanitizer->played < sanitizer->sent; sanitizer->played++) {
        g_autofree FramePacket *blank = child_receive(sanitizer->child, until, &problem);
        if (blank == NULL) break;
    }
    sanitizer->cut_off |= problem && child_was_cut_off(sanitizer->child);
    if (problem) sanitizer_stop(sanitizer);
    if (problem && !problem->overrun) g_clear_pointer(&problem, problem_free);
    return problem;
}

void sanitizer_stop(Sanitizer *sanitizer)
{
    g_clear_pointer(&sanitizer->child, child_stop);
}
