// The names that a file may use.

#ifndef EXPLAIN_NAMES_H
#define EXPLAIN_NAMES_H

#include "tools/explain/rules.h"

// A pattern for a name in any alphabet.
#define NAME "[A-Za-z_\\x80-\\xff][\\w\\x80-\\xff]*"

// A list of what the file includes in quotes.
GPtrArray *names_included(const Source *source);

// Lists of Source: pulka.h and the units that the file or its own headers include; and those with
// its own headers.
GPtrArray *names_library_headers(const Source *source);
GPtrArray *names_all_headers(const Source *source);

// Sets: the library's; and those with the file's up to the end of the line, but for $1.
GHashTable *names_of_library(const Source *source);
GHashTable *names_in_sight(const Finding *finding);

// Whether the file or one of its headers has that name anywhere.
bool names_have(const Finding *finding, const char *name);

#endif
