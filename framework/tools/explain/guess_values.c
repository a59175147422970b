// Guesses from the tree about values and branches that are not what they look like.

#include "tools/explain/guesses.h"

#include <string.h>

#define COMPARISONS "< <= > >= == !="

static bool is_named_like(const Finding *finding, const Node *node, const char *pattern)
{
    g_autofree char *text = finding_text(finding, node);
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

// ---- Fractions ----

// A row beside a column, or minutes beside seconds, are whole on purpose.
static bool has_remainder_too(const Tree *tree, const Node *division)
{
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++)
        if (node_is(node, NODE_BINARY, "%") && nodes_are_alike(tree, node->b, division->b))
            return true;
    return false;
}

static bool goes_into_real(const Node *value)
{
    const Node *user = value->parent;
    if (node_is(user, NODE_JUMP, "return")) user = node_around(user, NODE_PROCEDURE);
    if (node_is(user, NODE_CHANGE, "=")) return node_has_base(user->a, BASE_REAL);
    if (node_calls(user, "Decimals Fade MixColors Round round ceil")) return true;
    return node_has_base(user, BASE_REAL) &&
           (user->kind == NODE_VARIABLE || user->kind == NODE_CAST || user->kind == NODE_PROCEDURE);
}

bool guess_whole_division(Finding *finding)
{
    const Node *node = finding->node, *product = node->parent;
    double number = 0;
    if (!node_is(node, NODE_BINARY, "/") || !node_has_base(node, BASE_WHOLE)) return false;
    bool scaled =
        node_is(product, NODE_BINARY, "*") &&
        !nodes_are_alike(finding->tree, node->b, product->a == node ? product->b : product->a);
    bool is_share = !node_is(node->a, NODE_BINARY, "*") && scaled &&
                    (is_named_like(finding, node->b, "^\\S*(max|total|full)") ||
                     (node_number(product->b, &number) && number == 100));
    // Places on the screen are whole pixels, and lose nothing that shows.
    bool is_place =
        is_named_like(finding, node, "width|height|size|cell|tile|column|\\brows?\\b|\\b[wh]\\b");
    if (!(is_share || (goes_into_real(node) && !node->type.constant && !is_place)) ||
        has_remainder_too(finding->tree, node))
        return false;
    finding_add(finding, node->a);
    finding_add(finding, node->b);
    return true;
}

bool guess_exact_real(Finding *finding)
{
    const Node *node = finding->node;
    const Tree *tree = finding->tree;
    if (!node_is(node, NODE_BINARY, "==") || !node->b->type.constant ||
        node_has_base(node->a, BASE_WHOLE))
        return false;
    bool stepped = false;
    for (const Node *change = tree->nodes; change < tree->nodes + tree->count; change++) {
        if (change->kind != NODE_CHANGE || !change->b || !nodes_are_alike(tree, change->a, node->a))
            continue;
        stepped |= *change->at->text != '=' && is_named_like(finding, change->b, "\\bdt\\b");
        // It may be set to just that value, but for starting again once it has been found there.
        if (*change->at->text == '=' && !node_is_inside(change, node_around(node, NODE_IF)) &&
            (!change->b->type.constant || nodes_are_alike(tree, change->b, node->b)))
            return false;
    }
    double number, first = 0;
    bool as_at_first = node->a->made && node_number(node->b, &number) &&
                       (!node->a->made->a || node_number(node->a->made->a, &first)) &&
                       first == number;
    finding_add(finding, node->a);
    return stepped && !as_at_first;
}

bool guess_real_in_abs(Finding *finding)
{
    const Tree *tree = finding->tree;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->whole; node++)
        if (node->kind == NODE_CALL && node->first->start == finding->offset)
            return !node_has_base(node->b, BASE_WHOLE);
    return false;
}

bool guess_degrees(Finding *finding)
{
    const Node *call = finding->node;
    double angle;
    if (!node_calls(call, "sin cos tan") || !node_number(call->b, &angle) || angle < 30 ||
        angle > 360 || angle != 15 * (int)(angle / 15))
        return false;
    finding_add(finding, call->a);
    finding_add(finding, call->b);
    return true;
}

