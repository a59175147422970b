#include "engine/player/rules.h"

enum { LOOK_BACK = 3 }; // enough for the sides of a box in any order

void rules_placeholder(const FrameOutput *frame, const FrameDraw *sprite, FrameDraw parts[2])
{
    const FrameFile *file = &frame->files.items[sprite->sprite.file];
    const float smallest = 8, across = sprite->sprite.scale_x, down = sprite->sprite.scale_y;
    float width = file->width * across, height = file->height * down;
    float x = sprite->x - file->origin_x * across + fminf(width, 0);
    float y = sprite->y - file->origin_y * down + fminf(height, 0);
    width = fmaxf(fabsf(width), smallest);
    height = fmaxf(fabsf(height), smallest);
    parts[0] = (FrameDraw){FRAME_RECTANGLE, 0xFF00FF, x, y, .rectangle = {width, height, 0}};
    parts[1] = (FrameDraw){FRAME_RECTANGLE, 0x000000, x, y, .rectangle = {width, height, 1}};
}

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

// As when a stroke follows the mouse, and that rests.
static bool is_idle(const FrameDraw *first, const FrameDraw *line)
{
    return line->x == line->line.x2 && line->y == line->line.y2 && line > first &&
           is_alike(line, line - 1) && ends_at(line - 1, line->x, line->y);
}

RulesJoints rules_joints(const FrameDraw *first, const FrameDraw *line, const FrameDraw **stroke)
{
    if (is_idle(first, line)) return (RulesJoints){.idle = true};
    RulesJoints joints = {0};
    const FrameDraw *earlier = line;
    for (int seen = 0; seen < LOOK_BACK && earlier > first && is_alike(line, earlier - 1);) {
        if (is_idle(first, --earlier)) continue;
        meet(&joints, line, earlier);
        seen++;
    }
    if (!joints.at_start && !joints.at_end)
        *stroke = line;
    else if (*stroke && *stroke < earlier && is_alike(line, *stroke))
        meet(&joints, line, *stroke);
    return joints;
}
