// Which parts of a plain program's file get a test from watched.c.

#ifndef RUN_WATCH_POINTS_H
#define RUN_WATCH_POINTS_H

#include "tools/explain/tree.h"

typedef enum {
    WATCH_FILL,    // a variable that is made without a value
    WATCH_USE,     // a value that may never have been set
    WATCH_UPDATE,  // a change, such as +=, that starts from such a value
    WATCH_STORE,   // a change whose result may look like one
    WATCH_TEXT,    // an argument of the C library's
    WATCH_FILE,    // likewise
    WATCH_REQUEST, // a call that gives a block of memory
} WatchKind;

typedef struct {
    WatchKind kind;
    const Node *node;
} WatchPoint;

// A list of WatchPoint; for one node, the innermost comes first. `all` is the code of the file and
// of its headers.
GArray *watch_points(const Source *source, const Tree *tree, const char *all);

// Whether working it out a second time changes nothing.
bool watch_may_repeat(const Node *node);

#endif
