// Guesses from the tree about time and keys: what happens in every frame, and by how much.

#include "tools/explain/guesses.h"
#include "tools/explain/uses.h"

#include <math.h>
#include <string.h>

#define ONCE "KeyPressed KeyReleased KeyRepeated"
#define TALLY "score|point|live|coin|hit|click|press|count|level|select|choice|page|index|shot"

// Pixels in a frame; no game means it.
enum { TOO_FAST = 60 };

// ---- dt ----

// How often dt is a factor of it, also by way of a variable that has been given such a product.
static int factors_of_dt(const Tree *tree, const Node *value, bool follow)
{
    if (node_is(value, NODE_BINARY, "*"))
        return factors_of_dt(tree, value->a, follow) + factors_of_dt(tree, value->b, follow);
    if (node_is(value, NODE_NAME, "dt")) return 1;
    if (!follow || !*node_word(value)) return 0;
    EACH_NODE (given, tree)
        if (uses_gives(given, value) && factors_of_dt(tree, given, false)) return 1;
    return 0;
}

// Whether it is a speed that only makes sense for a whole second.
static bool is_for_a_second(const Tree *tree, const Node *value)
{
    double number;
    if (node_is(value, NODE_BINARY, "*"))
        return (node_calls(value->a, "sin cos") && is_for_a_second(tree, value->b)) ||
               (node_calls(value->b, "sin cos") && is_for_a_second(tree, value->a));
    if (!*node_word(value) || !node_is_named(value, "speed|veloc|gravity|^v[xy]$")) return false;
    bool is_large = false;
    EACH_NODE (given, tree) {
        if (!uses_gives(given, value)) continue;
        if (node_mentions(given, "dt")) return false;
        const Node *most = node_calls(given, "RandomReal") ? node_argument(given, 1) : given;
        is_large |= node_number(most, &number) && fabs(number) >= TOO_FAST;
    }
    return is_large;
}

bool guess_step_without_dt(Finding *finding)
{
    const Node *change = finding->node, *step = uses_step(finding->tree, change, NULL),
               *procedure = node_around(change, NODE_PROCEDURE), *guard = node_guard(change);
    if (!step || !procedure || !uses_lasts(change->a) || node_mentions(change, "dt")) return false;
    bool has_dt = false, is_held = node_is(guard, NODE_IF, NULL) && node_calls(guard->a, "KeyDown");
    for (const Node *parameter = procedure->a; parameter; parameter = parameter->next)
        has_dt |= node_is(parameter, NODE_VARIABLE, "dt");
    for (; guard; guard = node_guard(guard))
        if (node_mentions(guard->a, ONCE) ||
            (guard->kind != NODE_LOOP && node_mentions(guard->a, "< > <= >=") &&
             !node_mentions(guard->a, "KeyDown")))
            return false; // so it is not in every frame
    double number;
    bool is_place = place_axis(change->a) && !node_is_named(change->a, "speed|vel|^[vd][xy]");
    bool is_far =
        step->kind == NODE_VALUE
            ? is_place && is_held && node_number(step, &number) && number >= 2 * TOO_FAST
            : (is_place || node_is_named(step, "gravity")) && is_for_a_second(finding->tree, step);
    if (!is_far ||
        !(has_dt || (is_place && !uses_has_name(finding->tree, "KeyPressed")) || is_held))
        return false;
    finding_add(finding, step);
    return finding_point(finding, step);
}

bool guess_frames_as_seconds(Finding *finding)
{
    int sign;
    double number = 1;
    const Node *change = finding->node, *step = uses_step(finding->tree, change, &sign),
               *draw = node_around(change, NODE_PROCEDURE);
    if (!step || (step != change && !node_number(step, &number)) || number != 1 ||
        !node_is(draw, NODE_PROCEDURE, "Draw") || !uses_lasts(change->a) ||
        !node_is_named(change->a, "^(?!.*(?:frame|tick|milli|per)).*(?:seconds|^secs)") ||
        node_mentions(draw, "return"))
        return false;
    for (const Node *guard = change; (guard = node_guard(guard));)
        if (guard->kind != NODE_IF || !node_is(guard->a, NODE_BINARY, COMPARISONS) ||
            !uses_same(guard->a->a, change->a) || !node_is_constant(guard->a->b))
            return false;
    finding_add(finding, change->a);
    return finding_say(finding, "%c= dt;%s", sign > 0 ? '+' : '-',
                       node_has_base(change->a, BASE_REAL) ? "" : " and make it a Real.");
}