bool guess_no_first_value(Finding *finding)
{
    const Node *made = finding->node, *use = made,
               *end = finding->tree->nodes + finding->tree->whole;
    if (made->a || !node_is(made->parent, NODE_DECLARATION, NULL) ||
        !node_around(made, NODE_BLOCK) || word_is(made->parent->first->text, "static extern") ||
        made->type.indexes > 0 ||
        (made->type.stars == 0 && (made->type.base == BASE_RECORD || !made->type.base)))
        return false;
    while (use < end && use->made != made) use++;
    if (use == end || use->parent == NULL) return false;
    const Node *user = use->parent;
    bool changed = node_is(user, NODE_CHANGE, "+= -= *= /= ++ --") && user->a == use;
    bool tested = user->kind == NODE_BINARY && node_is(user->parent, NODE_IF, NULL);
    if (!changed && !tested) return false;
    finding_add(finding, made);
    finding->offset = use->first->start;
    return true;
}

// ---- Conditions ----

static bool compares(double a, const char *sign, double b)
{
    if (*sign == '!') return a != b;
    return (a < b && *sign == '<') || (a > b && *sign == '>') || (a == b && sign[1] == '=');
}

// Which of the four pairs of answers two tests of one value can give, as bits: 1 for neither, 2 for
// only the first, 4 for only the second, 8 for both. All four if that cannot be told.
static int outcomes(const Finding *finding, const Node *one, const Node *other)
{
    if (!node_is(one, NODE_BINARY, COMPARISONS) || !node_is(other, NODE_BINARY, COMPARISONS) ||
        !nodes_are_alike(finding->tree, one->a, other->a) ||
        is_named_like(finding, one->a, "\\(|\\+\\+|--"))
        return 15;
    double a, b;
    if (!node_number(one->b, &a) || !node_number(other->b, &b)) {
        if (!one->b->type.constant || !other->b->type.constant ||
            !word_is(one->at->text, "== !=") || !word_is(other->at->text, "== !="))
            return 15;
        g_autofree char *first = finding_text(finding, one->b),
                        *second = finding_text(finding, other->b);
        a = 0, b = strcmp(first, second) != 0;
    }
    double samples[] = {a, b, (a + b) / 2, MIN(a, b) - 1, MAX(a, b) + 1};
    int found = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
        found |= 1 << (compares(samples[i], one->at->text, a) +
                       2 * compares(samples[i], other->at->text, b));
    return found;
}

// The last of the tests before the sign, which in a || b || c is b.
static const Node *test_before(const Node *node)
{
    return node_is(node->a, NODE_BINARY, node->at->text) ? node->a->b : node->a;
}

bool guess_always_true(Finding *finding)
{
    const Node *node = finding->node;
    if (!node_is(node, NODE_BINARY, "||") || outcomes(finding, test_before(node), node->b) & 1)
        return false;
    finding_add(finding, node->b->a);
    return true;
}

bool guess_never_true(Finding *finding)
{
    const Node *node = finding->node;
    if (!node_is(node, NODE_BINARY, "&&") || outcomes(finding, test_before(node), node->b) & 8)
        return false;
    finding_add(finding, node->b->a);
    return true;
}

bool guess_bare_constant(Finding *finding)
{
    const Node *node = finding->node;
    if (!node_is(node, NODE_BINARY, "|| &&")) return false;
    const Node *test = test_before(node), *bare = node->b;
    bool is_named_constant = bare->kind == NODE_NAME && bare->type.constant && bare->made &&
                             !node_is(bare->made->parent, NODE_DECLARATION, NULL) &&
                             !node_is(bare->made->parent, NODE_PROCEDURE, NULL);
    bool is_key = bare->kind == NODE_NAME && !bare->made && g_str_has_prefix(bare->at->text, "Key");
    if (!node_is(test, NODE_BINARY, "== !=") ||
        !(is_named_constant || is_key || bare->kind == NODE_VALUE))
        return false;
    finding_add(finding, test);
    finding_add(finding, test->a);
    finding_add(finding, bare);
    finding->words[4] = g_strdup(node->at->text);
    finding->words[5] = g_strdup(test->at->text);
    return true;
}

