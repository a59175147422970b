#include "tools/explain/frames_seen.h"

#include "engine/records/checksum.h"

#include <math.h>
#include <string.h>

enum { MOST_DRAWS_LOOKED_AT = 200 };

// In longer frames a quick gun, which reloads in 0.02 seconds, rightly sounds every time.
static const double quick_frame = 0.019;

// How far from its (x, y) it can reach at most.
static double reach_of(const FrameOutput *output, const FrameDraw *draw)
{
    switch ((FrameKind)draw->kind) {
    case FRAME_POINT: return draw->point.pen / 2;
    case FRAME_CIRCLE: return draw->circle.radius;
    case FRAME_ARC: return draw->arc.radius;
    case FRAME_ELLIPSE: return MAX(draw->ellipse.radius_x, draw->ellipse.radius_y);
    case FRAME_POLYGON: return INFINITY;
    case FRAME_LINE:
        return hypotf(draw->line.x2 - draw->x, draw->line.y2 - draw->y) + draw->line.pen;
    case FRAME_RECTANGLE:
        if (draw->rectangle.width == 0 || draw->rectangle.height == 0) return 0;
        return MAX(draw->rectangle.width, draw->rectangle.height);
    case FRAME_TRIANGLE:
        return MAX(hypotf(draw->triangle.x2 - draw->x, draw->triangle.y2 - draw->y),
                   hypotf(draw->triangle.x3 - draw->x, draw->triangle.y3 - draw->y));
    case FRAME_TEXT:
        return draw->text.size * (double)strlen(frame_string(output, draw->text.string));
    default: {
        const FrameFile *file = &output->files.items[draw->sprite.file];
        return (hypotf(file->width, file->height) + hypotf(file->origin_x, file->origin_y)) *
               MAX(fabsf(draw->sprite.scale_x), fabsf(draw->sprite.scale_y));
    }
    }
}

static Sight sight_of(const FrameOutput *output, const FrameDraw *draw)
{
    double reach = reach_of(output, draw);
    double left = draw->kind == FRAME_RECTANGLE ? 0 : reach;
    double up = draw->kind == FRAME_TEXT ? 0 : left;
    if (draw->kind == FRAME_TEXT && draw->text.align == FRAME_LEFT) left = 0;
    if (reach == 0) return SIGHT_NO_SIZE;
    if (draw->x + reach <= 0 || draw->x - left >= output->width || draw->y + reach <= 0 ||
        draw->y - up >= output->height)
        return SIGHT_OFF_SCREEN;
    if (draw->color >> 24 == 255) return SIGHT_TRANSPARENT;
    bool blends = (draw->color & 0xFFFFFF) == output->background && draw->kind != FRAME_SPRITE;
    return blends ? SIGHT_BACKGROUND : SIGHT_SOMETHING;
}

static bool is_dim(FrameColor color)
{
    return (color & 0xFFFFFF) != 0 && (color & 0xFEFEFE) == 0;
}

static void add_first_frame(FramesSeen *seen, const FrameOutput *output)
{
    bool dim = is_dim(output->background);
    if (output->solids.count > 0 || output->views.count > 0 ||
        output->draws.count > MOST_DRAWS_LOOKED_AT)
        seen->sight = SIGHT_SOMETHING;
    for (uint32_t i = 0; i < MIN(output->draws.count, MOST_DRAWS_LOOKED_AT); i++) {
        Sight sight = sight_of(output, &output->draws.items[i]);
        if (seen->sight == SIGHT_NO_DRAWS || sight == SIGHT_SOMETHING) seen->sight = sight;
        dim |= is_dim(output->draws.items[i].color);
    }
    for (uint32_t i = 0; i < output->views.count; i++)
        seen->keeps |= output->views.items[i].manner & FRAME_KEPT;
    seen->keeps |= output->wiped;
    seen->other_width = output->width != FRAME_WIDTH;
    seen->other_height = output->height != FRAME_HEIGHT;
    if (seen->keeps || seen->other_width || seen->other_height) seen->sight = SIGHT_SOMETHING;
    seen->dim_frames += dim;
    seen->has_background |= output->background != 0;
    seen->has_output |= output->printed.count || output->watches.count || output->sounds.count ||
                        output->writes.count || output->saves.count || output->tune ||
                        output->title || output->ended;
}

// A sound that comes with more or fewer things on the screen may well be theirs.
static void add_sounds(FramesSeen *seen, const FrameOutput *output, double dt)
{
    const char *name = "";
    if (output->sounds.count > 0 && !*seen->sound)
        name = frame_string(output, output->files.items[output->sounds.items[0].file].name);
    uint64_t sound = *name ? frame_checksum(name) : 0;
    bool again = *name && sound == seen->last.sound && output->draws.count == seen->last.draws;
    seen->frames_with_sound += output->sounds.count > 0;
    seen->sounds_in_a_row = again ? seen->sounds_in_a_row + (dt < quick_frame) : 0;
    if (seen->sounds_in_a_row == SEEN_IN_A_ROW) g_strlcpy(seen->sound, name, sizeof seen->sound);
    if (seen->tunes_in_a_row < SEEN_IN_A_ROW)
        seen->tunes_in_a_row = output->tune > seen->last.tune ? seen->tunes_in_a_row + 1 : 0;
    seen->last.sound = sound;
    seen->last.draws = output->draws.count;
    seen->last.tune = output->tune;
}

void frames_seen_add(FramesSeen *seen, const FrameOutput *output, double dt)
{
    if (seen->frames++ < SEEN_FIRST_FRAMES) add_first_frame(seen, output);
    seen->erased |= output->erased > 0;
    seen->wiped_frames += output->wiped;
    add_sounds(seen, output, dt);
}