bool guess_dt_twice(Finding *finding)
{
    const Node *step = uses_step(finding->tree, finding->node, NULL);
    if (!node_mentions(step, "dt") || node_mentions(step, "0.5 .5 0.5f") ||
        factors_of_dt(finding->tree, step, true) < 2)
        return false;
    EACH_PART (factor, step) {
        if (node_is_named(factor, "accel|gravity|force|^[ag][xy]?$")) return false;
        if (!finding->words[1] && *node_word(factor) && !node_is(factor, NODE_NAME, "dt") &&
            factors_of_dt(finding->tree, factor, true))
            finding_add(finding, factor);
    }
    return finding->words[1] ? finding_say(finding, " (%s has it already)", finding->words[1])
                             : finding_say(finding, "%s", "");
}

bool guess_dt_not_a_factor(Finding *finding)
{
    const Node *step = uses_step(finding->tree, finding->node, NULL);
    if (!node_is(step, NODE_BINARY, "+ /") || !node_is(step->b, NODE_NAME, "dt") ||
        !node_is_named(step->a, "speed|veloc|gravity|^v[xy]$"))
        return false;
    finding_add(finding, step->a);
    return finding_point(finding, step);
}

bool guess_step_not_added(Finding *finding)
{
    const Node *change = finding->node, *target = change->a;
    const Tree *tree = finding->tree;
    if (!node_is(change, NODE_CHANGE, "=") || !factors_of_dt(tree, change->b, false) ||
        !uses_lasts(target) || node_mentions(change->b, node_word(target)) ||
        node_is_named(target, "step|move|delta|last|prev|frame|speed|vel|^[vd][xy]") ||
        !(place_axis(target) || node_is_named(target, "time|elapsed|second|clock|angle|^t$")))
        return false;
    finding_add(finding, target);
    finding_add(finding, change->b);
    return true;
}

bool guess_speed_never_set(Finding *finding)
{
    const Node *step = uses_step(finding->tree, finding->node, NULL);
    if (!node_is(step, NODE_BINARY, "*") || !node_mentions(step, "dt")) return false;
    const Node *speed = node_is(step->a, NODE_NAME, "dt") ? step->b : step->a, *made = speed->made;
    if (!node_is(made, NODE_VARIABLE, NULL) || made->a || node_around(made, NODE_PROCEDURE) ||
        !finding_is_whole_game(finding) || uses_changes(finding->tree, NULL, speed))
        return false;
    finding_add(finding, made);
    return finding_point(finding, made);
}

bool guess_moved_in_vain(Finding *finding)
{
    const Node *change = finding->node, *target = change->a;
    if (!uses_step(finding->tree, change, NULL) || target->kind != NODE_NAME ||
        !uses_lasts(target) || !place_axis(target) || !finding_is_whole_game(finding))
        return false;
    const Node *drawing = NULL;
    int fixed = 0;
    EACH_NODE (node, finding->tree)
        if (node_draws(node) && *node->a->at->text == 'D' && node_argument(node, 1) &&
            node_is_constant(node_argument(node, place_axis(target) == AXIS_Y)))
            drawing = node, fixed++;
    finding_add(finding, target);
    return drawing && !uses_reads(finding->tree, NULL, target) &&
           finding_point(finding, fixed == 1 ? drawing : change);
}

// ---- What is meant to happen once ----

static bool is_switch_or_tally(const Tree *tree, const Node *change, bool tally_only)
{
    if (!node_is(change, NODE_CHANGE, NULL) || !uses_lasts(change->a)) return false;
    const Node *value = change->b, *step = uses_step(tree, change, NULL);
    if (step)
        return node_has_base(change->a, BASE_WHOLE) && node_is_named(change->a, TALLY) &&
               !node_is_named(change->a, "frame|held|hold|tick");
    return !tally_only && node_is(change, NODE_CHANGE, "=") &&
           ((node_is(value, NODE_UNARY, "! -") && nodes_are_alike(tree, value->a, change->a)) ||
            (node_is(value, NODE_BINARY, "%") && node_mentions(value, node_word(change->a)) &&
             !node_is_named(change->a, "frame|tick|angle|hue|^[xy]$")));
}

