// The output record: all that a lesson gives back in one frame. A record stands alone, so any one
// can be drawn, judged or stored without those before it; only a kept picture is the sum of many.

#ifndef RECORDS_OUTPUT_H
#define RECORDS_OUTPUT_H

#include "engine/records/keys.h"
#include "engine/records/scene.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FRAME_WIDTH = 800, FRAME_HEIGHT = 600 }; // of the screen, unless the game chooses
enum { FRAME_SHORTEST_SIDE = 32, FRAME_LONGEST_SIDE = 2048, FRAME_MOST_CORNERS = 10000 };

// Every number in a draw is finite and at most this far from 0.
#define FRAME_FARTHEST 1e9f

// 0xTTRRGGBB, where TT is transparency: 0 is solid, so that a learner's 0xFF8800 is orange.
typedef uint32_t FrameColor;

// Where a NUL-terminated string starts in the record's strings. 0 is always "". A learner's text
// is meant as UTF-8, but may hold any bytes.
typedef uint32_t FrameString;

typedef enum {
    FRAME_POINT,
    FRAME_LINE,
    FRAME_RECTANGLE,
    FRAME_CIRCLE,
    FRAME_TRIANGLE,
    FRAME_TEXT,
    FRAME_SPRITE,
    FRAME_POLYGON,
    FRAME_ELLIPSE,
    FRAME_ARC,
    FRAME_KIND_COUNT
} FrameKind;

typedef enum { FRAME_LEFT, FRAME_CENTER, FRAME_RIGHT } FrameAlign;
typedef enum { FRAME_SANS, FRAME_MONO, FRAME_OWN_FONT } FrameFont;

// Sizes are never negative. A pen of 0 means filled; an outline lies inside its shape.
typedef struct {
    uint32_t kind; // FrameKind
    FrameColor color;
    float x, y;
    union {
        struct {
            float pen; // the diameter of the dot
        } point;
        struct {
            float x2, y2, pen;
        } line;
        struct {
            float width, height, pen;
        } rectangle;
        struct {
            float radius, pen;
        } circle;
        struct {
            float x2, y2, x3, y3;
        } triangle;
        struct {
            float size; // from the top of one line to the top of the next
            FrameString string;
            uint8_t align; // FrameAlign, of each line about x
            uint8_t font;  // FrameFont
            uint16_t file; // of FRAME_OWN_FONT, in the record's files
        } text;
        struct {
            float angle;
            float scale_x, scale_y; // negative to mirror it about its origin
            uint16_t file;          // in the record's files
            uint16_t frame;         // below columns * rows
        } sprite;                   // its colour is a tint
        struct {
            float pen;             // its outline is of lines from corner to corner
            uint32_t first, count; // in the record's corners; at least one, which is at (x, y)
        } polygon;
        struct {
            float radius_x, radius_y, pen;
        } ellipse;
        struct {
            float radius, angle, sweep, pen; // it goes clockwise from `angle`
        } arc;
    };
} FrameDraw;

typedef struct {
    float x, y;
} FrameCorner;

typedef struct {
    FrameString name;
    FrameString text; // the value as WriteLn shows it
    double number;    // NaN if the value is not a number
} FrameWatch;

// A text that a unit leaves for the tools. Its name says what it is.
typedef struct {
    FrameString name, text;
} FrameNote;

// A saved value that has changed.
typedef struct {
    FrameString name;
    FrameString leader; // if any: this one is stored only if the frame's save of that name is
    double number;
    double before;    // what the game took it to be; NaN if it has never asked
    uint32_t is_text; // the value is `text`, and not `number`
    FrameString text;
} FrameSave;

// A picture, sound, font or map that the frame uses.
typedef struct {
    uint64_t stamp;           // changes when the file does
    FrameString name;         // as the lesson wrote it
    FrameString path;         // where it was found
    uint16_t width, height;   // of one frame of a picture
    uint16_t columns, rows;   // of its frames; at least 1
    float origin_x, origin_y; // in a frame
} FrameFile;

typedef enum { FRAME_REPLACE, FRAME_ADD, FRAME_REMOVE } FrameWriteKind;

// A change that the game has made to a file of its own.
typedef struct {
    uint32_t kind; // FrameWriteKind
    FrameString path;
    FrameString data; // it may hold NULs
    uint32_t size;
} FrameWrite;

// A volume is from 0 to 1, a pitch from 1/16 to 16, and a pan from -1 to 1.
typedef struct {
    uint32_t file;
    int32_t priority;
    float volume, pitch, pan;
    uint32_t placed; // heard from `place`, and not by its pan
    float place[3];  // right of, above and behind the listener; it is at its loudest within 1
} FrameSound;

