#include "runner/witness.h"

void witness_start(Witness *witness, const Program *program, FrameStart *start)
{
    witness_stop(witness);
    *witness = (Witness){.child = program ? child_start_witness() : NULL};
    if (program) child_load(witness->child, program, start, 0);
}

void witness_send(Witness *witness, const Recording *recording, uint32_t frames)
{
    if (witness->child == NULL || frames <= witness->sent) return;
    child_send(witness->child, recording->inputs.items + witness->sent, frames - witness->sent);
    witness->sent = frames;
}

Problem *witness_listen(Witness *witness, double until)
{
    Problem *problem = NULL;
    for (; witness->child && witness->played < witness->sent; witness->played++) {
        g_autofree FramePacket *blank = child_receive(witness->child, until, &problem);
        if (blank == NULL) break;
    }
    witness->cut_off |= problem && child_was_cut_off(witness->child);
    if (problem) witness_stop(witness);
    if (problem && !problem->overrun) g_clear_pointer(&problem, problem_free);
    return problem;
}

void witness_stop(Witness *witness)
{
    g_clear_pointer(&witness->child, child_stop);
}