// The switch or tally of an if that stands inside no other test and changes nothing else.
static const Node *only_counts(const Tree *tree, const Node *test, bool tally_only)
{
    const Node *found = NULL;
    for (const Node *guard = test; (guard = node_guard(guard));)
        if (guard->kind != NODE_LOOP) return NULL;
    EACH_PART (node, test->b) {
        if (node->kind == NODE_JUMP || (node->kind == NODE_CALL && node->a->made) ||
            node_calls(node, "Destroy GoToRoom RestartRoom NextRoom"))
            return NULL;
        if (node->kind != NODE_CHANGE) continue;
        if (node_guard(node) != test || !is_switch_or_tally(tree, node, tally_only) ||
            node_mentions(test->a, node_word(node->a)) ||
            (node_is(node_sole_effect(test->c), NODE_CHANGE, "=") &&
             node_mentions(test->c, node_word(node->a))))
            return NULL;
        if (found == NULL) found = node;
    }
    return found;
}

bool guess_counted_while_held(Finding *finding)
{
    const Node *test = finding->node;
    const Node *change = node_calls(test->a, "KeyDown") && test->a->b
                             ? only_counts(finding->tree, test, false)
                             : NULL;
    if (change == NULL) return false;
    for (const Piece *earlier = test->parent->first; earlier < test->first; earlier++)
        if (word_is(earlier->text, "return")) return false; // perhaps until a timer has run out
    finding_add(finding, change->a);
    finding_add(finding, test->a->b);
    return finding_point(finding, test->a);
}

static bool is_positive(const Tree *tree, const Node *value)
{
    double number;
    if (node_is(value, NODE_BINARY, "*"))
        return is_positive(tree, value->a) && is_positive(tree, value->b);
    if (node_is(value, NODE_NAME, "dt") || node_is(value, NODE_CHANGE, "++ --")) return true;
    if (value->made && !uses_changes(tree, NULL, value)) value = value->made->a;
    return node_number(value, &number) && number > 0;
}

// Whether it can only make its variable larger: x += 9 * dt, or x = Min(x + 9 * dt, 700).
static bool only_grows(const Tree *tree, const Node *change)
{
    int sign;
    const Node *step = uses_step(tree, change, &sign);
    if (step) return sign > 0 && node_mentions(step, "dt") && is_positive(tree, step);
    const Node *sum = node_calls(change->b, "Min") ? change->b->b : NULL;
    return node_is(change, NODE_CHANGE, "=") && node_is(sum, NODE_BINARY, "+") &&
           nodes_are_alike(tree, sum->a, change->a) && is_positive(tree, sum->b) &&
           node_is_constant(sum->next);
}

bool guess_counted_while_true(Finding *finding)
{
    const Tree *tree = finding->tree;
    const Node *test = finding->node, *limit = test->a;
    if (!node_is(limit, NODE_BINARY, "< <= > >=") || node_around(test, NODE_LOOP)) return false;
    const Node *change = only_counts(tree, test, node_calls(limit->a, "Distance"));
    if (change == NULL) return false;
    bool is_timer = false, grows = false;
    EACH_NODE (node, tree) {
        if (node != limit && nodes_are_alike(tree, node, limit)) return false;
        if (node->kind != NODE_CHANGE || !uses_same(node->a, limit->a)) continue;
        if (node_is(uses_step(tree, node, NULL), NODE_NAME, "dt"))
            is_timer = true;
        else if (*limit->at->text == '>' && only_grows(tree, node))
            grows = true;
        else
            return false;
    }
    finding_add(finding, change->a);
    double bonus; // a point or two in each frame may be meant
    if (grows)
        return node_number(uses_step(tree, change, NULL), &bonus) && bonus >= 10 &&
               node_is_constant(limit->b) &&
               node_is(node_around(test, NODE_PROCEDURE), NODE_PROCEDURE, "Draw") &&
               finding_say(finding,
                           "To do it once, note in a Boolean that it is done, and test that too.");
    if (!is_timer)
        return node_calls(limit->a, "Distance") &&
               node_is(node_around(test, NODE_PROCEDURE), NODE_PROCEDURE, "Draw") &&
               finding_say(finding, "Move the thing away too, or mark it as taken.");
    finding_add(finding, limit->a);
    return finding_say(finding, "Start %s again inside the if.", finding->words[2]);
}

