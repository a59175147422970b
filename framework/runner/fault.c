#include "runner/fault.h"

#include "runner/toolkit.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// TEXT and VALUE stand for those fields of the fault.
static const char *const wordings[FAULT_KIND_COUNT] = {
    [FAULT_MISUSE] = "TEXT",
    [FAULT_LOAD] = "the program cannot be loaded: TEXT.",
    [FAULT_NO_DRAW] = "there is no Draw procedure. Every game needs: void Draw(Real dt) { ... }",
    [FAULT_INDEX] = "there is no item VALUE in this array of type TEXT.",
    [FAULT_DIVISION] = "division by zero. Test the number with an if before dividing by it.",
    [FAULT_OVERFLOW] = "TEXT is too large for an Integer.",
    [FAULT_CAST] = "TEXT does not fit in an Integer.",
    [FAULT_NULL] = "a pointer that points at nothing (NULL) is used here.",
    [FAULT_CRASH] = "the program reached into memory that is not its own.",
    [FAULT_ABORT] = "the program stopped itself, with abort or a failed assert.",
    [FAULT_STACK] = ("the program ran out of room for its calls. Does a procedure call itself "
                     "without end, or have a huge array inside it?"),
    [FAULT_ENDLESS] = ("this frame does not come to an end. Does a loop here go on for ever? "
                       "Draw must finish for its picture to be shown."),
    [FAULT_SLOW] = "the game is too slow to be checked. Much of its time goes here.",
    [FAULT_MEMORY] = "the program has used up all of its memory. Does it ask for more and more?",
    [FAULT_EXIT] = "the program ended itself. A game goes on until its window is closed.",
};

// The innermost call in the lesson, as addr2line gives it; NULL if there is none.
static char *innermost_file(const Program *program, const WireFault *fault, int *line)
{
    if (fault->depth == 0) return NULL;
    g_autofree char *address = g_strdup_printf("%" PRIx64, fault->stack[0]);
    const char *arguments[] = {"addr2line", "-e", program->library.path, address, NULL};
    OsOutcome outcome;
    OsError error;
    if (!os_run(arguments, 10, &outcome, &error)) return NULL;
    g_autofree char *place = outcome.output;
    char *colon = strrchr(place, ':');
    if (colon == NULL || !g_ascii_isdigit(colon[1])) return NULL;
    *colon = '\0';
    *line = (int)strtol(colon + 1, NULL, 10);
    return toolkit_short_path(place);
}

Problem *fault_explain(const Program *program, WireFault fault)
{
    if (fault.kind >= FAULT_KIND_COUNT) fault = (WireFault){.kind = FAULT_CRASH};
    fault.text[sizeof fault.text - 1] = '\0';

    int line = 0;
    g_autofree char *file = innermost_file(program, &fault, &line);
    g_autofree char *value = g_strdup_printf("%" PRId64, fault.value);
    g_autoptr(GString) message = g_string_new(wordings[fault.kind]);
    g_string_replace(message, "VALUE", value, 1);
    g_string_replace(message, "TEXT", fault.text, 1);
    Problem *problem =
        problem_at(file ? file : program->source, fault.line ? (int)fault.line : line,
                   (int)fault.column, "%s", message->str);
    problem->too_slow = fault.kind == FAULT_ENDLESS || fault.kind == FAULT_SLOW;
    return problem;
}
