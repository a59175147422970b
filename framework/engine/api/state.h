// All that a run of a game keeps. Only engine/api sees it; other folders use the calls of core.h.

#ifndef API_STATE_H
#define API_STATE_H

#include "engine/api/core.h"
#include "engine/api/disk.h"

enum { CORE_MOST_AT_EXIT = 32, CORE_RECENT_FILES = 61 };

// What goes back to Setup's choice at the start of every frame.
typedef struct {
    float pen;
    float text_size;
    CoreFile *font;  // NULL for the usual one
    uint32_t manner; // of FrameView
} CoreStyle;

typedef FRAME_LIST(char) CoreText;

typedef struct {
    char name[FRAME_LONGEST_SAVED_NAME];
    bool is_text;    // a number and a text may have the same name
    char *text;      // NULL if there is none
    double number;   // NaN if there is none
    double known;    // what LoadValue gave, or what was saved after that; NaN before it
    uint64_t listed; // one more than the last frame whose record has it
    uint32_t index;  // in that record
} CoreValue;

typedef struct {
    CoreLesson lesson;
    FrameStart start;
    FrameInput input;
    FrameOutput output;
    CoreStyle style, first_style;
    uint32_t width, height; // of the screen
    FrameColor paper;       // the background with which a frame starts
    bool in_setup;
    uint64_t random;
    uint64_t frames; // finished so far
    double seconds;  // the sum of every dt so far
    double idle;     // the part of that in which a plain program waited for its window
    // Since each key went down: in this frame, and in the one before.
    double held_seconds[FRAME_KEY_COUNT], held_before[FRAME_KEY_COUNT];
    FrameKeys asked; // in the whole run
    CoreText scratch;
    char title[256];
    FRAME_LIST(CoreValue) values;
    void (*tidy)(void);
    bool wants_mouse;
    Table files;                               // of CoreFile
    CoreFile *recent_files[CORE_RECENT_FILES]; // by the address at which their names were given
    Disk disk;
    CoreFile *music_file; // NULL in silence
    FrameSound music;
    uint32_t tunes; // started so far

    // For the stand-ins of libc.h.
    struct {
        bool seeded;
        uint32_t recent[31], oldest;
    } rand;
    int64_t date; // 0 until it is asked for
    void (*at_exit[CORE_MOST_AT_EXIT])(void);
    int at_exit_count;
} Core;

// The calls of pulka.h take no context, so there is just this one.
extern Core core;

// The slow half of core_draw.
__attribute__((cold)) void core_grow_draws(void);

// Adds a draw whose other fields are 0, for the caller to fill in where it lies: copying one that
// has just been put together takes a processor several times as long.
static inline FrameDraw *core_draw(FrameKind kind, FrameColor color, float x, float y)
{
    FrameOutput *output = &core.output;
    if (output->draws.count >= output->draws.capacity) core_grow_draws();
    FrameDraw *draw = &output->draws.items[output->draws.count++];
    *draw = (FrameDraw){kind, color, x, y, .triangle = {0}};
    return draw;
}

// Adds to the record's strings, within the limit for a frame.
FrameString core_add_text(const char *text);

// Adds to the frame's input what the sticks and the first gamepad stand in for.
void core_add_gamepads(FrameKeys held_before);

// The view of what is drawn from now on.
void core_set_view(FrameView view);

// Takes out the frame's kept draws, or else all the others. Gives how many.
uint32_t core_erase(bool kept);

// Finishes the frame as the game's last.
_Noreturn void core_end(int status);

// Zeroed memory. Running out of it stops the game.
void *core_allocate(size_t size);

#endif