// ---- Keys ----

bool guess_moved_while_pressed(Finding *finding)
{
    const Node *test = finding->node;
    const Node *step = uses_step(finding->tree, node_sole_effect(test->b), NULL);
    if (!node_calls(test->a, ONCE) || !test->a->b || !node_mentions(step, "dt")) return false;
    finding_add(finding, test->a->a);
    finding_add(finding, test->a->b);
    return finding_point(finding, test->a);
}

bool guess_drawn_while_pressed(Finding *finding)
{
    const Node *test = finding->node, *first = node_first_statement(test->b);
    if (!node_calls(test->a, "KeyPressed KeyReleased") || !test->a->b) return false;
    bool shows = false;
    for (const Node *each = first; each; each = first == test->b ? NULL : each->next) {
        const Node *call = node_sole_effect(each);
        if (!node_draws(call) && !node_calls(call, "ClearScreen SetTextSize SetPenWidth"))
            return false;
        shows |= node_draws(call); // a flash of the whole screen may be meant
    }
    finding_add(finding, test->a->a);
    finding_add(finding, test->a->b);
    return shows && !finding_may_paint(finding) && finding_point(finding, test->a);
}

bool guess_key_in_setup(Finding *finding)
{
    return node_calls(finding->node, "KeyDown " ONCE) &&
           node_is(node_around(finding->node, NODE_PROCEDURE), NODE_PROCEDURE, "Setup");
}

// As which of its two coordinates a shape is given just that variable.
static Axis drawn_axis(const Tree *tree, const Node *variable)
{
    unsigned axes = 0;
    EACH_NODE (call, tree) {
        if (node_calls(call, "SetCamera")) return AXIS_NONE;
        if (!node_calls(call, FLAT_DRAWS)) continue;
        if (uses_same(node_argument(call, 0), variable)) axes |= AXIS_X;
        if (uses_same(node_argument(call, 1), variable)) axes |= AXIS_Y;
    }
    return axes == (AXIS_X | AXIS_Y) ? AXIS_NONE : (Axis)axes;
}

bool guess_key_goes_wrong_way(Finding *finding)
{
    static const struct {
        const char *keys, *way;
        Axis axis;
        int sign;
    } ways[] = {
        {"KeyLeft KeyA", "left", AXIS_X, -1},
        {"KeyRight KeyD", "right", AXIS_X, 1},
        {"KeyUp KeyW", "up", AXIS_Y, -1},
        {"KeyDown KeyS", "down", AXIS_Y, 1},
    };
    const Node *test = finding->node, *change = node_sole_effect(test->b);
    int sign;
    const Node *step = uses_step(finding->tree, change, &sign);
    if (!step || !node_calls(test->a, "KeyDown " ONCE) || !is_positive(finding->tree, step) ||
        node_is_named(change->a, "offset|scroll|cam|back|world|ground|map"))
        return false;
    const Node *key = test->a->b;
    Axis axis = drawn_axis(finding->tree, change->a);
    for (size_t i = 0; axis && i < G_N_ELEMENTS(ways); i++) {
        if (!node_is(key, NODE_NAME, ways[i].keys)) continue;
        bool is_arrow = strlen(key->at->text) > strlen("KeyA");
        // A letter is a direction only beside its opposite.
        if (!is_arrow && !uses_has_name(finding->tree, strchr(ways[i ^ 1].keys, ' ') + 1))
            return false;
        if (axis == ways[i].axis ? sign == ways[i].sign : !is_arrow) return false;
        finding_add(finding, key);
        finding_point(finding, change);
        return finding_say(finding, "%s. To go %s, make %s %s",
                           ways[2 * (axis == AXIS_Y) + (sign > 0)].way, ways[i].way,
                           ways[i].axis == AXIS_X ? "x" : "y",
                           ways[i].sign > 0 ? "larger, with +=" : "smaller, with -=");
    }
    return false;
}
