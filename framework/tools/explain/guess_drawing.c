// Guesses from the tree about one thing in a picture that can never be seen.

#include "tools/explain/guesses.h"
#include "tools/explain/uses.h"

#include <math.h>

#define WRITES "WriteAt WriteCentered WriteRight"
#define CIRCLES "DrawCircle DrawCircleOutline"
#define RECTANGLES "DrawRectangle DrawRectangleOutline"

enum { MANY_SPECKS = 200 };

typedef struct {
    double left, top, right, bottom;
} Box;

// Also of a variable that nothing changes.
static bool fixed_number(const Tree *tree, const Node *value, double *number)
{
    if (value && value->made && !uses_changes(tree, NULL, value)) value = value->made->a;
    return node_number(value, number);
}

// False unless the call draws in the same place in every frame. A text counts as its first letter.
static bool box_of(const Tree *tree, const Node *call, Box *box)
{
    double n[4] = {0, 0, 1, 1};
    int count = node_calls(call, WRITES)       ? 2
                : node_calls(call, CIRCLES)    ? 3
                : node_calls(call, RECTANGLES) ? 4
                                               : 0;
    for (int i = 0; i < count; i++)
        if (!fixed_number(tree, node_argument(call, i), &n[i])) return false;
    *box = count == 3 ? (Box){n[0] - n[2], n[1] - n[2], n[0] + n[2], n[1] + n[2]}
                      : (Box){n[0], n[1], n[0] + n[2], n[1] + n[3]};
    return count > 0 && n[2] > 0 && n[3] > 0;
}

static const Node *colour_of(const Node *call)
{
    const Node *colour = node_calls(call, WRITES) ? node_argument(call, 2) : call->b;
    while (colour && colour->next && !node_calls(call, WRITES)) colour = colour->next;
    return colour;
}

static bool is_solid(const Node *colour)
{
    return node_calls(colour, "MakeColor") ||
           (node_is(colour, NODE_NAME, NULL) && !colour->made && node_is_constant(colour));
}

static bool covers(const Tree *tree, const Node *later, const Node *earlier)
{
    Box over, under;
    double big, small;
    if (!node_calls(later, "DrawCircle DrawRectangle") || !is_solid(colour_of(later))) return false;
    bool is_disc = node_calls(later, "DrawCircle");
    if (is_disc && node_calls(earlier, "DrawCircle") &&
        nodes_are_alike(tree, later->b, earlier->b) &&
        nodes_are_alike(tree, node_argument(later, 1), node_argument(earlier, 1)))
        return node_number(node_argument(later, 2), &big) &&
               node_number(node_argument(earlier, 2), &small) && big >= small;
    // A bar that is full for now may be meant to shrink.
    if (!node_is_constant(node_argument(later, 2)) || !box_of(tree, later, &over)) return false;
    if (!is_disc && over.left <= 0 && over.top <= 0 && over.right >= 800 && over.bottom >= 600)
        return true;
    if (!box_of(tree, earlier, &under) ||
        node_calls(earlier, "DrawCircleOutline DrawRectangleOutline"))
        return false;
    if (!is_disc)
        return over.left <= under.left && over.top <= under.top && over.right >= under.right &&
               over.bottom >= under.bottom;
    double radius = (over.right - over.left) / 2, x = over.left + radius, y = over.top + radius;
    return hypot(MAX(x - under.left, under.right - x), MAX(y - under.top, under.bottom - y)) <=
           radius;
}

bool guess_painted_over(Finding *finding)
{
    const Node *statement = finding->node, *later = statement->a, *covered = NULL;
    if (!node_calls(later, "DrawCircle DrawRectangle") ||
        !node_is(statement->parent, NODE_BLOCK, NULL) ||
        node_mentions(later, "++ -- Random RandomReal"))
        return false;
    for (const Node *each = statement->parent->a; each != statement; each = each->next) {
        EACH_PART (node, each) {
            if (node_draws(node) && covers(finding->tree, later, node)) covered = node;
            // What was drawn may be elsewhere by now, or be all that this frame shows.
            bool moves = node->kind == NODE_CHANGE || (node->kind == NODE_CALL && node->a->made);
            if (node->kind == NODE_JUMP || node->kind == NODE_LABEL ||
                (moves && !node_is_constant(later->b)))
                covered = NULL;
        }
    }
    return covered && !uses_has_name(finding->tree, "SetCamera") && !finding_may_paint(finding) &&
           finding_say_line(finding, covered) && finding_point(finding, later);
}

bool guess_texts_on_one_another(Finding *finding)
{
    const Tree *tree = finding->tree;
    const Node *statement = finding->node, *call = statement->a, *loop = node_guard(statement);
    if (!node_calls(call, WRITES) || !node_is_constant(call->b) || !node_is_constant(call->b->next))
        return false;
    if (node_is(loop, NODE_LOOP, "for") &&
        !node_mentions(loop, "return break continue ClearScreen"))
        return finding_say(finding, "every round of the loop writes in this one place");
    const Node *next = node_is(statement->next, NODE_STATEMENT, NULL) ? statement->next->a : NULL;
    return node_calls(next, call->a->at->text) && !node_calls(call, "WriteRight") &&
           nodes_are_alike(tree, call->b, next->b) &&
           nodes_are_alike(tree, call->b->next, next->b->next) &&
           !memchr(finding->source->text + next->first->start, '\\',
                   (size_t)(next->last->end - next->first->start)) &&
           finding_point(finding, next) &&
           finding_say(finding, "this is written in the same place as the text before it");
}

