// The part of an output record that is in three dimensions. x and y are the ground, with y a
// quarter turn clockwise from x when seen from above, and z is up. Numbers are within
// FRAME_FARTHEST.

#ifndef RECORDS_SCENE_H
#define RECORDS_SCENE_H

#include <stdint.h>

typedef enum {
    FRAME_BLOCK,
    FRAME_SPHERE,
    FRAME_BEAM,
    FRAME_BILLBOARD,
    FRAME_SOLID_KINDS
} FrameSolidKind;

enum { FRAME_NO_FILE = UINT16_MAX };

typedef struct {
    uint16_t kind;  // FrameSolidKind
    uint16_t file;  // a block's picture or FRAME_NO_FILE; a billboard's sprite
    uint16_t frame; // of that file
    uint16_t top;   // a block's other picture, whose frame is 0, or FRAME_NO_FILE
    uint32_t color; // FrameColor
    float place[3];
    union {
        // It reaches from `place` along its own axes. A floor has no height and a wall no depth;
        // those are seen from both sides.
        struct {
            float size[3];
            float tile;    // the length after which the picture repeats, or 0 for once a side
            float turn[4]; // from its axes to the world's: a unit quaternion, x y z w
        } block;
        struct {
            float radius;
        } sphere;
        struct {
            float end[3];
            float pen; // in pixels of the canvas
        } beam;
        struct {
            float scale_x, scale_y; // the length of a pixel of the sprite; negative to mirror it
            float angle;
        } billboard;
    };
} FrameSolid;

// It means something only if `shown`.
typedef struct {
    uint32_t shown;
    uint32_t after; // this many of the flat draws are behind it, and the rest in front
    float eye[3];
    float yaw, pitch; // pitch is from -pi/2 to pi/2
    float field;      // of view, upright; above 0 and below pi
    float light[3];   // a unit vector towards it
    float shade;      // from 0 to 1
    uint32_t fog_color;
    float fog_start, fog_end; // there is none unless the end is beyond the start
} FrameScene;

#endif
