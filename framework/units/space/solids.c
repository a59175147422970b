#include "units/space/solids.h"

#include <cglm/affine.h>
#include <cglm/quat.h>
#include <stdlib.h>

// Of two floors or walls in one plane the smaller shows, as a rug or a poster should.
#define LIFT_STEP 1.5e-4f // for each halving of the area
#define MOST_LIFT_STEPS 16

typedef struct {
    Solids *solids;
    Pictures *pictures;
    const FrameOutput *frame;
    double pixel;
    vec3 right, down, ahead;
    double zoom_x, zoom_y;   // from the tangent of an angle to the screen's -1..1
    double slant_x, slant_y; // how much seen_inside changes in a unit of length, at most
    vec3 upright;            // a billboard's way up
    float largest_sheet;     // the area of the largest floor or wall
} Camera;

// How far `to` is from `from` in a direction. Places are floats, but the way between two of them
// needs doubles: see Seen.
static inline double along(const vec3 way, const vec3 from, const vec3 to)
{
    return ((double)to[0] - from[0]) * way[0] + ((double)to[1] - from[1]) * way[1] +
           ((double)to[2] - from[2]) * way[2];
}

static inline Seen see_from(const Camera *camera, const vec3 from, const vec3 to)
{
    return (Seen){along(camera->right, from, to) * camera->zoom_x,
                  along(camera->down, from, to) * camera->zoom_y, along(camera->ahead, from, to)};
}

static inline Seen see(const Camera *camera, const vec3 place)
{
    return see_from(camera, camera->frame->scene.eye, place);
}

static inline Seen see_step(const Camera *camera, const vec3 way, double length)
{
    return seen_step((Seen){0}, see_from(camera, GLM_VEC3_ZERO, way), length);
}

static bool is_in_view(const Camera *camera, Seen middle, double radius)
{
    return fabs(middle.x) - middle.w <= radius * camera->slant_x &&
           fabs(middle.y) - middle.w <= radius * camera->slant_y;
}

// From -1 to 1: how squarely a surface with that normal is turned to the light.
static double facing(const Camera *camera, const vec3 normal)
{
    return along(camera->frame->scene.light, GLM_VEC3_ZERO, normal);
}

static double light_on(const Camera *camera, double turned)
{
    double shade = camera->frame->scene.shade;
    return shade + (1 - shade) * lesser(greater(turned, 0), 1);
}

static MeshLook look_of(const Camera *camera, FrameColor color, uint16_t file, int frame,
                        bool repeats)
{
    MeshLook look = {.ink = ink_of(color)};
    if (file != FRAME_NO_FILE)
        look.skin = skins_get(&camera->solids->skins,
                              pictures_get(camera->pictures, camera->frame, file), frame, repeats);
    look.see_through =
        look.ink.alpha < 255 || camera->solids->skins.all.items[look.skin].kind == SKIN_SOFT;
    return look;
}

// ---- Blocks ----

// Seen from outside, a picture runs along the axis `u` and down the axis `v`, forwards or back.
typedef struct {
    int axis, end;
    int u, u_way, v, v_way;
} Side;

enum { TOP = 5 };
static const Side sides[] = {
    {0, 0, 1, 1, 2, -1}, {0, 1, 1, -1, 2, -1}, {1, 0, 0, -1, 2, -1},
    {1, 1, 0, 1, 2, -1}, {2, 0, 0, 1, 1, -1},  [TOP] = {2, 1, 0, 1, 1, 1},
};

typedef struct {
    const FrameSolid *solid;
    mat3 axes;
    Seen corner, edges[3];
    bool around; // the eye
} Block;

static void add_side(const Camera *camera, const Block *block, const Side *side,
                     const MeshLook *look)
{
    const float *size = block->solid->block.size, tile = block->solid->block.tile;
    int u_way = block->around ? -side->u_way : side->u_way;
    double across = tile > 0 ? lesser(size[side->u] / (double)tile, 1e12) : 1;
    double down = tile > 0 ? lesser(size[side->v] / (double)tile, 1e12) : 1;
    double outwards = side->end != block->around ? 1 : -1;
    double light = light_on(camera, facing(camera, block->axes[side->axis]) * outwards);
    Seen start = seen_step(block->corner, block->edges[side->axis], side->end);
    MeshCorner corners[4];
    for (int i = 0; i < 4; i++) {
        int u = i == 1 || i == 2, v = i >= 2;
        Seen at = seen_step(seen_step(start, block->edges[side->u], u), block->edges[side->v], v);
        corners[i] = (MeshCorner){at, (u_way < 0) + u_way * u * across,
                                  (side->v_way < 0) + side->v_way * v * down, light};
    }
    mesh_add(&camera->solids->mesh, corners, look);
}

