// Says which two kinds of value do not go together, where the compiler has refused them.

#include "tools/explain/guesses.h"

#include <string.h>

typedef enum { UNSURE, NUMBER, TEXT, RECORD, ARRAY, POINTER } Kind;

static const char *const kind_names[] = {
    NULL, "a number", "a text", "a whole record", "a whole array", "a pointer"};

static const struct {
    Kind wanted, given;
    const char *advice;
} mends[] = {
    {NUMBER, TEXT,
     "A number or an enum's name has no quotes. To read one from a text, use atoi or atof from "
     "<stdlib.h>."},
    {NUMBER, RECORD, "Say which field you mean, after a dot."},
    {NUMBER, ARRAY, "Say which item you mean, in [ and ]."},
    {TEXT, NUMBER, "A text goes in double quotes, and a number in an Integer or a Real."},
    {RECORD, NUMBER, "Name one field, after a dot, or put the values of all between { and }."},
    {RECORD, TEXT, "Name one field, after a dot."},
    {ARRAY, NUMBER, "Its first values go between { and }."},
};

static Kind kind_of(const Node *node)
{
    Type type = node->type;
    if (node_is(node, NODE_UNARY, "&")) return POINTER;
    if (type.base == BASE_UNKNOWN || type.base == BASE_VOID) return UNSURE;
    if (type.base == BASE_LETTER && type.stars + type.indexes == 1) return TEXT;
    if (type.indexes + type.stars > 0) return type.indexes > 0 ? ARRAY : POINTER;
    return type.base == BASE_RECORD ? RECORD : NUMBER;
}

static bool say_difference(Finding *finding, const Node *taker, const Node *value)
{
    if (!taker || !value || (taker->kind == NODE_VARIABLE && taker->at->kind != PIECE_NAME) ||
        !finding_is_on_line(finding, value))
        return false;
    Kind wanted = kind_of(taker), given = kind_of(value);
    bool are_many = (wanted == ARRAY || wanted == POINTER) && (given == ARRAY || given == POINTER);
    bool items_differ = are_many && value->type.base && taker->type.base != value->type.base;
    bool rows_differ = are_many && value->type.indexes > 1 && taker->type.indexes < 2;
    if (!wanted || !given || ((wanted == given || are_many) && !items_differ && !rows_differ))
        return false;
    finding_add(finding, taker);
    finding_add(finding, value);
    finding_point(finding, value);
    if (rows_differ)
        return finding_say(
            finding, "%s has rows, so the parameter is written with their length, as in: %s[][10]",
            finding->words[2], finding->words[1]);
    if (items_differ)
        return finding_say(
            finding, "the items of %s are of another type than those of %s. Make them the same.",
            finding->words[2], finding->words[1]);
    const char *advice = "";
    for (size_t i = 0; i < G_N_ELEMENTS(mends); i++)
        if (mends[i].wanted == wanted && mends[i].given == given) advice = mends[i].advice;
    if (wanted == ARRAY && node_is(taker->parent, NODE_PROCEDURE, NULL))
        advice = "An array is handed on by its name alone, with no [ and ].";
    if (given == ARRAY && taker->kind == NODE_PROCEDURE)
        advice = "A function cannot give an array. Let it fill one that is its parameter.";
    return finding_say(finding, "%s %s %s, and %s is %s.%s%s", finding->words[1],
                       taker->kind == NODE_PROCEDURE ? "gives" : "is for", kind_names[wanted],
                       finding->words[2], kind_names[given], *advice ? " " : "", advice);
}

static bool say_for_arguments(Finding *finding, const Node *call)
{
    // With two amiss, they are likelier in the wrong order.
    int amiss = 0;
    for (const Node *value = call->b; value && node_parameter(value); value = value->next)
        amiss += kind_of(node_parameter(value)) != kind_of(value) && kind_of(value) != UNSURE;
    for (const Node *value = call->b; amiss < 2 && value; value = value->next)
        if (say_difference(finding, node_parameter(value), value)) return true;
    return false;
}

static bool say_for_sum(Finding *finding, const Node *sum)
{
    const Node *other = kind_of(sum->a) == NUMBER ? sum->b : sum->a;
    Kind kind = kind_of(other);
    if (!node_is(sum, NODE_BINARY, "+ - * / < <= > >=") || !finding_is_on_line(finding, sum) ||
        (kind != TEXT && kind != RECORD) || finding->diagnostic->kind != DIAG_BAD_OPERANDS)
        return false;
    finding_add(finding, other);
    return finding_say(finding, "%s works on numbers, and %s is %s. %s", sum->at->text,
                       finding->words[1], kind_names[kind], mends[kind == RECORD].advice);
}

bool guess_kinds_differ(Finding *finding)
{
    const Tree *tree = finding->tree;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        bool said = false;
        if (node->kind == NODE_VARIABLE) said = say_difference(finding, node, node->a);
        if (node->kind == NODE_CHANGE) said = say_difference(finding, node->a, node->b);
        if (node->kind == NODE_JUMP)
            said = say_difference(finding, node_around(node, NODE_PROCEDURE), node->a);
        if (node->kind == NODE_CALL) said = say_for_arguments(finding, node);
        if (node->kind == NODE_BINARY) said = say_for_sum(finding, node);
        if (said) return true;
    }
    return false;
}