bool guess_random_place(Finding *finding)
{
    const Node *call = finding->node, *guard = node_guard(call), *x = call->b;
    if (!node_calls(call, FLAT_DRAWS) || !x ||
        (guard && (guard->kind != NODE_LOOP || node_guard(guard))))
        return false;
    if (x->made && !uses_lasts(x) && x->made->a && !uses_changes(finding->tree, NULL, x))
        x = x->made->a;
    // Noise and sparks are meant to flicker: they are many, or of many colours, or near something.
    double count = 0;
    if (guard && guard->a) node_number(guard->a->b, &count);
    return node_calls(x, "Random RandomReal") && node_is_constant(x->b) && count < MANY_SPECKS &&
           node_is_constant(colour_of(call)) &&
           node_is_named(node_around(call, NODE_PROCEDURE), "^draw$|star|tree|cloud") &&
           finding_point(finding, x);
}

bool guess_score_under_camera(Finding *finding)
{
    const Node *call = finding->node, *camera = NULL;
    Box box;
    if (!node_calls(call, WRITES) || !box_of(finding->tree, call, &box) || box.top > 50 ||
        box.top < 0 || uses_has_name(finding->tree, "ResetCamera"))
        return false;
    EACH_PART (other, node_around(call, NODE_PROCEDURE))
        if (node_calls(other, "SetCamera") && other->first < call->first) camera = other;
    return camera && !node_is_constant(camera->b);
}

bool guess_off_the_screen(Finding *finding)
{
    const Node *call = finding->node;
    Box box;
    if (!box_of(finding->tree, call, &box) || !finding_is_whole_game(finding) ||
        uses_has_name(finding->tree, "SetCamera") || uses_has_name(finding->tree, "TInstance") ||
        uses_has_name(finding->tree, "SetScreenSize"))
        return false;
    bool is_text = node_calls(call, WRITES);
    return (box.left >= 800 && (!is_text || node_calls(call, "WriteAt"))) || box.top >= 600 ||
           (!is_text && (box.right <= 0 || box.bottom <= 0)) || box.bottom < -100;
}

bool guess_colour_of_background(Finding *finding)
{
    const Tree *tree = finding->tree;
    const Node *call = finding->node, *colour = node_draws(call) ? colour_of(call) : NULL,
               *background = NULL;
    if (!node_draws(call) || node_calls(call, "DrawSprite") || !node_is(colour, NODE_NAME, NULL) ||
        !is_solid(colour) || !node_is(node_around(call, NODE_PROCEDURE), NODE_PROCEDURE, "Draw") ||
        node_around(call, NODE_LOOP))
        return false;
    Box box, under;
    EACH_NODE (other, tree) {
        if (node_calls(other, "ClearScreen") && background) return false;
        if (node_calls(other, "ClearScreen")) background = other->b;
        bool may_be_under = node_draws(other) && other != call && !node_calls(other, WRITES) &&
                            (other->first < call->first ||
                             !node_is_inside(other, node_around(call, NODE_PROCEDURE)));
        // A text in a corner is not meant for the middle of a ball that goes by.
        bool is_apart =
            may_be_under && node_calls(call, WRITES) && box_of(tree, call, &box) &&
            (box_of(tree, other, &under)
                 ? under.right < box.left || under.bottom < box.top || under.top > box.top + 24
                 : node_calls(other, CIRCLES) && !node_is_constant(other->b));
        if (may_be_under && !is_apart) return false;
    }
    finding_add(finding, colour);
    return (background ? nodes_are_alike(tree, background, colour)
                       : node_is(colour, NODE_NAME, "Black")) &&
           !finding_may_paint(finding) && finding_is_whole_game(finding);
}

bool guess_setting_too_late(Finding *finding)
{
    const Node *call = finding->node, *draw = node_around(call, NODE_PROCEDURE);
    if (!node_calls(call, "SetTextSize SetPenWidth SetCamera") ||
        !node_is(draw, NODE_PROCEDURE, "Draw") || node_around(call, NODE_LOOP))
        return false;
    const char *users = node_calls(call, "SetTextSize") ? WRITES
                        : node_calls(call, "SetPenWidth")
                            ? "DrawPoint DrawLine DrawCircleOutline DrawRectangleOutline "
                              "DrawArc DrawEllipseOutline DrawPolygonOutline"
                            : NULL;
    bool is_late = false;
    EACH_NODE (other, finding->tree) {
        // One that puts the usual size back is only needless.
        if (other != call && node_calls(other, call->a->at->text)) return false;
        if (other->kind != NODE_CALL || !node_is_inside(other, draw)) continue;
        bool uses_it = users ? node_calls(other, users) : node_draws(other);
        if (other->first > call->last &&
            (uses_it || other->a->made || node_calls(other, "DrawRoom")))
            return false;
        is_late |= uses_it;
    }
    finding_add(finding, call->a);
    return is_late;
}

bool guess_room_left_alone(Finding *finding)
{
    const Tree *tree = finding->tree;
    if (!node_is(finding->node, NODE_PROCEDURE, "Draw") || !uses_has_name(tree, "GoToRoom") ||
        !finding_is_whole_game(finding))
        return false;
    bool draws = uses_has_name(tree, "DrawRoom");
    EACH_NODE (call, tree) draws |= node_draws(call) && !node_calls(call, WRITES " DrawSelf");
    if (!draws) return finding_say(finding, "drawn. Call DrawRoom();");
    return !uses_has_name(tree, "StepRoom") && uses_has_name(tree, "step") &&
           finding_say(finding, "moved on, so no event happens. Call StepRoom(dt);");
}
