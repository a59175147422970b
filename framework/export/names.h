// The names that a game could put together while it runs: "level%d.room" with a number, or "%s.png"
// with "hero". They are spelt from digits and from pieces of the game's own text, so a file that
// merely lies beside the game is not among them.

#ifndef EXPORT_NAMES_H
#define EXPORT_NAMES_H

#include <glib.h>
#include <stdbool.h>

typedef struct Names Names;

Names *names_new(void);
void names_free(Names *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Names, names_free)

// A string of the game's code or a word of one of its files.
void names_add(Names *names, const char *text);

// The first contents of an array of letters, any one of which may be changed.
void names_add_changeable(Names *names, const char *text);

bool names_can_spell(const Names *names, const char *name);

#endif
