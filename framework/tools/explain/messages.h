// What each compiler's messages mean, as rows of a table. Nothing else reads a compiler's English.

#ifndef EXPLAIN_MESSAGES_H
#define EXPLAIN_MESSAGES_H

#include "tools/explain/diagnostic.h"
#include "tools/explain/source.h"

// Groups that fill the diagnostic's fields of those names.
#define NAME "(?<name>.+?)"
#define DETAIL "(?<detail>.+?)"
#define MEANT "(?<meant>.+?)"

// For `here`: a name in any alphabet, and one followed by parameters and a body.
#define WORD "[\\w\\x80-\\xff]+"
#define HEADING "(?<name>" WORD ")\\s*\\([^;{}]*\\)\\s*\\{"

// Takes from the code what the message leaves out, and may move `offset`, which is the place. False
// if there is nothing to explain after all: the kind is then DIAG_OTHER.
typedef bool Completion(Diagnostic *diagnostic, const Source *source, int *offset);

typedef struct {
    DiagnosticKind kind;
    const char *said;     // a pattern for the message, whose quotes have been made plain ones
    const char *after;    // the code before the place ends with one of these characters; or NULL
    const char *here;     // a pattern for the code from the place on, or NULL; \K moves the place
    Completion *complete; // may be NULL
} Message;

// The first that applies is used. The last has no `said`.
extern const Message gcc_messages[], clang_messages[];

#endif
