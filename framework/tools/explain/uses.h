// What a file does with its variables.

#ifndef EXPLAIN_USES_H
#define EXPLAIN_USES_H

#include "tools/explain/tree.h"

// Whether both stand for one variable. Fields go by their names, and items by their arrays.
bool uses_same(const Node *one, const Node *other);

// The change that this variable, field or item is the target of, or NULL.
const Node *uses_change(const Node *node);

// Whether the part changes that variable or takes its address; and whether it reads it, but for
// working out its next value. With no part, it is the whole file.
bool uses_changes(const Tree *tree, const Node *part, const Node *variable);
bool uses_reads(const Tree *tree, const Node *part, const Node *variable);

// Whether it keeps its value when its procedure ends.
bool uses_lasts(const Node *variable);

// What x += step, x -= step or x = x + step adds or takes away; for ++ and --, the change itself.
// NULL for any other change. `sign` becomes 1 or -1, and may be NULL.
const Node *uses_step(const Tree *tree, const Node *change, int *sign);

// Whether `value` is what a variable of that one's name is given, with = or as its first value.
bool uses_gives(const Node *value, const Node *variable);

// Whether the file has that name anywhere.
bool uses_has_name(const Tree *tree, const char *name);

#endif