// How the draws from `first` up to the next view's are seen: (x, y) is in the middle of the canvas.
// Those before the first view are seen through frame_screen.
typedef struct {
    uint32_t first;
    float x, y, zoom;
    uint32_t manner; // any of those below
} FrameView;

// Kept draws go into the kept picture, which lies over the background and under all other draws.
enum { FRAME_KEPT = 1, FRAME_GLOWING = 2 };

// What the kept draws of a run add up to.
typedef struct {
    uint32_t *pixels; // premultiplied 0xAARRGGBB, top row first; NULL while it is blank
    int width, height, stride;
    uint64_t version; // two pictures with the same one are alike
} FramePicture;

#define FRAME_LEAST_ZOOM 0.001 // and its inverse is the greatest

// A growing array. One whose capacity is 0 does not own its items.
#define FRAME_LIST(Type)                                                                           \
    struct {                                                                                       \
        Type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

// Start from all zeros and frame_clear.
typedef struct {
    uint32_t width, height; // of the screen
    FrameColor background;
    uint32_t wiped;       // the kept picture is blank again before this frame's draws
    FramePicture picture; // blank as the game gives it; for whoever shows the record to fill in
    FrameString title;
    uint32_t erased; // how many draws ClearScreen painted over
    uint32_t tune;   // 0 for no music; a new number whenever the music starts from its beginning
    FrameSound music;
    uint32_t wants_mouse; // to be captured at the next click
    uint32_t wants_text;  // the frame has asked what is typed, so a phone offers its keyboard
    uint32_t ended;       // the game has called exit, so this frame is its last
    int32_t exit_status;
    FrameKeys asked;      // all that the game has asked about, in this frame or before
    uint32_t reads_mouse; // in this frame it has asked where the mouse is, or about its buttons
    FrameScene scene;
    FRAME_LIST(FrameSolid) solids;
    FRAME_LIST(FrameDraw) draws;
    FRAME_LIST(FrameCorner) corners;
    FRAME_LIST(FrameView) views;   // in the order of their draws
    FRAME_LIST(FrameSound) sounds; // the effects that start in this frame
    FRAME_LIST(FrameFile) files;
    FRAME_LIST(FrameWrite) writes;
    FRAME_LIST(FrameWatch) watches;
    FRAME_LIST(FrameSave) saves;
    FRAME_LIST(FrameNote) notes;
    FRAME_LIST(char) strings;
    FRAME_LIST(char) printed; // for the terminal; not NUL-terminated
} FrameOutput;

// NOLINTNEXTLINE(bugprone-sizeof-expression): the items may well be pointers
#define FRAME_ITEM_SIZE(list) (sizeof *(list).items)

// Adds `more` unset items to a FRAME_LIST and gives the first. Aborts if memory runs out.
#define FRAME_APPEND(list, more)                                                                   \
    ((list).count + (more) > (list).capacity                                                       \
         ? (void)((list).items = frame_grow((list).items, FRAME_ITEM_SIZE(list),                   \
                                            (list).count + (more), &(list).capacity))              \
         : (void)0,                                                                                \
     (list).count += (more), (list).items + (list).count - (more))

// As realloc, but it aborts if memory runs out.
void *frame_resize(void *memory, size_t size);

void *frame_grow(void *items, size_t item_size, uint32_t needed, uint32_t *capacity);

// Makes the record blank, and keeps its memory for the next frame.
void frame_clear(FrameOutput *output);
void frame_free(FrameOutput *output);

FrameString frame_add_string(FrameOutput *output, const char *text);

void frame_add_note(FrameOutput *output, const char *name, const char *text);

// The text of the last note of that name, or NULL.
const char *frame_find_note(const FrameOutput *output, const char *name);

static inline const char *frame_string(const FrameOutput *output, FrameString string)
{
    return output->strings.items + string;
}

static inline FrameView frame_screen(const FrameOutput *output)
{
    return (FrameView){.x = (float)output->width / 2, .y = (float)output->height / 2, .zoom = 1};
}

// The draws come in runs, numbered from 0 to views.count. This is how one is seen, and where it
// ends.
static inline FrameView frame_view(const FrameOutput *output, uint32_t run)
{
    return run > 0 ? output->views.items[run - 1] : frame_screen(output);
}

static inline uint32_t frame_view_end(const FrameOutput *output, uint32_t run)
{
    return run < output->views.count ? output->views.items[run].first : output->draws.count;
}

static inline void frame_add_draw(FrameOutput *output, FrameDraw draw)
{
    *FRAME_APPEND(output->draws, 1) = draw;
}

#endif