bool guess_covered_branch(Finding *finding)
{
    const Node *node = finding->node;
    for (const Node *branch = node;
         node_is(branch->parent, NODE_IF, NULL) && branch->parent->c == branch;) {
        branch = branch->parent;
        bool same = nodes_are_alike(finding->tree, branch->a, node->a) &&
                    !is_named_like(finding, node->a, "rand|\\+\\+|--");
        if (!same && outcomes(finding, branch->a, node->a) & 4) continue;
        finding->guess = g_strdup_printf("%d", source_line_of(finding->source, branch->at->start));
        return true;
    }
    return false;
}

bool guess_dangling_else(Finding *finding)
{
    const Node *outer = finding->node, *inner = outer->b;
    while (node_is(inner, NODE_LOOP, "for while")) inner = inner->b;
    if (!node_is(inner, NODE_IF, NULL) || !inner->c) return false;
    const Piece *word = inner->c->first - 1;
    finding->offset = word->start;
    finding->guess = g_strdup_printf("%d", source_line_of(finding->source, inner->at->start));
    return word->starts_line && word->indent == outer->at->indent &&
           inner->at->indent > word->indent;
}

bool guess_not_before_comparison(Finding *finding)
{
    const Node *node = finding->node;
    if (!node_is(node, NODE_BINARY, COMPARISONS) || !node_is(node->a, NODE_UNARY, "!") ||
        node->a->first != node->a->at || node_has_base(node->b, BASE_TRUTH) ||
        node_has_base(node->a->a, BASE_TRUTH))
        return false;
    finding_add(finding, node->a->a);
    finding->words[2] = g_strdup(node->at->text);
    finding_add(finding, node->b);
    return true;
}

bool guess_chained_comparison(Finding *finding)
{
    const Node *node = finding->node, *inner = node->a;
    const char *signs = node_is(node, NODE_BINARY, "==") ? "==" : "< <= > >=";
    return node_is(node, NODE_BINARY, signs) && node_is(inner, NODE_BINARY, signs) &&
           inner->first == inner->a->first && !node_has_base(node->b, BASE_TRUTH);
}

// ---- Loops ----

// The counter that a for makes or sets, and in `from` its first value.
static const Node *counter_of(const Node *loop, const Node **from)
{
    const Node *start = loop->start;
    if (!start || start->next || !start->a || start->a->next) return NULL;
    *from = start->kind == NODE_DECLARATION ? start->a->a : start->b;
    return start->kind == NODE_DECLARATION ? start->a : start->a->made;
}

static bool tests_counter(const Node *loop, const Node *counter)
{
    return counter && node_is(loop->a, NODE_BINARY, COMPARISONS) && loop->a->a->made == counter;
}

bool guess_loop_never_runs(Finding *finding)
{
    const Node *loop = finding->node, *from = NULL, *counter = counter_of(loop, &from);
    double first, limit;
    if (!tests_counter(loop, counter) || !node_number(from, &first)) return false;
    const Node *end = loop->a->b;
    bool known = end->kind == NODE_VALUE || (first == 0 && *loop->a->at->text != '<');
    if (node_calls(end, "High") && first == 0 && word_is(loop->a->at->text, "> >= =="))
        limit = 1;
    else if (!known || !node_number(end, &limit))
        return false;
    finding_add(finding, loop->a);
    finding->offset = loop->a->at->start;
    return !compares(first, loop->a->at->text, limit);
}

