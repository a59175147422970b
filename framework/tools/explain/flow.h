// Which parts of a game's file run in every frame, and which of them draw.

#ifndef EXPLAIN_FLOW_H
#define EXPLAIN_FLOW_H

#include "tools/explain/problem.h"
#include "tools/explain/tree.h"

typedef struct {
    const char *path;
    Source *source;
    Tree *tree;
    const Node *setup, *draw; // `setup` may be NULL
    GHashTable *procedures;   // those with a body, by name
    GHashTable *drawing;      // those of them that draw, themselves or through others
} Flow;

// NULL unless the file has a Draw, and can be read whole with no #if to leave a part out.
Flow *flow_read(const char *path);
void flow_free(Flow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flow, flow_free)

#define FLOW_EACH(node, flow) EACH_NODE (node, (flow)->tree)

// The file's own procedure that a call calls, or NULL.
const Node *flow_callee(const Flow *flow, const Node *call);

// Whether it is a call of one of Pulka's drawing procedures, or of one that uses them.
bool flow_draws(const Flow *flow, const Node *node);

// Whether it runs once whenever its procedure does; and whenever Draw does.
bool flow_is_certain(const Flow *flow, const Node *node);
bool flow_is_in_every_frame(const Flow *flow, const Node *node);

// How often the file names the procedure, outside its own headings. Sets `use` to the last place.
int flow_uses(const Flow *flow, const Node *procedure, const Node **use);

// Its name, or that of what it calls; to be freed.
char *flow_name(const Flow *flow, const Node *node);

// A slip at that name. In the wording, NAME stands for it.
Problem *flow_slip(const Flow *flow, const Node *node, const char *wording);

// A variable that starts again in every frame, though it is changed as if it lasted; or NULL.
Problem *flow_forgotten_variable(const Flow *flow);

#endif
