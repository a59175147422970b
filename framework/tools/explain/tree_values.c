// Reads expressions.

#include "tools/explain/tree_reader.h"

#include <string.h>

// Up to the closer. Options and fields may be named, as in .frame = 2.
Node *read_values(Reader *r, const char *closer)
{
    Node *list = NULL, **tail = &list;
    while (goes_on(r, closer)) {
        const Piece *start = r->next;
        while (sees(r, *closer == '}' ? ". [" : ".")) {
            if (take(r, "["))
                read_value(r), expect(r, "]");
            else
                expect(r, "."), expect_name(r);
        }
        if (r->next != start) expect(r, "=");
        *tail = sees(r, "{") && (*closer == '}' || r->next != start) ? read_list(r) : read_value(r);
        tail = &(*tail)->next;
        if (!take(r, ",")) break;
        if (sees(r, ")")) give_up(r);
    }
    expect(r, closer);
    return list;
}

Node *read_list(Reader *r)
{
    Node *node = begin(r, NODE_LIST, NULL);
    expect(r, "{");
    node->a = read_values(r, "}");
    return finish(r, node);
}

static Node *primary(Reader *r)
{
    const Piece *first = r->next;
    if (take(r, "(")) {
        if (++r->depth > MOST_DEPTH) give_up(r);
        Node *inner = read_value(r);
        expect(r, ")");
        r->depth--;
        inner->first = first, inner->last = r->next - 1;
        return inner;
    }
    Node *node = begin(r, first->kind == PIECE_NAME ? NODE_NAME : NODE_VALUE, NULL);
    if (first->kind == PIECE_NAME) node->made = reader_look_up(r, first);
    if ((first->kind == PIECE_NAME && !reader_is_type(r, first)) || first->kind == PIECE_VALUE)
        r->next++;
    else
        give_up(r);
    while (*first->text == '"' && *r->next->text == '"') r->next++;
    return finish(r, node);
}

static Node *postfix(Reader *r, Node *node)
{
    while (node->kind != NODE_VALUE && sees(r, "( [ . -> ++ --")) {
        node = begin(r, NODE_CHANGE, node);
        if (take(r, "(")) {
            node->kind = NODE_CALL;
            node->b = read_values(r, ")");
        } else if (take(r, "[")) {
            node->kind = NODE_INDEX;
            node->b = read_value(r);
            expect(r, "]");
        } else if (take(r, ". ->")) {
            node->kind = NODE_FIELD;
            expect_name(r);
        } else {
            take(r, "++ --");
        }
        finish(r, node);
    }
    return node;
}

static Node *unary(Reader *r)
{
    if (sees(r, "(") && reader_is_type(r, r->next + 1)) {
        bool measured = strcmp(r->next[-1].text, "sizeof") == 0;
        Node *node = begin(r, NODE_CAST, NULL);
        take(r, "(");
        node->type = read_type_name(r);
        expect(r, ")");
        if (!measured) node->a = sees(r, "{") ? read_list(r) : unary(r);
        return postfix(r, finish(r, node));
    }
    if (!sees(r, "- + ! ~ * & ++ -- sizeof")) return postfix(r, primary(r));
    Node *node = begin(r, sees(r, "++ --") ? NODE_CHANGE : NODE_UNARY, NULL);
    r->next += r->next != r->end;
    node->a = unary(r);
    return finish(r, node);
}

static int strength(const Reader *r)
{
    static const char *const signs[] = {"||",    "&&",        "|",     "^",   "&",
                                        "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};
    if (r->next->kind != PIECE_SIGN || strchr(",;)]}", *r->next->text)) return 0;
    for (int i = 0; i < (int)G_N_ELEMENTS(signs); i++)
        if (sees(r, signs[i])) return i + 1;
    return 0;
}

static Node *binary(Reader *r, int weakest)
{
    Node *node = unary(r);
    for (int own; (own = strength(r)) >= weakest; finish(r, node)) {
        node = begin(r, NODE_BINARY, node);
        r->next += r->next != r->end;
        node->b = binary(r, own + 1);
    }
    return node;
}

Node *read_value(Reader *r)
{
    Node *node = binary(r, 1);
    if (!sees(r, "? = += -= *= /= %= &= |= ^= <<= >>=")) return node;
    node = begin(r, sees(r, "?") ? NODE_CHOICE : NODE_CHANGE, node);
    r->next += r->next != r->end;
    node->b = read_value(r);
    if (node->kind == NODE_CHOICE) expect(r, ":"), node->c = read_value(r);
    return finish(r, node);
}

// With the comma as a sign, which is taken only after something that has an effect.
Node *read_effects(Reader *r)
{
    Node *list = read_value(r);
    for (Node *last = list; last->kind == NODE_CHANGE && take(r, ","); last = last->next)
        last->next = read_value(r);
    return list;
}
