#include "engine/api/core.h"

#include <cglm/quat.h>
#include <pulka/space.h>
#include <string.h>

// What outlasts a frame. The place is good only in the frame in which it was set.
static struct {
    FrameScene scene;
    vec3 origin;
    versor turn;
    uint64_t placed_in; // one more than that frame
} space = {.scene = {.field = (float)(Pi / 3), .light = {-0.267f, 0.535f, 0.802f}, .shade = 0.55f}};

static void publish(void)
{
    FrameScene *scene = &core_output()->scene;
    space.scene.shown = scene->shown;
    space.scene.after = scene->after;
    *scene = space.scene;
}

static void aim(const char *procedure, Real x, Real y, Real z, Real yaw, Real pitch)
{
    FrameScene *scene = &space.scene;
    scene->eye[0] = core_number(x, procedure, "x");
    scene->eye[1] = core_number(y, procedure, "y");
    scene->eye[2] = core_number(z, procedure, "z");
    core_number(yaw, procedure, "yaw");
    scene->yaw = (float)remainder(yaw, 2 * Pi);
    scene->pitch = (float)Clamp(core_number(pitch, procedure, "pitch"), -Pi / 2, Pi / 2);
    FrameOutput *output = core_output();
    if (!output->scene.shown) output->scene.after = output->draws.count;
    output->scene.shown = true;
    publish();
}

void LookFrom(Real x, Real y, Real z, Real yaw, Real pitch)
{
    aim(__func__, x, y, z, yaw, pitch);
}

void LookAt(Real x, Real y, Real z, Real targetX, Real targetY, Real targetZ)
{
    CORE_NUMBER(x), CORE_NUMBER(y), CORE_NUMBER(z);
    CORE_NUMBER(targetX), CORE_NUMBER(targetY), CORE_NUMBER(targetZ);
    Real away = hypot(targetX - x, targetY - y);
    if (away == 0 && targetZ == z)
        core_fail(
            "LookAt has the camera and its target in the same place, so there is no way to look.");
    // From straight above, the picture is that of the flat game: x to the right and y down.
    aim(__func__, x, y, z, away > 0 ? atan2(targetY - y, targetX - x) : -Pi / 2,
        atan2(targetZ - z, away));
}

void SetFieldOfView(Real angle)
{
    if (!(angle >= 0.001 && angle <= 3))
        core_fail("a field of view is an angle in radians from 0.001 to 3, not %g. For degrees, "
                  "write DegToRad(%g).",
                  angle, angle);
    space.scene.field = (float)angle;
    publish();
}

static void direction_of(float yaw, float pitch, vec3 direction)
{
    glm_vec3_copy((vec3){cosf(yaw) * cosf(pitch), sinf(yaw) * cosf(pitch), sinf(pitch)}, direction);
}

void SetLight(Real yaw, Real pitch, Real shade)
{
    direction_of(CORE_NUMBER(yaw), CORE_NUMBER(pitch), space.scene.light);
    space.scene.shade = (float)Clamp(CORE_NUMBER(shade), 0, 1);
    publish();
}

void SetFog(TColor color, Real start, Real end)
{
    space.scene.fog_color = color & 0xFFFFFF;
    space.scene.fog_start = CORE_SIZE(start);
    space.scene.fog_end = CORE_SIZE(end);
    publish();
}

// ---- Moving and turning ----

void ResetPlace(void)
{
    glm_vec3_zero(space.origin);
    glm_quat_identity(space.turn);
    space.placed_in = core_frames() + 1;
}

static void in_world(const char *procedure, Real x, Real y, Real z, vec3 place)
{
    if (space.placed_in != core_frames() + 1) ResetPlace();
    vec3 own = {core_number(x, procedure, "x"), core_number(y, procedure, "y"),
                core_number(z, procedure, "z")};
    if (!glm_vec3_eq(space.turn, 0)) glm_quat_rotatev(space.turn, own, own);
    glm_vec3_add(space.origin, own, place);
    glm_vec3_clamp(place, -FRAME_FARTHEST, FRAME_FARTHEST);
}

void MoveBy(Real x, Real y, Real z)
{
    in_world(__func__, x, y, z, space.origin);
}

static void turn_by(versor turn, float yaw, float pitch)
{
    versor about_z, about_y, turned;
    glm_quat(about_z, yaw, 0, 0, 1);
    glm_quat(about_y, -pitch, 0, 1, 0);
    glm_quat_mul(turn, about_z, turned);
    glm_quat_mul(turned, about_y, turn);
    glm_quat_normalize(turn);
}

void TurnBy(Real yaw, Real pitch)
{
    MoveBy(0, 0, 0);
    turn_by(space.turn, CORE_NUMBER(yaw), CORE_NUMBER(pitch));
}

// ---- Things ----

static FrameSolid *add_solid(const char *procedure, FrameSolidKind kind, TColor color, Real x,
                             Real y, Real z)
{
    FrameOutput *output = core_output();
    if (!output->scene.shown)
        core_fail("%s needs a camera. In Draw, call LookFrom or LookAt first.", procedure);
    if (output->solids.count >= CORE_MOST_SOLIDS)
        core_fail("this frame has drawn over %d things in space. Does a loop here never end?",
                  CORE_MOST_SOLIDS);
    FrameSolid solid = {(uint16_t)kind, FRAME_NO_FILE, 0, FRAME_NO_FILE, .color = color};
    in_world(procedure, x, y, z, solid.place);
    FrameSolid *added = FRAME_APPEND(output->solids, 1);
    *added = solid;
    return added;
}

