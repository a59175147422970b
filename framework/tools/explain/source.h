// A C file made easy to search: comments and the insides of quotes are blanked, and everything else
// stays at the same offset. Explanations are guessed from this text, not from a parse, because they
// are needed most when the file does not parse.

#ifndef EXPLAIN_SOURCE_H
#define EXPLAIN_SOURCE_H

#include <glib.h>
#include <stdbool.h>

enum { SOURCE_MOST_BYTES = 4 << 20 };

#define SOURCE_NOT_UTF8                                                                            \
    "this file is not saved as UTF-8, so its letters cannot be read. In your editor choose "       \
    "\"Save as\" and the encoding UTF-8."

typedef struct {
    char *text; // valid UTF-8, without a byte order mark; every line ends in '\n'
    char *code; // the same, blanked
    int size;
    char *folder; // that it was read from
} Source;

// An unreadable file is an empty one.
Source *source_read(const char *path);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

// Lines and bytes count from 1, as the compiler's do.
int source_offset(const Source *source, int line, int byte);
int source_line_of(const Source *source, int offset);
int source_line_start(const Source *source, int offset);
int source_line_end(const Source *source, int offset);

// The offset of the last character of code before `offset`, or -1; and of the first from it on.
int source_previous(const Source *source, int offset);
int source_next(const Source *source, int offset);

// The bracket that pairs with the one at `offset`, or -1.
int source_partner(const Source *source, int offset);

// How many braces are open there.
int source_depth(const Source *source, int offset);

// Where the operand that ends before `offset` starts, and where the one from `offset` on ends. An
// operand is a name or a bracket with all its indexes, fields and calls: units[i].path.
int source_operand_start(const Source *source, int offset);
int source_operand_end(const Source *source, int offset);

// The text between two offsets on one line, without blanks at its ends; to be freed.
char *source_between(const Source *source, int start, int end);

// The first match in the code between two offsets, or NULL; g_match_info_next gives more.
GMatchInfo *source_find(const Source *source, const char *pattern, int start, int end);

// Where a group of a match starts, or -1.
int source_match_start(const GMatchInfo *match, int group);

#endif