// 0 unless it is a floor or a wall.
static float sheet_area(const FrameSolid *solid)
{
    const float *size = solid->block.size;
    if (solid->kind != FRAME_BLOCK || (size[0] > 0 && size[1] > 0 && size[2] > 0)) return 0;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

static bool is_turned(const FrameSolid *block)
{
    const float *turn = block->block.turn;
    return turn[0] != 0 || turn[1] != 0 || turn[2] != 0;
}

static void axes_of(const FrameSolid *block, mat3 axes)
{
    const float *turn = block->block.turn;
    if (is_turned(block))
        glm_quat_mat3((versor){turn[0], turn[1], turn[2], turn[3]}, axes);
    else
        glm_mat3_identity(axes);
}

static void add_block(const Camera *camera, SolidsBlock *noted)
{
    const FrameSolid *solid = noted->solid;
    const float *size = solid->block.size;
    Block block = {solid, .corner = see(camera, solid->place), .around = true};
    axes_of(solid, block.axes);
    double eye[3]; // along its own axes
    for (int i = 0; i < 3; i++) {
        block.edges[i] = see_step(camera, block.axes[i], size[i]);
        eye[i] = along(block.axes[i], solid->place, camera->frame->scene.eye);
        block.around = block.around && eye[i] >= 0 && eye[i] <= size[i] && size[i] > 0;
    }
    float area = sheet_area(solid);
    if (area > 0)
        noted->look.lift = noted->top.lift =
            LIFT_STEP * fminf(2 + log2f(camera->largest_sheet / area), MOST_LIFT_STEPS);
    bool may_join = !block.around && !is_turned(solid);
    for (int i = 0; i <= TOP; i++) {
        const Side *side = &sides[i];
        double outside = side->end ? eye[side->axis] - size[side->axis] : -eye[side->axis];
        if (!(block.around ? outside < 0 : outside > 0)) continue;
        if (size[side->u] <= 0 || size[side->v] <= 0) continue;
        if (may_join && joints_cover(&camera->solids->joints, solid, side->axis, side->end))
            continue;
        add_side(camera, &block, side, i == TOP ? &noted->top : &noted->look);
    }
}

// Blocks wait until all those in view are known.
static void note_block(Camera *camera, const FrameSolid *solid)
{
    const float *size = solid->block.size;
    const float *turn = solid->block.turn;
    vec3 diagonal = {size[0], size[1], size[2]};
    if (is_turned(solid))
        glm_quat_rotatev((versor){turn[0], turn[1], turn[2], turn[3]}, diagonal, diagonal);
    Seen middle = seen_step(see(camera, solid->place), see_step(camera, diagonal, 1), 0.5);
    if (!is_in_view(camera, middle, ((double)size[0] + size[1] + size[2]) / 2)) return;
    bool repeats = solid->block.tile > 0;
    SolidsBlock *noted = FRAME_APPEND(camera->solids->blocks, 1);
    noted->solid = solid;
    noted->look = noted->top = look_of(camera, solid->color, solid->file, solid->frame, repeats);
    if (solid->top != FRAME_NO_FILE)
        noted->top = look_of(camera, solid->color, solid->top, 0, repeats);
    camera->largest_sheet = (float)greater(camera->largest_sheet, sheet_area(solid));
}

static bool hides_all(const Solids *solids, const MeshLook *look)
{
    return !look->see_through && solids->skins.all.items[look->skin].kind != SKIN_CUT;
}

static void add_blocks(const Camera *camera)
{
    Solids *solids = camera->solids;
    joints_begin(&solids->joints, solids->blocks.count);
    for (uint32_t i = 0; i < solids->blocks.count; i++) {
        const SolidsBlock *block = &solids->blocks.items[i];
        if (!is_turned(block->solid) && hides_all(solids, &block->look) &&
            hides_all(solids, &block->top))
            joints_add(&solids->joints, block->solid);
    }
    for (uint32_t i = 0; i < solids->blocks.count; i++) add_block(camera, &solids->blocks.items[i]);
}

// ---- Spheres ----

enum { FEWEST_SPOKES = 6, MOST_SPOKES = 64 };

// Only the cap that the eye can see, in rings round the line to the eye: so its outline is round
// however few the quads are. From inside, it is the whole sphere.
static void add_sphere(const Camera *camera, const FrameSolid *solid)
{
    Seen middle = see(camera, solid->place);
    const float *eye = camera->frame->scene.eye;
    double to_eye[3], radius = solid->sphere.radius;
    for (int i = 0; i < 3; i++) to_eye[i] = (double)eye[i] - solid->place[i];
    double distance = sqrt(to_eye[0] * to_eye[0] + to_eye[1] * to_eye[1] + to_eye[2] * to_eye[2]);
    if (radius <= 0 || !is_in_view(camera, middle, radius)) return;
    bool around = distance <= radius;
    double pixels = radius / greater(distance, radius) * camera->zoom_y * camera->frame->height / 2;
    int spokes =
        (int)lesser(greater(4.5 * sqrt(pixels / camera->pixel), FEWEST_SPOKES), MOST_SPOKES);
    int rings = around ? spokes / 2 : spokes / 5;
    double reach = around ? GLM_PI : acos(radius / distance);

    vec3 pole = {0, 0, 1}, first, second;
    for (int i = 0; i < 3 && !around; i++) pole[i] = (float)(to_eye[i] / distance);
    glm_vec3_crossn(pole, fabsf(pole[2]) < 0.7f ? GLM_ZUP : GLM_XUP, first);
    glm_vec3_cross(pole, first, second);
    Seen ways[MOST_SPOKES], to_pole = see_step(camera, pole, radius);
    double facings[MOST_SPOKES], pole_facing = facing(camera, pole);
    for (int i = 0; i < spokes; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)spokes;
        vec3 way;
        glm_vec3_scale(first, cosf(angle), way);
        glm_vec3_muladds(second, sinf(angle), way);
        ways[i] = see_step(camera, way, radius);
        facings[i] = facing(camera, way);
    }
    MeshLook look = look_of(camera, solid->color, FRAME_NO_FILE, 0, false);
    MeshCorner circles[2][MOST_SPOKES];
    for (int ring = 0; ring <= rings; ring++) {
        MeshCorner *outer = circles[ring % 2], *inner = circles[1 - ring % 2];
        double up = cos(reach * ring / rings), out = sin(reach * ring / rings);
        Seen centre = seen_step(middle, to_pole, up);
        for (int i = 0; i < spokes; i++)
            outer[i] = (MeshCorner){seen_step(centre, ways[i], out),
                                    .light = light_on(camera, pole_facing * up + facings[i] * out)};
        for (int i = 0, last = spokes - 1; ring > 0 && i < spokes; last = i++)
            mesh_add(&camera->solids->mesh,
                     (MeshCorner[]){inner[last], outer[last], outer[i], inner[i]}, &look);
    }
}

