// Something that stops a lesson: a mistake in the learner's program, or a broken set-up.

#ifndef EXPLAIN_PROBLEM_H
#define EXPLAIN_PROBLEM_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *file;        // NULL for a broken set-up, which is not the learner's mistake
    int line;          // from 1
    int column;        // in letters of source_line, from 1; 0 if unknown
    char *message;     // starts in lower case after a place; valid UTF-8
    char *source_line; // with spaces for tabs; "" if unknown
    char *values;      // of the variables on that line, each after a \n; or NULL
    char *details;     // the compiler's own words, or NULL
    char *printed;     // what the unfinished frame wrote to the terminal, or NULL
    char *replay;      // the command that plays the run up to it, or NULL
    char **headers;    // of a build that failed, as in its Program; or NULL
    bool overrun;      // the sanitizer found it
    bool too_slow;     // trying again would take as long again
    bool needs_file;   // a .c file that is not yet a part of the game may mend it
} Problem;

// `byte` is the column as the compiler counts it, or 0. Reads the source line from the file.
G_GNUC_PRINTF(4, 5)
Problem *problem_at(const char *file, int line, int byte, const char *format, ...);

G_GNUC_PRINTF(1, 2) Problem *problem_in_setup(const char *format, ...);

void problem_free(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_free)

// "FILE:LINE: message", then the source line with a mark under the place, and the values; to be
// freed.
char *problem_text(const Problem *problem);

#endif
