// Guesses from the tree about what is made or stored, and then never used.

#include "tools/explain/guesses.h"
#include "tools/explain/uses.h"

#include <string.h>

static bool is_named_anywhere(const Tree *tree, const Node *made)
{
    EACH_NODE (node, tree)
        if (made->kind == NODE_PROCEDURE
                ? node_is(node, NODE_NAME, made->at->text) && !node_is_inside(node, made)
                : node->made == made)
            return true;
    return false;
}

// The variable of the same name that is in reach where this one is made, or NULL.
static const Node *hidden_by(const Tree *tree, const Node *variable)
{
    const Node *hidden = NULL;
    for (const Node *made = tree->nodes; made < variable; made++) {
        if (!node_is(made, NODE_VARIABLE, variable->at->text) || !made->parent) continue;
        const Node *reach =
            made->parent->kind == NODE_DECLARATION ? made->parent->parent : made->parent;
        // A field's declaration is part of nothing too, but is not in the scope.
        if (reach ? node_is_inside(variable, reach) : g_ptr_array_find(tree->scope, made, NULL))
            hidden = made;
    }
    return hidden;
}

bool guess_hidden_variable(Finding *finding)
{
    const Tree *tree = finding->tree;
    const Node *variable = finding->node, *procedure = node_around(variable, NODE_PROCEDURE);
    if (!procedure || !node_is(variable->parent, NODE_DECLARATION, NULL) ||
        variable->parent->parent->kind == NODE_LOOP)
        return false;
    const Node *hidden = hidden_by(tree, variable);
    if (hidden == NULL) return false;
    bool is_global = !node_around(hidden, NODE_PROCEDURE);
    bool is_beside_it = is_global && !hidden->type.constant &&
                        hidden->type.base == variable->type.base &&
                        !node_around(variable, NODE_LOOP) &&
                        (node_is(procedure, NODE_PROCEDURE, "Setup") ||
                         (node_is(procedure, NODE_PROCEDURE, "Draw") && !node_guard(variable)) ||
                         (!hidden->a && !uses_changes(tree, NULL, hidden)));
    bool is_changed_in_its_place = !hidden->type.constant && node_has_base(procedure, BASE_VOID) &&
                                   !uses_changes(tree, NULL, hidden) &&
                                   uses_changes(tree, procedure, variable);
    if (!is_beside_it && uses_reads(tree, procedure, variable) &&
        !(variable->a && uses_reads(tree, variable->a, variable)) && !is_changed_in_its_place)
        return false;
    finding_add(finding, variable);
    return finding_say_line(finding, hidden);
}

bool guess_parameter_hides(Finding *finding)
{
    const Node *change = finding->node, *made = change->a->made;
    if (!node_is(change, NODE_CHANGE, "=") || !made || made != change->b->made ||
        !node_is(made->parent, NODE_PROCEDURE, NULL))
        return false;
    const Node *hidden = hidden_by(finding->tree, made);
    finding_add(finding, made);
    return hidden && finding_say_line(finding, hidden);
}

bool guess_never_called(Finding *finding)
{
    const Node *procedure = finding->node;
    if (!procedure->b || !procedure->b->a || !node_has_base(procedure, BASE_VOID) ||
        node_is(procedure, NODE_PROCEDURE, "Setup Draw") ||
        is_named_anywhere(finding->tree, procedure) || !finding_is_whole_game(finding))
        return false;
    finding_add(finding, procedure);
    if (node_is(procedure->a, NODE_VARIABLE, "self"))
        return finding_say(finding, "An event is named in NewObject or OnCollision.");
    return finding_say(finding, "Pulka calls only Setup and Draw, so call it from one of those.");
}

bool guess_parameter_unused(Finding *finding)
{
    const Node *procedure = finding->node;
    if (!procedure->b || !procedure->b->a) return false;
    for (const Node *parameter = procedure->a; parameter; parameter = parameter->next) {
        if (parameter->at->kind != PIECE_NAME ||
            node_is_named(parameter, "^(dt|self|other|arg.|_.*|unused.*)$") ||
            node_mentions(procedure->b, parameter->at->text))
            continue;
        bool is_called = false;
        EACH_NODE (use,
                   finding->tree) { // one that is handed on must have the parameters that it has
            if (!node_is(use, NODE_NAME, procedure->at->text)) continue;
            if (use->parent->kind != NODE_CALL || use->parent->a != use) return false;
            is_called = true;
        }
        finding_add(finding, procedure);
        finding_add(finding, parameter);
        return is_called && finding_is_whole_game(finding) && finding_point(finding, parameter);
    }
    return false;
}

bool guess_label_for_case(Finding *finding)
{
    const Node *label = finding->node;
    if (label->at->kind != PIECE_NAME || !node_around(label, NODE_SWITCH) ||
        uses_has_name(finding->tree, "goto"))
        return false;
    finding->words[1] = g_strdup(label->at->text);
    return true;
}

// The changes with = in that statement and the next.
static bool stores_in_a_row(const Node *statement, const Node **first, const Node **second)
{
    *first = statement->a, *second = statement->next ? statement->next->a : NULL;
    return node_is(*first, NODE_CHANGE, "=") && node_is(statement->next, NODE_STATEMENT, NULL) &&
           node_is(*second, NODE_CHANGE, "=") && !node_mentions(statement, "++ --");
}

bool guess_swap_without_spare(Finding *finding)
{
    const Node *first, *second;
    if (!stores_in_a_row(finding->node, &first, &second) ||
        !nodes_are_alike(finding->tree, first->a, second->b) ||
        !nodes_are_alike(finding->tree, first->b, second->a))
        return false;
    finding_add(finding, first->a);
    finding_add(finding, first->b);
    return true;
}

bool guess_stored_twice(Finding *finding)
{
    const Node *first, *second;
    if (!stores_in_a_row(finding->node, &first, &second) ||
        !nodes_are_alike(finding->tree, first->a, second->a) ||
        node_mentions(second->b, node_word(node_root(first->a))) ||
        node_mentions(second->b, "* ->"))
        return false;
    EACH_PART (call, second->b)
        if (call->kind == NODE_CALL && call->a->made) return false;
    finding_add(finding, first->a);
    return finding_say_line(finding, first) && finding_point(finding, second);
}
