// The vertex shader lays a quad over all that a draw may touch, and describes its shape in pixels.
// The fragment shader works out from that how much of each pixel the shape covers.

#include "engine/player/shaders.h"

#include "engine/player/batch.h"
#include "engine/player/rules.h"

// Makes a string of GLSL, in which C's macros have been replaced.
#define GLSL(...) QUOTED(__VA_ARGS__)
#define QUOTED(...) #__VA_ARGS__
#undef bool // which is one of them
#pragma GCC diagnostic ignored "-Woverlength-strings"

_Static_assert(FRAME_POINT == 0 && FRAME_LINE == 1 && FRAME_RECTANGLE == 2 && FRAME_CIRCLE == 3 &&
                   FRAME_TRIANGLE == 4 && FRAME_TEXT == 5 && FRAME_SPRITE == 6,
               "the vertex shader's main has these numbers");

// clang-format off

// What the first shader tells the second. For each look, a to e hold:
//     BOX       nothing
//     DISC      a: centre, radius, hole's radius   b: rim's offset, pen
//     STROKE    a, b, c: the line and the two that it meets, each as direction and ends
//               d: the offsets of their middles    e: their pens, and 1 for round ends
//     TRIANGLE  a, b, c: each side's inward normal, offset and first x   d: bounds   e: strength
//     PICTURE   a: from pixels to texels   b: corner   c: the piece's edges   d: u, v, halvings
#define SHARED(way)                                                                                \
    const int BOX = 0, DISC = 1, STROKE = 2, TRIANGLE = 3, PICTURE = 4;                            \
    uniform vec4 settings[SHADERS_SETTINGS];                                                       \
    flat way int look;                                                                             \
    flat way vec4 ink, a, b, c, d, e;                                                              \
    vec2 across(vec2 v) { return vec2(-v.y, v.x); }

#define CANVAS settings[0].zw
#define VIEW settings[1].xy
#define ZOOM settings[1].z
#define DOWN settings[1].w
#define SCALE settings[2].xy
#define SCREEN settings[2].zw
#define GLOWING (settings[3].x > 0.0)

