// What the two halves of the tree's recursive descent share. Once it is stuck it sees only the end
// of the file, so every loop stops.

#ifndef EXPLAIN_TREE_READER_H
#define EXPLAIN_TREE_READER_H

#include "tools/explain/tree.h"

enum { MOST_DEPTH = 100, NODES_OF_A_PIECE = 3 };

typedef struct {
    Tree *tree;
    const Tree *above;
    const Piece *next, *end;
    GPtrArray *fields;
    int depth;
} Reader;

static inline void give_up(Reader *r)
{
    if (r->tree->stuck == NULL) r->tree->stuck = r->next;
    r->next = r->end;
}

static inline bool sees(const Reader *r, const char *words)
{
    return word_is(r->next->text, words);
}

static inline bool take(Reader *r, const char *words)
{
    bool there = sees(r, words);
    r->next += there;
    return there;
}

static inline void expect(Reader *r, const char *word)
{
    if (!take(r, word)) give_up(r);
}

static inline void expect_name(Reader *r)
{
    if (r->next->kind == PIECE_NAME)
        r->next++;
    else
        give_up(r);
}

static inline bool goes_on(const Reader *r, const char *closer)
{
    return r->next != r->end && !sees(r, closer);
}

static inline Node *begin(Reader *r, NodeKind kind, Node *a)
{
    Tree *tree = r->tree;
    if (++r->depth > MOST_DEPTH || tree->count == NODES_OF_A_PIECE * (int)tree->pieces->len)
        give_up(r);
    Node *node = tree->stuck ? &tree->spare : &tree->nodes[tree->count++];
    *node = (Node){kind, a ? a->first : r->next, r->next, r->next, .a = a};
    return node;
}

static inline Node *finish(Reader *r, Node *node)
{
    r->depth--;
    if (r->tree->stuck) { // of what is unfinished, only the name and the type are kept
        *node = (Node){NODE_NONE, node->first, node->first, node->at, .type = node->type};
        return node;
    }
    node->last = r->next - 1;
    Node *parts[] = {node->a, node->b, node->c, node->start};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        for (Node *part = parts[i]; part; part = part->next) part->parent = node;
    node_find_type(node, r->fields);
    return node;
}

// tree.c
const Node *reader_look_up(const Reader *r, const Piece *name);
bool reader_is_type(const Reader *r, const Piece *piece);
Type read_type_name(Reader *r);
Node *read_declaration(Reader *r, GPtrArray *names);

// tree_values.c
Node *read_value(Reader *r);
Node *read_values(Reader *r, const char *closer);
Node *read_list(Reader *r);
Node *read_effects(Reader *r);

#endif
