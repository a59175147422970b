// Guesses from the tree about conditions and branches that are not what they look like.

#include "tools/explain/guesses.h"
#include "tools/explain/uses.h"

#include <string.h>

bool numbers_compare(double a, const char *sign, double b)
{
    if (*sign == '!') return a != b;
    return (a < b && *sign == '<') || (a > b && *sign == '>') || (a == b && sign[1] == '=');
}

// Which of the four pairs of answers two tests of one value can give, as bits: 1 for neither, 2 for
// only the first, 4 for only the second, 8 for both. All four if that cannot be told.
static int outcomes(const Finding *finding, const Node *one, const Node *other)
{
    if (!node_is(one, NODE_BINARY, COMPARISONS) || !node_is(other, NODE_BINARY, COMPARISONS) ||
        !nodes_are_alike(finding->tree, one->a, other->a) || node_mentions(one->a, "( ++ --"))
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
        found |= 1 << (numbers_compare(samples[i], one->at->text, a) +
                       2 * numbers_compare(samples[i], other->at->text, b));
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
                    !node_mentions(node->a, "Random RandomReal rand ++ --");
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

// ---- Tests whose answer is known, or is not what it looks like ----

// Whether the value is always from `low` to `high`.
static bool range_of(const Tree *tree, const Node *value, double *low, double *high)
{
    double number;
    if (value == NULL) return false;
    if (node_calls(value, "Random") || node_is(value, NODE_BINARY, "%")) {
        if (!node_number(value->b, &number)) return false;
        *low = value->kind == NODE_CALL ? 0 : 1 - number, *high = number - 1;
        return true;
    }
    const Node *made = value->made;
    if (node_is(made, NODE_VARIABLE, "dt") && node_is(made->parent, NODE_PROCEDURE, "Draw")) {
        *low = 0, *high = 0.1;
        return !uses_changes(tree, made->parent, made);
    }
    if (!node_is(made, NODE_VARIABLE, NULL) || !node_is(made->parent, NODE_DECLARATION, NULL))
        return false;
    if (node_mentions(made->parent, "unsigned size_t") && made->type.stars == 0 &&
        word_is(made->parent->first->text, "unsigned size_t")) {
        *low = 0, *high = G_MAXDOUBLE;
        return true;
    }
    const Node *given = node_calls(made->a, "Random") ? made->a : NULL;
    if (made->a && !given && !node_mentions(made->a, "0")) return false;
    EACH_NODE (use, tree) {
        const Node *change = use->made == made ? uses_change(use) : NULL;
        if (use->made == made && node_is(use->parent, NODE_UNARY, "&")) return false;
        if (change == NULL) continue;
        if (*change->at->text != '=' || (given && !nodes_are_alike(tree, given, change->b)))
            return false;
        given = change->b;
    }
    return given && node_calls(given, "Random") && range_of(tree, given, low, high);
}

bool guess_outside_its_range(Finding *finding)
{
    const Node *test = finding->node;
    const char *sign = test->at->text;
    double low, high, limit;
    if (!node_is(test, NODE_BINARY, COMPARISONS) || test->b->kind != NODE_VALUE ||
        !node_number(test->b, &limit) || !range_of(finding->tree, test->a, &low, &high))
        return false;
    bool answer = numbers_compare(low, sign, limit);
    if (numbers_compare(high, sign, limit) != answer ||
        numbers_compare(CLAMP(limit, low, high), sign, limit) != answer ||
        node_is(test->parent, NODE_BINARY, "&& ||")) // where a needless test does no harm
        return false;
    finding_add(finding, test->a);
    finding->words[2] = g_strdup(answer ? "always" : "never");
    if (node_is(test->a, NODE_NAME, "dt"))
        return limit >= 0.5 && finding_say(finding, "is the time of one frame, 0.1 at most. Add it "
                                                    "to a timer in every frame, and test that");
    if (high == G_MAXDOUBLE)
        return finding_say(finding, "is unsigned, so it is never below 0. Make it an Integer");
    return finding_say(finding, "goes from %g to %g", MAX(low, 0), high);
}

bool guess_strcmp_as_truth(Finding *finding)
{
    const Node *call = finding->node, *user = call->parent;
    return node_calls(call, "strcmp") &&
           ((node_is(user, NODE_IF, NULL) &&
             !(node_is(node_first_statement(user->b), NODE_JUMP, NULL) &&
               node_mentions(user->b, "continue false 0"))) ||
            (node_is(user, NODE_BINARY, "==") && node_mentions(user->b, "true 1") &&
             user->a == call));
}

bool guess_places_compared(Finding *finding)
{
    const Node *test = finding->node;
    if (!node_is(test, NODE_BINARY, "== !=") || !test->a->type.indexes || !test->b->type.indexes)
        return false;
    finding_add(finding, test->a);
    finding_add(finding, test->b);
    return true;
}

bool guess_assignment_tested(Finding *finding)
{
    const Node *change = finding->node, *test = change, *value = change->b;
    while (node_is(test->parent, NODE_BINARY, "&& ||")) test = test->parent;
    if (!node_is(change, NODE_CHANGE, "=") || !test->parent || test->parent->a != test ||
        !(test->parent->kind == NODE_IF || test->parent->kind == NODE_LOOP ||
          test->parent->kind == NODE_CHOICE))
        return false;
    if (node_is(value, NODE_UNARY, "!") && value->at->start == change->at->end)
        return finding_say(finding,
                           "=! stores the opposite of a value. \"Not equal\" is written !=.");
    if (node_is(value, NODE_BINARY, COMPARISONS) && value->a->kind == NODE_CALL &&
        !node_is_bracketed(change)) {
        g_autofree char *stored =
            source_between(finding->source, change->first->start, value->a->last->end);
        return finding_say(finding,
                           "this stores the answer of the comparison, which is worked out first. "
                           "Write (%s) in brackets.",
                           stored);
    }
    // C's own way to copy a text, or to take what a call gives and test it.
    bool is_idiom =
        !node_is_constant(value) &&
        (node_is_bracketed(change) || node_mentions(change, "++") || change->a->type.stars > 0);
    return !is_idiom &&
           finding_say(finding,
                       "one = stores a value, so this changes the variable. To compare, write ==.");
}

// The value that a part of the condition asks the variable to have; "" for none.
static const char *value_wanted(const Node *test, const Node *variable)
{
    if (node_is(test, NODE_BINARY, "&&"))
        return *value_wanted(test->a, variable) ? value_wanted(test->a, variable)
                                                : value_wanted(test->b, variable);
    if (node_is(test, NODE_BINARY, "==") && uses_same(test->a, variable) &&
        test->b->first == test->b->last)
        return test->b->at->text;
    if (node_is(test, NODE_UNARY, "!") && uses_same(test->a, variable)) return "false";
    return uses_same(test, variable) ? "true" : "";
}

// Whether whatever else the second condition asks, the first asks too.
static bool asks_no_more(const Tree *tree, const Node *first, const Node *second,
                         const Node *variable)
{
    if (node_is(second, NODE_BINARY, "&&"))
        return asks_no_more(tree, first, second->a, variable) &&
               asks_no_more(tree, first, second->b, variable);
    EACH_PART (part, first)
        if (nodes_are_alike(tree, part, second)) return true;
    return *value_wanted(second, variable);
}

bool guess_next_if_undoes(Finding *finding)
{
    const Node *first = finding->node, *second = first->next;
    if (first->c || !node_is(second, NODE_IF, NULL)) return false;
    EACH_PART (change, first->b) {
        if (!node_is(change, NODE_CHANGE, "=") || node_guard(change) != first ||
            change->b->first != change->b->last || !*value_wanted(first->a, change->a) ||
            node_mentions(first->b, "return break continue") ||
            strcmp(value_wanted(second->a, change->a), change->b->at->text) != 0 ||
            !asks_no_more(finding->tree, first->a, second->a, change->a))
            continue;
        EACH_PART (again, second->b) {
            if (again->kind != NODE_CHANGE || node_guard(again) != second ||
                !nodes_are_alike(finding->tree, again->a, change->a))
                continue;
            finding_add(finding, change->a);
            return finding_say_line(finding, first) && finding_point(finding, second);
        }
    }
    return false;
}

bool guess_case_of_two(Finding *finding)
{
    return node_is(finding->node->a, NODE_BINARY, "|| &&");
}

bool guess_name_as_test(Finding *finding)
{
    const Node *test = finding->node->a, *made = test->made;
    if (!node_is(made, NODE_VARIABLE, NULL) || made->parent || made->a || !made->type.constant)
        return false;
    finding_add(finding, test);
    return finding_point(finding, test);
}

bool guess_digit_as_number(Finding *finding)
{
    const Node *test = finding->node, *made = node_root(test->a)->made;
    if (!node_is(test, NODE_BINARY, "== !=") || !node_has_base(test->a, BASE_LETTER) ||
        !node_is(test->b, NODE_VALUE, "1 2 3 4 5 6 7 8 9") || !made || !made->a)
        return false;
    finding_add(finding, test->a);
    finding_add(finding, test->b);
    EACH_PART (value, made->a)
        if (value->kind == NODE_VALUE) return value->type.base == BASE_LETTER;
    return false;
}
