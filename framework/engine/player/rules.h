// How each draw looks, whoever paints it. Lengths are in pixels, p is the centre of a pixel, and
// clamp keeps to 0..1. A pixel takes the draw's ink times its coverage, over what is there.
//
// Rectangle  Each edge goes to the nearest whole pixel, after adding RULES_NUDGE; it is at least
//            one pixel each way, unless its size is 0. An outline's rim is the nearest whole number
//            of pixels, and at least one.
// Point      With pen * zoom up to RULES_PIXEL_PEN it is the pixel of the game's screen that has
//            it, drawn as a rectangle. A wider one is a circle. A pen of 0 draws nothing.
// Circle     disc(max(radius, 0.5)), less disc(radius - pen) for an outline, where
//            disc(r) = clamp(max(r, 0.5) + 0.5 - |p - centre|) * min(4 r r, 1), and 0 for r <= 0.
//            A radius of 0 draws nothing.
// Line       One of no length is a point. A level or upright one is crisp: its pen is the nearest
//            whole number, at least 1, and its first side lies at nearest(middle - pen / 2 +
//            nudge). If its ends are square they are a rectangle's. With half = max(pen, 1) / 2,
//            coverage is clamp(half + 0.5 - distance) * min(pen, 1). With round ends the distance
//            is to the segment. With square ends it is to the endless line, and p must lie from the
//            start up to, but not at, the end. See RulesJoints for a see-through one.
// Triangle   A solid one has clamp(1 + d) * min(2 r, 1), where d is the least distance inside its
//            three sides and r its inradius, within its bounds rounded as a rectangle's are: so
//            it fades outside, and two meet without a seam. A see-through one of opacity a, which
//            covers the part c of a pixel's area, has the opacity 1 - (1 - a)^c there: so those
//            that share a pixel add up to a.
// Sprite     p shows the texel under p + RULES_TIE each way, times the tint. One that is turned
//            by quarters (to within RULES_SQUARE) first has both ends of each side of its whole
//            frame put on whole pixels: nearest(end + nudge), where an end within RULES_DOUBT of
//            going either way goes outwards. Any other is scaled by scale.y both ways.
// Figure     A polygon, an ellipse or an arc is painted as the parts that extras.h gives for it.
//
// A glowing draw adds its ink times its coverage, and hides nothing. It follows the rules for a
// see-through one whose opacity a is next to 0, so a triangle has just the coverage c.

#ifndef PLAYER_RULES_H
#define PLAYER_RULES_H

#include "engine/assets/sheet.h"
#include "engine/player/canvas.h"

#define RULES_PIXEL_PEN 1.25
#define RULES_ROUND_PEN 3.0 // lines with a thinner pen, before any scaling, end square
#define RULES_SQUARE 0.0001 // radians

// Two tiles may differ by a rounding error on where they meet. That matters only where rounding
// could go either way, so this moves that spot off the common x.5.
#define RULES_NUDGE 0.0137
#define RULES_DOUBT 0.002

// A pixel that is just between two texels takes the same one wherever the sprite goes.
#define RULES_TIE 0.0078125

// How often a picture is halved, lest it shimmer, when its texels are so many pixels wide and tall.
static inline int rules_halvings(double wide, double tall)
{
    const double smallest_texel = 0.7, most_squash = 16;
    double texel = lesser(greater(wide, tall), lesser(wide, tall) * most_squash);
    int halvings = 0;
    for (; texel < smallest_texel && halvings < SHEET_LEVELS - 1; halvings++) texel *= 2;
    return halvings;
}

// A pixel of the canvas shows those of the kept picture that it lies on, each by its share, so a
// picture that is enlarged stays sharp. Each way that is two at most: `next` 256ths of the second.
typedef struct {
    int first, next;
} RulesStretch;

static inline RulesStretch rules_stretch(int pixel, int canvas_size, int picture_size)
{
    double ratio = (double)picture_size / canvas_size, reach = lesser(ratio, 1);
    double start = greater((pixel + 0.5) * ratio - reach / 2, 0);
    if (start >= picture_size - 1) return (RulesStretch){picture_size - 1, 0};
    int first = (int)start;
    return (RulesStretch){first, (int)(greater(start + reach - first - 1, 0) / reach * 256 + 0.5)};
}

// The two rectangles that stand for a sprite whose picture cannot be read: magenta, with a black
// rim.
void rules_placeholder(const FrameOutput *frame, const FrameDraw *sprite, FrameDraw parts[2]);

// Lines of one see-through colour and pen that meet end to end count as one stroke. Where an
// earlier line that it meets has the coverage e (the greater, if there are two), a line of opacity
// a and coverage c has the opacity a * max(c - e, 0) / (1 - a * e).
typedef struct {
    const FrameDraw *at_start, *at_end; // NULL where it meets none
    bool idle; // it has no length and is an end of the line before it, so it is left out
} RulesJoints;

static inline bool rules_is_joined(const FrameDraw *line, const Lens *lens)
{
    return line->color >> 24 || lens->view.manner & FRAME_GLOWING;
}

// For each such line of a run of draws in turn. `stroke` starts as NULL, and keeps the first
// line of the present stroke.
RulesJoints rules_joints(const FrameDraw *first, const FrameDraw *line, const FrameDraw **stroke);

#endif
