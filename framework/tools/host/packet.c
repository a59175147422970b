#include "tools/host/packet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The lists in packing order, which is by falling alignment so that none needs padding.
#define EACH_LIST(DO)                                                                              \
    DO(watches)                                                                                    \
    DO(saves)                                                                                      \
    DO(files)                                                                                      \
    DO(draws)                                                                                      \
    DO(corners) DO(solids) DO(views) DO(sounds) DO(writes) DO(notes) DO(strings) DO(printed)

size_t frame_pack(const FrameOutput *output, FramePiece pieces[FRAME_PIECES])
{
    size_t count = 0;
    pieces[count++] = (FramePiece){output, sizeof *output};
#define PACK(list)                                                                                 \
    pieces[count++] =                                                                              \
        (FramePiece){output->list.items, output->list.count * sizeof *output->list.items};
    EACH_LIST(PACK)
    size_t total = 0;
    for (size_t i = 0; i < count; i++) total += pieces[i].size;
    return total;
}

static bool is_place(float number)
{
    return fabsf(number) <= FRAME_FARTHEST;
}

static bool is_size(float number)
{
    return number >= 0 && number <= FRAME_FARTHEST;
}

static bool draw_is_valid(const FrameOutput *output, const FrameDraw *draw)
{
    if (!is_place(draw->x) || !is_place(draw->y)) return false;
    switch (draw->kind) {
    case FRAME_POINT: return is_size(draw->point.pen);
    case FRAME_LINE:
        return is_place(draw->line.x2) && is_place(draw->line.y2) && is_size(draw->line.pen);
    case FRAME_RECTANGLE:
        return is_size(draw->rectangle.width) && is_size(draw->rectangle.height) &&
               is_size(draw->rectangle.pen);
    case FRAME_CIRCLE: return is_size(draw->circle.radius) && is_size(draw->circle.pen);
    case FRAME_TRIANGLE:
        return is_place(draw->triangle.x2) && is_place(draw->triangle.y2) &&
               is_place(draw->triangle.x3) && is_place(draw->triangle.y3);
    case FRAME_TEXT:
        return is_size(draw->text.size) && draw->text.string < output->strings.count &&
               draw->text.align <= FRAME_RIGHT && draw->text.font <= FRAME_OWN_FONT &&
               (draw->text.font != FRAME_OWN_FONT || draw->text.file < output->files.count);
    case FRAME_SPRITE: {
        if (draw->sprite.file >= output->files.count) return false;
        const FrameFile *file = &output->files.items[draw->sprite.file];
        return draw->sprite.frame < (uint32_t)file->columns * file->rows &&
               is_place(draw->sprite.angle) && is_place(draw->sprite.scale_x) &&
               is_place(draw->sprite.scale_y);
    }
    case FRAME_POLYGON:
        return is_size(draw->polygon.pen) && draw->polygon.count - 1 < FRAME_MOST_CORNERS &&
               (uint64_t)draw->polygon.first + draw->polygon.count <= output->corners.count;
    case FRAME_ELLIPSE:
        return is_size(draw->ellipse.radius_x) && is_size(draw->ellipse.radius_y) &&
               is_size(draw->ellipse.pen);
    case FRAME_ARC:
        return is_size(draw->arc.radius) && is_place(draw->arc.angle) && is_size(draw->arc.sweep) &&
               is_size(draw->arc.pen);
    default: return false;
    }
}

static bool file_is_valid(const FrameOutput *output, const FrameFile *file)
{
    return file->name < output->strings.count && file->path < output->strings.count &&
           file->columns > 0 && file->rows > 0 && is_place(file->origin_x) &&
           is_place(file->origin_y);
}

static bool are_places(const float *numbers, int count)
{
    while (count > 0 && is_place(numbers[count - 1])) count--;
    return count == 0;
}

static bool solid_is_valid(const FrameOutput *output, const FrameSolid *solid)
{
    const FrameFile *file =
        solid->file < output->files.count ? &output->files.items[solid->file] : NULL;
    if (file ? solid->frame >= (uint32_t)file->columns * file->rows : solid->file != FRAME_NO_FILE)
        return false;
    if (solid->top >= output->files.count && solid->top != FRAME_NO_FILE) return false;
    // A block has the most numbers, and those that another kind does not use are 0.
    return solid->kind < FRAME_SOLID_KINDS && (file || solid->kind != FRAME_BILLBOARD) &&
           are_places(solid->place, 3) && are_places(solid->block.size, 3) &&
           is_size(solid->block.tile) && are_places(solid->block.turn, 4);
}

