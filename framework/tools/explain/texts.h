// The engine's letters.h, for texts that the tools keep with GLib.

#ifndef EXPLAIN_TEXTS_H
#define EXPLAIN_TEXTS_H

#include "engine/assets/letters.h"

#include <glib.h>

// One that Unicode does not have is added as a ?.
void letters_append(GString *text, int32_t letter);

// So many letters, or the rest, after the first `skipped`; to be freed.
char *letters_part(const char *text, int skipped, int count);

// How many of a terminal's columns the text takes.
int letters_columns(const char *text);

#endif