// A negative size reaches the other way, as a rectangle's does.
static FrameSolid *add_block(const char *procedure, Real x, Real y, Real z, Real width, Real depth,
                             Real height, const TLook *look)
{
    float size[] = {core_number(width, procedure, "width"), core_number(depth, procedure, "depth"),
                    core_number(height, procedure, "height")};
    FrameSolid *solid = add_solid(procedure, FRAME_BLOCK, look->color, x + Min(width, 0),
                                  y + Min(depth, 0), z + Min(height, 0));
    for (int i = 0; i < 3; i++) solid->block.size[i] = fabsf(size[i]);
    solid->block.tile = core_size(look->tile, procedure, "tile");
    memcpy(solid->block.turn, space.turn, sizeof solid->block.turn);
    if (look->picture) solid->file = core_file_index(core_picture(look->picture, look->frame));
    if (look->picture) solid->frame = (uint16_t)look->frame;
    if (look->top) solid->top = core_file_index(core_picture(look->top, 0));
    return solid;
}

void PulkaDrawBlock(Real x, Real y, Real z, Real width, Real depth, const TLook *look)
{
    add_block("DrawBlock", x, y, z, width, depth, look->lastNumber, look);
}

void PulkaDrawFloor(Real x, Real y, Real z, Real width, const TLook *look)
{
    add_block("DrawFloor", x, y, z, width, look->lastNumber, 0, look);
}

void PulkaDrawWall(Real x1, Real y1, Real x2, Real y2, Real z, const TLook *look)
{
    const char *name = "DrawWall";
    x1 = core_number(x1, name, "x1"), y1 = core_number(y1, name, "y1");
    x2 = core_number(x2, name, "x2"), y2 = core_number(y2, name, "y2");
    FrameSolid *wall =
        add_block(name, x1, y1, z, Distance(x1, y1, x2, y2), 0, look->lastNumber, look);
    versor turn;
    glm_quat_copy(space.turn, turn);
    turn_by(turn, (float)atan2(y2 - y1, x2 - x1), 0);
    memcpy(wall->block.turn, turn, sizeof wall->block.turn);
}

void DrawSphere(Real x, Real y, Real z, Real radius, TColor color)
{
    add_solid(__func__, FRAME_SPHERE, color, x, y, z)->sphere.radius = CORE_SIZE(radius);
}

void DrawBeam(Real x1, Real y1, Real z1, Real x2, Real y2, Real z2, TColor color)
{
    CORE_NUMBER(x1), CORE_NUMBER(y1), CORE_NUMBER(z1);
    CORE_NUMBER(x2), CORE_NUMBER(y2), CORE_NUMBER(z2);
    FrameSolid *beam = add_solid(__func__, FRAME_BEAM, color, x1, y1, z1);
    in_world(__func__, x2, y2, z2, beam->beam.end);
    beam->beam.pen = core_pen();
}

void PulkaDrawBillboard(Real x, Real y, Real z, Real height, const TSpriteOptions *options)
{
    const char *name = "DrawBillboard";
    CoreFile *file = core_picture(options->file, options->frame);
    Real pixel = core_size(height, name, "height") / (Real)file->facts.height * options->scale;
    FrameSolid *solid = add_solid(name, FRAME_BILLBOARD, options->tint, x, y, z);
    solid->file = core_file_index(file);
    solid->frame = (uint16_t)options->frame;
    solid->billboard.scale_x =
        core_number(pixel * (options->flipX ? -options->scaleX : options->scaleX), name, "scale");
    solid->billboard.scale_y =
        core_number(pixel * (options->flipY ? -options->scaleY : options->scaleY), name, "scale");
    solid->billboard.angle = core_number(options->angle, name, "angle");
}

// ---- Mouse and sound ----

void CaptureMouse(Boolean on)
{
    core_want_mouse(on);
}

Boolean MouseIsCaptured(void)
{
    return core_input()->captured;
}

Real MouseMoveX(void)
{
    return core_input()->look_x;
}

Real MouseMoveY(void)
{
    return core_input()->look_y;
}

void PulkaPlayEffectAt(Real x, Real y, Real z, Real reach, const TSoundOptions *options)
{
    const char *name = "PlayEffectAt";
    if (!(reach > 0))
        core_fail("%s needs a reach above 0: the distance within which it is at its loudest.",
                  name);
    const FrameScene *scene = &space.scene;
    vec3 away = {core_number(x, name, "x") - scene->eye[0],
                 core_number(y, name, "y") - scene->eye[1],
                 core_number(z, name, "z") - scene->eye[2]};
    vec3 axes[3];
    direction_of(scene->yaw + GLM_PI_2f, 0, axes[0]);
    direction_of(scene->yaw, scene->pitch + GLM_PI_2f, axes[1]);
    direction_of(scene->yaw, scene->pitch + GLM_PIf, axes[2]);

    PulkaPlayEffect(options);
    FrameOutput *output = core_output();
    FrameSound *sound = &output->sounds.items[output->sounds.count - 1];
    sound->placed = true;
    for (int i = 0; i < 3; i++)
        sound->place[i] =
            (float)Clamp(glm_vec3_dot(away, axes[i]) / reach, -FRAME_FARTHEST, FRAME_FARTHEST);
}
