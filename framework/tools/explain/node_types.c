// The types of values, as far as they can be told without the headers.

#include "tools/explain/tree.h"

#include <string.h>

static const struct {
    Base base;
    const char *types, *library; // and the library's values and functions that give one
} bases[] = {
    {BASE_WHOLE, "Integer int long short unsigned signed size_t TColor TKey TDirection",
     "Round Trunc Floor Sign Random High CountOf SpriteWidth SpriteHeight strlen rand abs "
     "ScreenWidth ScreenHeight RAND_MAX Length Find"},
    {BASE_REAL, "Real double float", "Pi RandomReal Distance MouseX MouseY sin cos sqrt pow fabs"},
    {BASE_TRUTH, "Boolean bool _Bool", "true false"},
    {BASE_LETTER, "char String", ""},
    {BASE_RECORD, "TInstance TMapSize FILE", ""},
    {BASE_VOID, "void", ""},
};

Base base_of_word(const char *word)
{
    for (size_t i = 0; i < G_N_ELEMENTS(bases); i++)
        if (word_is(word, bases[i].types)) return bases[i].base;
    return BASE_UNKNOWN;
}

static Type type_of_name(const Node *node)
{
    if (node->made) return node->made->type;
    for (size_t i = 0; i < G_N_ELEMENTS(bases); i++)
        if (word_is(node->at->text, bases[i].library))
            return (Type){bases[i].base, .constant = true};
    return (Type){0};
}

static Type type_of_value(const char *text)
{
    if (*text == '"' || *text == '\'') return (Type){BASE_LETTER, *text == '"', .constant = true};
    bool real = !strpbrk(text, "xX") && strpbrk(text, ".eE");
    return (Type){real ? BASE_REAL : BASE_WHOLE, .constant = true};
}

// Fields are known by their names alone, so all of that name must agree.
static Type type_of_field(const Node *node, const GPtrArray *fields)
{
    const Type *found = NULL;
    for (guint i = 0; i < fields->len; i++) {
        const Node *field = fields->pdata[i];
        if (strcmp(field->at->text, node->last->text) != 0) continue;
        if (found && (found->base != field->type.base || found->stars != field->type.stars ||
                      found->indexes != field->type.indexes))
            return (Type){0};
        found = &field->type;
    }
    return found && node->a && node->a->type.base == BASE_RECORD ? *found : (Type){0};
}

static Type type_of_item(Type type)
{
    if (type.indexes + type.stars == 0) return (Type){0};
    return (Type){type.base, type.stars - !type.indexes, MAX(type.indexes - 1, 0), false};
}

static bool is_whole(const Node *node)
{
    return node_has_base(node, BASE_WHOLE) || node_has_base(node, BASE_LETTER);
}

static Type type_of_sum(const Node *node)
{
    const Node *a = node->a, *b = node->b;
    Type type = {.constant = a && b && a->type.constant && b->type.constant};
    if (word_is(node->at->text, "< > <= >= == != && ||"))
        type.base = BASE_TRUTH;
    else if (node_has_base(a, BASE_REAL) || node_has_base(b, BASE_REAL))
        type.base = BASE_REAL;
    else if (is_whole(a) && is_whole(b))
        type.base = BASE_WHOLE;
    return type;
}

void node_find_type(Node *node, const GPtrArray *fields)
{
    Type of_a = node->a ? node->a->type : (Type){0};
    switch (node->kind) {
    case NODE_NAME: node->type = type_of_name(node); break;
    case NODE_VALUE: node->type = type_of_value(node->at->text); break;
    case NODE_CALL: node->type = (Type){of_a.base, of_a.stars, 0, false}; break;
    case NODE_INDEX: node->type = type_of_item(of_a); break;
    case NODE_FIELD: node->type = type_of_field(node, fields); break;
    case NODE_BINARY: node->type = type_of_sum(node); break;
    case NODE_UNARY:
        if (*node->at->text == '*') node->type = type_of_item(of_a);
        if (*node->at->text == '-') node->type = of_a;
        if (*node->at->text == '!') node->type.base = BASE_TRUTH;
        break;
    default: break;
    }
}