// ---- Beams and billboards ----

// Keeps the part that is within a view `wider` times as wide as the camera's, if there is any.
static bool trim_beam(Seen ends[2], double wider)
{
    for (int side = 0; side < 4; side++) {
        double depth[2];
        for (int i = 0; i < 2; i++) depth[i] = seen_inside(ends[i], side) + ends[i].w * (wider - 1);
        if (depth[0] < 0 && depth[1] < 0) return false;
        int out = depth[1] < 0;
        if (depth[out] < 0)
            ends[out] = seen_step(ends[!out], seen_step(ends[out], ends[!out], -1),
                                  depth[!out] / (depth[!out] - depth[out]));
    }
    // One that comes from the eye itself is a dot.
    for (int i = 0; i < 2; i++)
        if (ends[i].w <= ends[!i].w * 1e-12) ends[i] = ends[!i];
    return ends[0].w > 0;
}

static void add_beam(const Camera *camera, const FrameSolid *solid)
{
    Seen ends[] = {see(camera, solid->place), see(camera, solid->beam.end)};
    double pen = greater(solid->beam.pen, camera->pixel);
    if (!trim_beam(ends, 1 + 2 * pen / camera->frame->height)) return;
    double x = (ends[1].x / ends[1].w - ends[0].x / ends[0].w) * camera->frame->width;
    double y = (ends[1].y / ends[1].w - ends[0].y / ends[0].w) * camera->frame->height;
    double length = sqrt(x * x + y * y);
    x = length > 0 ? x / length * pen : pen;
    y = length > 0 ? y / length * pen : 0;
    Seen onward = {x / camera->frame->width, y / camera->frame->height, 0};
    Seen across = {-y / camera->frame->width, x / camera->frame->height, 0};
    MeshCorner corners[4];
    for (int i = 0; i < 4; i++) {
        Seen end = ends[i / 2], tip = seen_step(end, onward, i < 2 ? -end.w : end.w);
        corners[i] = (MeshCorner){seen_step(tip, across, i % 3 ? end.w : -end.w), .light = 1};
    }
    MeshLook look = look_of(camera, solid->color, FRAME_NO_FILE, 0, false);
    // So that its whole width shows when it lies on a floor.
    look.lift = LIFT_STEP * MOST_LIFT_STEPS * (float)lesser(1 + pen, 8);
    mesh_add(&camera->solids->mesh, corners, &look);
}