const char shaders_vertex[] = GLSL(
    SHARED(out)

    layout(location = 0) in uvec2 kind_and_color;
    layout(location = 1) in vec4 first; // x, y, and the draw's next two numbers
    layout(location = 2) in vec2 last;  // and its last two
    layout(location = 3) in vec4 more;  // the instance's union
    layout(location = 4) in uvec4 edges;
    layout(location = 5) in uvec4 stored;

    const float PI = 3.14159265;
    const vec2 NOWHERE = vec2(0);

    bool has(int flag) { return (int(kind_and_color.x) & flag) != 0; }
    int side_number() { return int(kind_and_color.x) / INSTANCE_SIDE; }
    vec2 to_pixels(vec2 place) { return (place - VIEW) * SCALE + CANVAS / 2.0; }
    vec2 nearest(vec2 place) { return floor(place + (0.5 + RULES_NUDGE)); }
    float whole_pen(float pen) { return max(floor(pen + 0.5), 1.0); }
    vec2 along(vec2 axis, vec2 place) { return vec2(dot(place, axis), dot(place, across(axis))); }

    // This vertex of a box that lies along an axis. It is cut off near the canvas, since a GPU
    // is not exact with what reaches far away.
    vec2 box(vec2 axis, vec2 low, vec2 high) {
        vec2 middle = along(axis, CANVAS / 2.0);
        vec2 reach = vec2(dot(CANVAS, abs(axis)), dot(CANVAS, abs(axis.yx))) / 2.0;
        vec2 at = vec2((gl_VertexID & 1) == 0 ? low.x : high.x, gl_VertexID < 2 ? low.y : high.y);
        at = clamp(at, middle - reach, middle + reach);
        return axis * at.x + across(axis) * at.y;
    }

    vec4 whole_pixels(vec2 low, vec2 high) {
        return vec4(nearest(low), max(nearest(high), nearest(low) + 1.0));
    }

    // A side of an outline reaches from two corners outside to the same two inside.
    vec2 rectangle(vec2 low, vec2 high, float pen) {
        look = BOX;
        vec4 bounds = whole_pixels(low, high);
        if (side_number() == 0) return box(vec2(1, 0), bounds.xy, bounds.zw);
        vec2 rim = min(vec2(whole_pen(pen)), (bounds.zw - bounds.xy) / 2.0);
        if (gl_VertexID >= 2) bounds += vec4(rim, -rim);
        int corner = (side_number() + (gl_VertexID & 1)) % 4;
        vec2 at = vec2(corner % 3 == 0 ? bounds.x : bounds.z, corner < 2 ? bounds.y : bounds.w);
        return clamp(at, vec2(0), CANVAS);
    }

    vec2 circle(float radius, float pen) {
        if (radius == 0.0) return NOWHERE;
        look = DISC;
        vec2 centre = to_pixels(first.xy);
        float outer = max(radius, 0.5), hole = pen > 0.0 ? radius - pen : 0.0;
        a = vec4(centre, outer, hole);
        b.x = has(INSTANCE_FAR) ? more.x : length(centre) - outer;
        b.y = pen + (outer - radius);
        float reach = outer * 1.00001 + 0.5;
        if (side_number() == 0) return box(vec2(1, 0), centre - reach, centre + reach);
        float turn = 2.0 * PI / float(INSTANCE_RING_SIDES);
        float angle = turn * float((side_number() + (gl_VertexID & 1)) % INSTANCE_RING_SIDES);
        reach = gl_VertexID < 2 ? (reach + 0.5) / cos(turn / 2.0) : hole - 1.0;
        return centre + vec2(cos(angle), sin(angle)) * reach;
    }

    vec2 point(float pen) {
        if (pen == 0.0 || pen * ZOOM > RULES_PIXEL_PEN) return circle(pen * SCALE.y / 2.0, 0.0);
        vec2 pixel = floor((first.xy - VIEW) * ZOOM + SCREEN / 2.0), size = CANVAS / SCREEN;
        return rectangle(pixel * size, (pixel + 1.0) * size, 0.0);
    }

    // Of a way that is not 0, however short.
    vec2 direction(vec2 way) { return normalize(way / max(abs(way.x), abs(way.y))); }

    // Gives the direction and the two ends along it.
    vec4 stroke(vec2 from, vec2 to, out float offset, out float pen) {
        vec2 start = to_pixels(from), end = to_pixels(to);
        vec2 axis = from == to ? vec2(1, 0) : direction((to - from) * SCALE);
        pen = last.x * SCALE.y;
        if ((from.x == to.x) != (from.y == to.y)) {
            axis = from.x == to.x ? vec2(0, 1) : vec2(1, 0);
            pen = whole_pen(pen);
            vec2 middle = (nearest(start - pen / 2.0) + pen / 2.0) * axis.yx;
            vec4 ends = vec4(min(start, end), max(start, end));
            if (last.x < RULES_ROUND_PEN) ends = whole_pixels(ends.xy, ends.zw);
            start = middle + ends.xy * axis;
            end = middle + ends.zw * axis;
        }
        offset = dot(start, across(axis));
        return vec4(axis, dot(start, axis), dot(end, axis));
    }

    vec2 line() {
        if (first.xy == first.zw) return point(last.x);
        if (last.x == 0.0) return NOWHERE;
        look = STROKE;
        a = stroke(first.xy, first.zw, d.x, e.x);
        if (has(INSTANCE_FAR) && first.x != first.z && first.y != first.w) d.x = more.x;
        if (has(INSTANCE_MEETS_START)) b = stroke(more.xy, first.xy, d.y, e.y);
        if (has(INSTANCE_MEETS_END)) c = stroke(first.zw, more.zw, d.z, e.z);
        e.w = last.x < RULES_ROUND_PEN ? 0.0 : 1.0;
        float reach = max(e.x, 1.0) / 2.0 + 0.6, cap = e.w * reach + 0.1;
        return box(a.xy, vec2(a.z - cap, d.x - reach), vec2(a.w + cap, d.x + reach));
    }

    vec4 side(vec2 from, vec2 to, float far_offset, float inward) {
        vec2 start = to_pixels(from), normal = across(direction((to - from) * SCALE));
        float offset = has(INSTANCE_FAR) ? far_offset : dot(start, normal);
        return vec4(normal * inward, offset * inward, start.x);
    }

    // Its box lies along its longest side, so that a sliver costs little.
    vec2 triangle() {
        vec2 ab = (first.zw - first.xy) * SCALE, ac = (last - first.xy) * SCALE;
        vec3 lengths = vec3(length(ab), length((last - first.zw) * SCALE), length(ac));
        float area = has(INSTANCE_FAR) ? more.w : dot(across(ab), ac);
        float perimeter = lengths.x + lengths.y + lengths.z;
        if (abs(area) <= 0.001 * perimeter) return NOWHERE;
        look = TRIANGLE;
        a = side(first.xy, first.zw, more.x, sign(area));
        b = side(first.zw, last, more.y, sign(area));
        c = side(last, first.xy, more.z, sign(area));
        vec2 p = to_pixels(first.xy), q = to_pixels(first.zw), r = to_pixels(last);
        d = whole_pixels(min(p, min(q, r)), max(p, max(q, r)));
        e.x = min(2.0 * abs(area) / perimeter, 1.0);

        float longest = max(lengths.x, max(lengths.y, lengths.z)), margin = 2.0 + longest * 1e-6;
        vec2 axis = across((longest == lengths.x ? a : longest == lengths.y ? b : c).xy);
        p = along(axis, p), q = along(axis, q), r = along(axis, r);
        return box(axis, min(p, min(q, r)) - margin, max(p, max(q, r)) + margin);
    }

    // `right` and `down` are the steps from one texel to the next. One of them is along the axis.
    vec2 picture(vec2 axis, vec2 corner, vec2 right, vec2 down) {
        look = PICTURE;
        a = vec4(right / dot(right, right), down / dot(down, down));
        b.xy = corner - RULES_TIE;
        c = vec4(edges);
        d = vec4(stored);
        vec2 from = along(axis, corner + right * c.x + down * c.y);
        vec2 to = along(axis, corner + right * c.z + down * c.w);
        return box(axis, min(from, to) - 0.25, max(from, to) + 0.25);
    }

    vec2 sprite() {
        float quarters = floor(first.z / (PI / 2.0) + 0.5), rest = first.z - quarters * (PI / 2.0);
        bool square = abs(rest) < RULES_SQUARE;
        vec2 axis = square ? vec2(1, 0) : normalize(vec2(cos(rest), sin(rest)));
        if ((int(quarters) & 1) != 0) axis = across(axis);
        if ((int(quarters) & 2) != 0) axis = -axis;
        vec2 scale = square ? SCALE : SCALE.yy;
        vec2 right = axis * first.w * scale, down = across(axis) * last.x * scale;
        vec2 corner = to_pixels(first.xy) - right * more.x - down * more.y;
        if (min(length(right) * more.z, length(down) * more.w) < 0.01) return NOWHERE;
        if (!square) return picture(axis, corner, right, down);

        vec2 span = right * more.z + down * more.w, doubt = sign(span) * RULES_DOUBT;
        vec2 start = nearest(corner - doubt), stretch = (nearest(corner + span + doubt) - start) / span;
        if (stretch.x == 0.0 || stretch.y == 0.0) return NOWHERE;
        return picture(axis, start, right * stretch, down * stretch);
    }

    vec2 vertex() {
        switch (int(kind_and_color.x) & INSTANCE_KIND) {
        case 0: return point(first.z);
        case 1: return line();
        case 2:
            if (first.z == 0.0 || first.w == 0.0) return NOWHERE;
            return rectangle(to_pixels(first.xy), to_pixels(first.xy + first.zw), last.x * SCALE.y);
        case 3: return circle(first.z * SCALE.y, first.w * SCALE.y);
        case 4: return triangle();
        case 5: return picture(vec2(1, 0), first.xy, vec2(1, 0), vec2(0, 1));
        case 6: return sprite();
        default: return box(vec2(1, 0), first.xy, first.xy + first.zw); // a span
        }
    }

    void main() {
        vec4 color = vec4(kind_and_color.yyyy >> uvec4(16, 8, 0, 24) & 255u) / 255.0;
        ink = vec4(color.rgb, 1) * (1.0 - color.a);
        look = BOX;
        a = b = c = d = e = vec4(0);
        vec2 at = kind_and_color.y >> 24 == 255u ? NOWHERE : vertex();
        gl_Position = vec4((at / CANVAS * 2.0 - 1.0) * vec2(1, DOWN), 0, 1);
    }
);

