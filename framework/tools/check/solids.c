// The things in space of check.h.

#include "tools/check/shapes.h"
#include "tools/check/trial.h"

#include <cglm/quat.h>
#include <string.h>

static void measure_block(TShape *shape, FrameSolid solid)
{
    versor turn;
    vec3 middle, ahead;
    memcpy(turn, solid.block.turn, sizeof turn);
    glm_vec3_scale(solid.block.size, 0.5f, middle);
    glm_quat_rotatev(turn, middle, middle);
    glm_quat_rotatev(turn, (vec3){1, 0, 0}, ahead);
    shape->x += middle[0], shape->y += middle[1], shape->z += middle[2];
    shape->width = solid.block.size[0], shape->depth = solid.block.size[1],
    shape->height = solid.block.size[2];
    shape->angle = atan2f(ahead[1], ahead[0]);
}

static void measure_beam(TShape *shape, const FrameSolid *solid)
{
    shape->x1 = shape->x, shape->y1 = shape->y, shape->z1 = shape->z;
    shape->x2 = solid->beam.end[0], shape->y2 = solid->beam.end[1], shape->z2 = solid->beam.end[2];
    shape->x = (shape->x1 + shape->x2) / 2, shape->y = (shape->y1 + shape->y2) / 2,
    shape->z = (shape->z1 + shape->z2) / 2;
    shape->width = fabs(shape->x2 - shape->x1), shape->depth = fabs(shape->y2 - shape->y1),
    shape->height = fabs(shape->z2 - shape->z1);
}

static void measure_billboard(TShape *shape, const FrameSolid *solid, const FrameFile *file)
{
    shape->width = shape->depth = file->width * Abs(solid->billboard.scale_x);
    shape->height = file->height * Abs(solid->billboard.scale_y);
    shape->flipX = solid->billboard.scale_x < 0, shape->flipY = solid->billboard.scale_y < 0;
    shape->angle = solid->billboard.angle;
}

TShape solid_if(const FrameOutput *output, Integer index, ShapeFilter filter)
{
    static const TKind kinds[FRAME_SOLID_KINDS] = {Blocks, Spheres, Beams, Billboards};
    const FrameSolid *solid = &output->solids.items[(uint32_t)index - output->draws.count];
    const FrameFile *file = solid->file == FRAME_NO_FILE ? NULL : &output->files.items[solid->file];
    String name = file ? frame_string(output, file->name) : "";
    if (!(filter.kinds & (Integer)kinds[solid->kind]) ||
        (filter.file && strcmp(filter.file, name) != 0))
        return NO_SHAPE;

    TShape shape = {kinds[solid->kind],
                    index,
                    solid->place[0],
                    solid->place[1],
                    .z = solid->place[2],
                    .color = solid->color & 0xFFFFFF,
                    .opacity = 1 - (solid->color >> 24) / 255.0,
                    .text = "",
                    .file = name,
                    .frame = solid->frame};
    if (shape.kind == Blocks) measure_block(&shape, *solid);
    if (shape.kind == Spheres)
        shape.width = shape.depth = shape.height = 2.0 * solid->sphere.radius;
    if (shape.kind == Beams) measure_beam(&shape, solid);
    if (shape.kind == Billboards && file) measure_billboard(&shape, solid, file);
    shape.radius = Max(Max(shape.width, shape.depth), shape.height) / 2;
    shape.visible = shape.radius > 0 && shape.opacity > 0;
    return shape;
}

TEye EyeOf(Integer frame)
{
    const FrameScene *scene = &trial_frame(frame)->scene;
    return (TEye){scene->shown, scene->eye[0], scene->eye[1], scene->eye[2],
                  scene->yaw,   scene->pitch,  scene->field};
}