static void add_billboard(const Camera *camera, const FrameSolid *solid)
{
    const FrameFile *file = &camera->frame->files.items[solid->file];
    Seen origin = see(camera, solid->place);
    Seen right = see_step(camera, camera->right, 1), up = see_step(camera, camera->upright, 1);
    double c = cosf(solid->billboard.angle), s = sinf(solid->billboard.angle), reach = 0;
    MeshCorner corners[4];
    for (int i = 0; i < 4; i++) {
        double u = i == 1 || i == 2, v = i >= 2;
        double x = (u * file->width - file->origin_x) * solid->billboard.scale_x;
        double y = (v * file->height - file->origin_y) * solid->billboard.scale_y;
        corners[i] = (MeshCorner){
            seen_step(seen_step(origin, right, c * x - s * y), up, -s * x - c * y), u, v, 1};
        reach = greater(reach, fabs(x) + fabs(y));
    }
    if (!is_in_view(camera, origin, reach)) return;
    MeshLook look = look_of(camera, solid->color, solid->file, solid->frame, false);
    mesh_add(&camera->solids->mesh, corners, &look);
}

// ---- The whole ----

// Its columns are where x, y and z point after the turn.
static void turn_axes(float yaw, float pitch, mat4 axes)
{
    glm_rotate_make(axes, yaw, GLM_ZUP);
    glm_rotate_y(axes, -pitch, axes);
}

static void aim(Camera *camera, const FrameScene *scene)
{
    mat4 axes;
    turn_axes(scene->yaw, scene->pitch, axes);
    glm_vec3_copy(axes[0], camera->ahead);
    glm_vec3_copy(axes[1], camera->right);
    glm_vec3_negate_to(axes[2], camera->down);
    // Billboards stand upright for a level camera, and lean back to face one that is overhead.
    turn_axes(scene->yaw, scene->pitch * fabsf(scene->pitch) / GLM_PI_2f, axes);
    glm_vec3_copy(axes[2], camera->upright);
    camera->zoom_y = 1 / tan(greater(scene->field, 1e-6) / 2);
    camera->zoom_x = camera->zoom_y * camera->frame->height / camera->frame->width;
    camera->slant_x = hypot(camera->zoom_x, 1);
    camera->slant_y = hypot(camera->zoom_y, 1);
}

void solids_free(Solids *solids)
{
    mesh_free(&solids->mesh);
    skins_free(&solids->skins);
    free(solids->blocks.items);
    free(solids->joints.items);
}

void solids_build(Solids *solids, Pictures *pictures, const FrameOutput *frame, double pixel)
{
    skins_begin(&solids->skins);
    mesh_begin(&solids->mesh);
    solids->blocks.count = 0;
    Camera camera = {solids, pictures, frame, .pixel = pixel};
    aim(&camera, &frame->scene);
    for (uint32_t i = 0; i < frame->solids.count; i++) {
        const FrameSolid *solid = &frame->solids.items[i];
        if (solid->color >> 24 == 255) continue;
        switch (solid->kind) {
        case FRAME_BLOCK: note_block(&camera, solid); break;
        case FRAME_SPHERE: add_sphere(&camera, solid); break;
        case FRAME_BEAM: add_beam(&camera, solid); break;
        case FRAME_BILLBOARD: add_billboard(&camera, solid); break;
        default: break;
        }
    }
    add_blocks(&camera);
}