const char shaders_fragment[] = GLSL(
    SHARED(in)

    uniform sampler2D atlas;
    out vec4 pixel;

    float part(float x) { return clamp(x, 0.0, 1.0); }

    float disc(float radius, float outside) {
        if (radius <= 0.0) return 0.0;
        return part(max(0.5 - radius, 0.0) + 0.5 - outside) * min(4.0 * radius * radius, 1.0);
    }

    // The distance from the rim is written so that no two huge numbers are subtracted.
    float circle(vec2 p) {
        float outside = b.x + dot(p, p - 2.0 * a.xy) / (distance(p, a.xy) + length(a.xy));
        return disc(a.z, outside) - disc(a.w, outside + b.y);
    }

    float stroke(vec2 p, vec4 line, float offset, float pen) {
        float along = dot(p, line.xy), away = abs(dot(p, across(line.xy)) - offset);
        if (e.w > 0.0)
            away = length(vec2(away, along - clamp(along, line.z, line.w)));
        else if (along < line.z || along >= line.w)
            return 0.0;
        return part(max(pen, 1.0) / 2.0 + 0.5 - away) * min(pen, 1.0);
    }

    float line(vec2 p) {
        float own = stroke(p, a, d.x, e.x);
        if (e.y + e.z == 0.0) return own;
        float earlier = max(stroke(p, b, d.y, e.y), stroke(p, c, d.z, e.z));
        return max(own - earlier, 0.0) / (GLOWING ? 1.0 : 1.0 - ink.a * earlier);
    }

    // The area of the pixel above a side: positive if the triangle is above it, or else negative.
    float area_above(vec2 p, vec4 side, float last_x, float inside) {
        vec2 x = clamp(vec2(side.w, last_x) - p.x, -0.5, 0.5);
        if (x.x == x.y || side.y == 0.0) return 0.0;
        vec2 y = 0.5 - (inside + side.x * x) / side.y;
        float low = min(y.x, y.y), high = max(y.x, y.y), from = part(low), to = part(high);
        float sum = (to - from) * (to + from) / 2.0 + max(high - max(low, 1.0), 0.0);
        return -sign(side.y) * abs(x.y - x.x) * (high - low < 0.001 ? from : sum / (high - low));
    }

    float triangle(vec2 p) {
        vec3 inside = vec3(dot(p, a.xy) - a.z, dot(p, b.xy) - b.z, dot(p, c.xy) - c.z);
        float least = min(inside.x, min(inside.y, inside.z));
        if (ink.a > 0.999 && !GLOWING)
            return clamp(p, d.xy, d.zw) == p ? part(1.0 + least) * e.x : 0.0;
        if (abs(least) > 0.71) return step(0.0, least);
        float area = area_above(p, a, b.w, inside.x) + area_above(p, b, c.w, inside.y) +
                     area_above(p, c, a.w, inside.z);
        return GLOWING ? part(area) : (1.0 - pow(1.0 - ink.a, part(area))) / ink.a;
    }

    // Every piece of a picture finds the same texel for a pixel, and just one piece has it.
    vec4 picture(vec2 p) {
        vec2 texel = floor(vec2(dot(p - b.xy, a.xy), dot(p - b.xy, a.zw)));
        if (clamp(texel, c.xy, c.zw - 1.0) != texel) return vec4(0);
        return STORED(texelFetch(atlas, ivec2(d.xy) + (ivec2(texel - c.xy) >> int(d.z)), 0));
    }

    void main() {
        vec2 p = gl_FragCoord.xy - settings[0].xy;
        if (DOWN < 0.0) p.y = CANVAS.y - p.y;
        if (look == BOX) pixel = ink;
        else if (look == PICTURE) pixel = ink * picture(p);
        else if (look == DISC) pixel = ink * circle(p);
        else if (look == STROKE) pixel = ink * line(p);
        else pixel = ink * triangle(p);
    }
);
