#include "engine/player/rules.h"

enum { LOOK_BACK = 3 }; // enough for the sides of a box in any order

static bool is_alike(const FrameDraw *a, const FrameDraw *b)
{
    return a->color == b->color && a->kind == b->kind && a->line.pen == b->line.pen;
}

// A corner that is worked out twice, as at 0 and at 2 pi, may differ in its last digits.
static bool ends_at(const FrameDraw *line, float x, float y)
{
    float slack = line->line.pen / 64;
    return fabsf(line->x - x) + fabsf(line->y - y) <= slack ||
           fabsf(line->line.x2 - x) + fabsf(line->line.y2 - y) <= slack;
}

static void meet(RulesJoints *joints, const FrameDraw *line, const FrameDraw *earlier)
{
    if (!joints->at_start && ends_at(earlier, line->x, line->y))
        joints->at_start = earlier;
    else if (!joints->at_end && ends_at(earlier, line->line.x2, line->line.y2))
        joints->at_end = earlier;
}

RulesJoints rules_joints(const FrameDraw *first, const FrameDraw *line, const FrameDraw **stroke)
{
    RulesJoints joints = {0};
    int back = 1;
    for (; back <= LOOK_BACK && back <= line - first && is_alike(line, line - back); back++)
        meet(&joints, line, line - back);
    if (!joints.at_start && !joints.at_end)
        *stroke = line;
    else if (*stroke && *stroke <= line - back && is_alike(line, *stroke))
        meet(&joints, line, *stroke);
    return joints;
}