bool guess_wrong_step(Finding *finding)
{
    const Node *loop = finding->node, *from = NULL, *counter = counter_of(loop, &from),
               *step = loop->c;
    if (!tests_counter(loop, counter) || !node_is(step, NODE_CHANGE, "++ --") || step->next ||
        step->a->kind != NODE_NAME)
        return false;
    const Tree *tree = finding->tree;
    for (const Node *node = step; node < tree->nodes + tree->count && node->first <= loop->last;
         node++)
        if (node != step && node->kind == NODE_CHANGE && node->a->made == counter) return false;
    finding_add(finding, loop->a);
    finding_add(finding, step);
    finding->offset = step->first->start;
    return step->a->made != counter || *loop->a->at->text == (*step->at->text == '+' ? '>' : '<');
}

// ---- Arguments ----

bool guess_colour_as_number(Finding *finding)
{
    const Node *call = finding->node;
    bool writes = node_calls(call, "WriteAt WriteCentered WriteRight");
    if (!writes && !node_calls(call, "DrawPoint DrawLine DrawTriangle DrawCircle DrawCircleOutline "
                                     "DrawRectangle DrawRectangleOutline DrawSphere DrawBeam"))
        return false;
    int left = writes ? 2 : G_MAXINT;
    for (const Node *number = call->b; number && number->next && left-- > 0;
         number = number->next) {
        if (!node_calls(number, "MakeColor Fade MixColors") &&
            (number->made ||
             !node_is(number, NODE_NAME,
                      "Black DarkGray Gray LightGray White DarkRed Red Orange Yellow DarkGreen "
                      "Green Cyan Blue DarkBlue Navy Purple Pink Brown Beige")))
            continue;
        finding_add(finding, call->a);
        finding->guess = g_strdup(writes ? "after x and y" : "last");
        finding->offset = number->first->start;
        return true;
    }
    return false;
}

bool guess_letter_as_number(Finding *finding)
{
    if (!node_calls(finding->node, "WriteAt WriteCentered WriteRight WriteLn SetTitle Join"))
        return false;
    for (const Node *item = finding->node->b; item; item = item->next) {
        const Node *letter = node_is(item, NODE_BINARY, "+") ? item->a : item;
        if (node_is(item, NODE_CHOICE, NULL)) letter = item->b;
        bool shifted = letter != item && node_has_base(letter, BASE_LETTER);
        bool quoted = letter->kind == NODE_VALUE && *letter->at->text == '\'';
        if (!shifted && !quoted && !node_calls(item, "toupper tolower")) continue;
        g_autofree char *text = finding_text(finding, item);
        finding->offset = item->first->start;
        finding_add(finding, item);
        finding->guess = g_strdup_printf(letter == item ? "(char)%s" : "(char)(%s)", text);
        return true;
    }
    return false;
}

bool guess_letter_as_key(Finding *finding)
{
    const Node *call = finding->node;
    if (!node_calls(call, "KeyDown KeyPressed KeyReleased KeyRepeated") ||
        !node_is(call->b, NODE_VALUE, NULL) || *call->b->at->text != '\'')
        return false;
    char letter = finding->source->text[call->b->at->start + 1];
    finding_add(finding, call->a);
    finding->guess = g_ascii_isalnum(letter) ? g_strdup_printf("Key%c", g_ascii_toupper(letter))
                                             : g_strdup("KeySpace");
    return true;
}

bool guess_joined_texts(Finding *finding)
{
    const Node *text = finding->node, *list = text->parent;
    if (*text->at->text != '"' || text->last != text->first + 1 || text->last->starts_line ||
        !node_is(list, NODE_LIST, NULL) || !list->a->next ||
        !node_is(list->parent, NODE_VARIABLE, NULL) || list->parent->type.base != BASE_LETTER)
        return false;
    finding->offset = text->first->end;
    return true;
}

bool guess_text_as_truth(Finding *finding)
{
    const Node *user = finding->node->parent;
    return *finding->node->at->text == '"' &&
           (node_is(user, NODE_CHANGE, "=")
                ? node_has_base(user->a, BASE_TRUTH)
                : node_is(user, NODE_VARIABLE, NULL) && node_has_base(user, BASE_TRUTH));
}
