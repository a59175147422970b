#include "tools/explain/uses.h"

#include <string.h>

bool uses_same(const Node *one, const Node *other)
{
    if (!*node_word(one) || strcmp(node_word(one), node_word(other)) != 0) return false;
    while (one->kind == NODE_INDEX || one->kind == NODE_UNARY) one = one->a;
    while (other->kind == NODE_INDEX || other->kind == NODE_UNARY) other = other->a;
    if (one->kind == NODE_FIELD || other->kind == NODE_FIELD) return one->kind == other->kind;
    return (one->kind == NODE_NAME ? one->made : one) ==
           (other->kind == NODE_NAME ? other->made : other);
}

// With the fields and indexes that follow it.
static const Node *whole_of(const Node *node)
{
    while (node->parent && node->parent->a == node &&
           (node->parent->kind == NODE_FIELD || node->parent->kind == NODE_INDEX))
        node = node->parent;
    return node;
}

const Node *uses_change(const Node *node)
{
    const Node *whole = whole_of(node);
    return node_is(whole->parent, NODE_CHANGE, NULL) && whole->parent->a == whole ? whole->parent
                                                                                  : NULL;
}

static bool is_use(const Node *node, const Node *variable)
{
    return (node->kind == NODE_NAME || node->kind == NODE_FIELD) && uses_same(node, variable);
}

static bool is_change(const Node *node, const Node *variable)
{
    return is_use(node, variable) &&
           (uses_change(node) || node_is(whole_of(node)->parent, NODE_UNARY, "&"));
}

static bool is_read(const Node *node, const Node *variable)
{
    if (!is_use(node, variable)) return false;
    const Node *change = node_around(node, NODE_CHANGE);
    return !change || !uses_same(change->a, variable) ||
           !node_is(change->parent, NODE_STATEMENT, NULL);
}

static bool has(const Tree *tree, const Node *part, const Node *variable,
                bool (*test)(const Node *node, const Node *variable))
{
    if (part == NULL) {
        EACH_NODE (node, tree)
            if (test(node, variable)) return true;
    }
    EACH_PART (node, part)
        if (test(node, variable)) return true;
    return false;
}

bool uses_changes(const Tree *tree, const Node *part, const Node *variable)
{
    return has(tree, part, variable, is_change);
}

bool uses_reads(const Tree *tree, const Node *part, const Node *variable)
{
    return has(tree, part, variable, is_read);
}

bool uses_lasts(const Node *variable)
{
    const Node *made = variable->kind == NODE_VARIABLE ? variable : node_root(variable)->made;
    return made && (!node_around(made, NODE_PROCEDURE) ||
                    (made->type.stars > 0 && made != variable->made) ||
                    word_is(made->parent->first->text, "static"));
}

const Node *uses_step(const Tree *tree, const Node *change, int *sign)
{
    if (!node_is(change, NODE_CHANGE, "= += -= ++ --")) return NULL;
    bool is_spelt_out = *change->at->text == '=';
    const Node *sum = is_spelt_out ? change->b : change;
    if (is_spelt_out &&
        !(node_is(sum, NODE_BINARY, "+ -") && nodes_are_alike(tree, sum->a, change->a)))
        return NULL;
    if (sign) *sign = *sum->at->text == '+' ? 1 : -1;
    return sum->b ? sum->b : change;
}

bool uses_gives(const Node *value, const Node *variable)
{
    const Node *taker = value->parent;
    if (value->kind >= NODE_VARIABLE || !taker || strcmp(value->first[-1].text, "=") != 0)
        return false;
    if (taker->kind == NODE_CHANGE) return taker->b == value && uses_same(taker->a, variable);
    if (taker->kind == NODE_VARIABLE) return uses_same(taker, variable);
    return taker->first != value->first && variable->kind == NODE_FIELD &&
           strcmp(value->first[-2].text, node_word(variable)) == 0;
}

bool uses_has_name(const Tree *tree, const char *name)
{
    for (guint i = 0; i < tree->pieces->len; i++)
        if (strcmp(g_array_index(tree->pieces, Piece, i).text, name) == 0) return true;
    return false;
}