static bool scene_is_valid(const FrameOutput *output)
{
    const FrameScene *scene = &output->scene;
    if (!scene->shown) return output->solids.count == 0;
    for (uint32_t i = 0; i < output->solids.count; i++)
        if (!solid_is_valid(output, &output->solids.items[i])) return false;
    return scene->after <= output->draws.count && are_places(scene->eye, 3) &&
           is_place(scene->yaw) && fabsf(scene->pitch) < 1.6f && scene->field > 0 &&
           scene->field < 3.1f && are_places(scene->light, 3) && scene->shade >= 0 &&
           scene->shade <= 1 && is_size(scene->fog_start) && is_size(scene->fog_end);
}

static bool sound_is_valid(const FrameOutput *output, const FrameSound *sound)
{
    return sound->file < output->files.count && sound->volume >= 0 && sound->volume <= 1 &&
           sound->pitch >= 1 / 16.0f && sound->pitch <= 16 && fabsf(sound->pan) <= 1 &&
           are_places(sound->place, 3);
}

static bool view_is_valid(const FrameOutput *output, uint32_t index)
{
    const FrameView *view = &output->views.items[index];
    return view->first <= output->draws.count && (index == 0 || view[-1].first < view->first) &&
           is_place(view->x) && is_place(view->y) && view->zoom >= (float)FRAME_LEAST_ZOOM &&
           view->zoom <= 1 / FRAME_LEAST_ZOOM;
}

static bool write_is_valid(const FrameOutput *output, const FrameWrite *write)
{
    return write->kind <= FRAME_REMOVE && write->path < output->strings.count &&
           (uint64_t)write->data + write->size < output->strings.count;
}

static bool is_side(uint32_t pixels)
{
    return pixels >= FRAME_SHORTEST_SIDE && pixels <= FRAME_LONGEST_SIDE;
}

static bool is_valid(const FrameOutput *output)
{
    if (!is_side(output->width) || !is_side(output->height)) return false;
    for (uint32_t i = 0; i < output->corners.count; i++)
        if (!is_place(output->corners.items[i].x) || !is_place(output->corners.items[i].y))
            return false;
    uint32_t strings = output->strings.count;
    if (output->title >= strings || output->strings.items[strings - 1] != '\0') return false;
    if (output->strings.items[0] != '\0') return false;
    for (uint32_t i = 0; i < output->notes.count; i++) {
        const FrameNote *note = &output->notes.items[i];
        if (note->name >= strings || note->text >= strings) return false;
    }
    for (uint32_t i = 0; i < output->watches.count; i++) {
        const FrameWatch *watch = &output->watches.items[i];
        if (watch->name >= strings || watch->text >= strings) return false;
    }
    for (uint32_t i = 0; i < output->files.count; i++)
        if (!file_is_valid(output, &output->files.items[i])) return false;
    for (uint32_t i = 0; i < output->sounds.count; i++)
        if (!sound_is_valid(output, &output->sounds.items[i])) return false;
    for (uint32_t i = 0; i < output->views.count; i++)
        if (!view_is_valid(output, i)) return false;
    for (uint32_t i = 0; i < output->saves.count; i++) {
        const FrameSave *save = &output->saves.items[i];
        if (save->name >= strings || save->leader >= strings || save->text >= strings ||
            !isfinite(save->number))
            return false;
    }
    for (uint32_t i = 0; i < output->writes.count; i++)
        if (!write_is_valid(output, &output->writes.items[i])) return false;
    if (!scene_is_valid(output)) return false;
    if (output->tune && !sound_is_valid(output, &output->music)) return false;
    for (uint32_t i = 0; i < output->draws.count; i++)
        if (!draw_is_valid(output, &output->draws.items[i])) return false;
    return true;
}

FramePacket *frame_unpack(const void *bytes, size_t size)
{
    FrameOutput output;
    FramePiece pieces[FRAME_PIECES];
    if (size < sizeof output) return NULL;
    memcpy(&output, bytes, sizeof output);
    if (frame_pack(&output, pieces) != size) return NULL;

    FramePacket *packet = malloc(sizeof *packet + size - sizeof output);
    if (packet == NULL) return NULL;
    char *next = memcpy(packet->bytes, (const char *)bytes + sizeof output, size - sizeof output);
    const FramePiece *piece = pieces;
#define POINT_INTO_PACKET(list)                                                                    \
    next += piece == pieces ? 0 : piece->size;                                                     \
    piece++;                                                                                       \
    output.list.items = (void *)next;                                                              \
    output.list.capacity = 0;
    EACH_LIST(POINT_INTO_PACKET)
    output.picture = (FramePicture){0};
    packet->output = output;
    packet->size = size;
    if (is_valid(&output)) return packet;
    free(packet);
    return NULL;
}
