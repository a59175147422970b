// Slips with texts: C's signs take a String for an address, where Pascal's take its letters.

#include "tools/explain/guesses.h"

#include <string.h>

static const char text_makers[] =
    "Join UpperCase LowerCase Trim Letter Part TypedText Wrap Replace LoadText";

static bool source_has(const Finding *finding, const char *pattern)
{
    g_autoptr(GMatchInfo) match = source_find(finding->source, pattern, 0, finding->source->size);
    return match;
}

static bool uses_the_unit(const Finding *finding)
{
    return source_has(finding, "pulka/text\\.h");
}

static bool is_quoted(const Node *node, char quote)
{
    return node_is(node, NODE_VALUE, NULL) && *node->at->text == quote;
}

// The tree does not tell a String from a char *, which may well be meant as an address.
static bool is_string(const Finding *finding, const Node *node)
{
    if (node == NULL) return false;
    if (node_calls(node, text_makers) || is_quoted(node, '"')) return true;
    if (node->type.base != BASE_LETTER || node->type.stars != 1 || node->type.indexes) return false;
    const Node *made = node->kind == NODE_NAME ? node->made : NULL;
    if (made &&
        (word_is(made->at[-1].text, "String") || (node_is(made->parent, NODE_DECLARATION, NULL) &&
                                                  word_is(made->parent->first->text, "String"))))
        return true;
    return !source_has(finding, "\\bchar\\s*(?:const\\s*)?\\*");
}

static bool is_letter(const Node *node)
{
    return node_has_base(node, BASE_LETTER);
}

static bool name_operands(Finding *finding)
{
    finding_add(finding, finding->node->a);
    finding_add(finding, finding->node->b);
    return true;
}

bool guess_texts_compared(Finding *finding)
{
    const Node *node = finding->node;
    if (!word_is(node->at->text, "== != < > <= >=") || !is_string(finding, node->a) ||
        !is_string(finding, node->b))
        return false;
    name_operands(finding);
    const char *a = finding->words[1], *b = finding->words[2], *sign = node->at->text;
    finding->guess = word_is(sign, "== !=")
                         ? g_strdup_printf("%sEqual(%s, %s)", *sign == '!' ? "!" : "", a, b)
                         : g_strdup_printf("Compare(%s, %s) %s 0", a, b, sign);
    return true;
}

bool guess_text_against_letter(Finding *finding)
{
    const Node *node = finding->node;
    return word_is(node->at->text, "== != < > <= >=") && is_string(finding, node->a) &&
           is_quoted(node->b, '\'') && name_operands(finding);
}

// Adding a number to a String skips its first bytes, which a program in plain C may mean.
bool guess_text_added(Finding *finding)
{
    const Node *node = finding->node, *more = node->b;
    if (!word_is(node->at->text, "+ +=") || !is_string(finding, node->a) || !more) return false;
    bool is_number =
        node_has_base(more, BASE_WHOLE) && (is_quoted(node->a, '"') || uses_the_unit(finding));
    if (!is_number && !is_letter(more)) return false;
    name_operands(finding);
    const char *a = finding->words[1];
    g_autofree char *b = g_strdup(finding->words[2]);
    if (is_quoted(more, '\'')) *b = b[strlen(b) - 1] = '"';
    finding->guess = node->kind == NODE_CHANGE ? g_strdup_printf("%s = Join(%s, %s)", a, a, b)
                                               : g_strdup_printf("Join(%s, %s)", a, b);
    return true;
}

bool guess_text_call_tested(Finding *finding)
{
    const Node *call = finding->node, *outer = call->parent;
    bool is_tested =
        node_is(outer, NODE_UNARY, "!") || node_is(outer, NODE_BINARY, "&& ||") ||
        ((node_is(outer, NODE_IF, NULL) || node_is(outer, NODE_LOOP, NULL)) && outer->a == call);
    if (!is_tested || !(node_calls(call, "Find") || node_calls(call, text_makers)) ||
        !uses_the_unit(finding))
        return false;
    finding_add(finding, call->a);
    finding->guess = g_strdup(
        node_calls(call, "Find") ? "a place, which is 0 at the start and -1 for none. Ask Contains"
                                 : "a text, and even an empty one counts as true. Test its Length");
    return true;
}
