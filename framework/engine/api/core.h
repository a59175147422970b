// The inside of pulka.h. The lesson's calls read the input record and fill in the output record;
// nothing here touches a window, a sound device or the clock.

#ifndef API_CORE_H
#define API_CORE_H

#include "engine/api/disk.h"
#include "engine/api/files.h"
#include "engine/records/fault.h"
#include "engine/records/input.h"
#include "engine/records/output.h"

#include <pulka.h>

// For one frame. Going past one is taken for a loop that has run away.
enum {
    CORE_MOST_DRAWS = 2000000,
    CORE_MOST_SOLIDS = 500000,
    CORE_MOST_TEXT = 4 << 20,
    CORE_MOST_WATCHES = 10000,
    CORE_MOST_SOUNDS = 100000
};

typedef struct {
    void (*setup)(void); // may be NULL
    void (*draw)(Real dt);
    void (*fail)(const char *message); // a mistake in the lesson; must not return
    const char *const *folders;        // where its files are looked for, in order; ends with NULL
    bool has_tools;                    // it is run by pulka, and not given away

    // The game has called exit, and this is its last record. Must not return.
    void (*end)(const FrameOutput *output);

    // These may be NULL.
    void (*fault)(Fault fault);    // takes the place of `fail` for a range check; must not return
    void (*found)(FrameText file); // is told how a file was when it was first opened
    void (*print)(const char *text, size_t size); // is given what WriteLn writes, at once
} CoreLesson;

enum { CORE_MOST_FAREWELLS = 32 };

// What goes back to Setup's choice at the start of every frame.
typedef struct {
    float pen;
    float text_size;
} CoreStyle;

typedef FRAME_LIST(char) CoreText;

typedef struct {
    char name[FRAME_LONGEST_SAVED_NAME];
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
    uint64_t random;
    uint64_t frames; // finished so far
    double seconds;  // the sum of every dt so far
    // Since each key went down: in this frame, and in the one before.
    double held_seconds[FRAME_KEY_COUNT], held_before[FRAME_KEY_COUNT];
    CoreText scratch;
    char title[256];
    FRAME_LIST(CoreValue) values;
    bool wants_mouse;
    CoreFiles files;
    Disk disk;
    CoreFile *music_file; // NULL in silence
    FrameSound music;
    uint32_t tunes; // started so far

    // For the stand-ins of libc.h.
    struct {
        bool seeded;
        uint32_t recent[31], oldest;
    } rand;
    int64_t date;                                 // 0 until it is asked for
    void (*farewells[CORE_MOST_FAREWELLS])(void); // from atexit
    int farewell_count;
} Core;

// The calls of pulka.h take no context, so there is just this one.
extern Core core;

// Begins a run, or a fresh one. The lesson's own variables are not its business. The
// start record's texts must outlive the run.
void core_start(CoreLesson lesson, const FrameStart *start);

// Runs Setup if this is the first frame, then Draw. The record is good until the next call.
const FrameOutput *core_frame(const FrameInput *input);

__attribute__((format(printf, 1, 2))) _Noreturn void core_fail(const char *format, ...);

// The same for a range check that has failed. `file` is NULL if the place is not known.
_Noreturn void core_fault(const char *file, Fault fault);

// Finishes the frame as the game's last.
_Noreturn void core_end(int status);

// The slow half of core_number.
float core_odd_number(Real value, const char *procedure, const char *parameter);

// A lesson's number as the output record takes it; a NaN or an infinity is the lesson's mistake.
static inline float core_number(Real value, const char *procedure, const char *parameter)
{
    return fabs(value) <= FRAME_FARTHEST ? (float)value
                                         : core_odd_number(value, procedure, parameter);
}

// The same for a size, where anything below 0 is 0.
static inline float core_size(Real value, const char *procedure, const char *parameter)
{
    float size = core_number(value, procedure, parameter);
    return size > 0 ? size : 0;
}

// For a parameter of the procedure that they are used in.
#define CORE_NUMBER(parameter) core_number(parameter, __func__, #parameter)
#define CORE_SIZE(parameter) core_size(parameter, __func__, #parameter)

static inline void core_draw(FrameDraw draw)
{
    if (core.output.draws.count >= CORE_MOST_DRAWS)
        core_fail("this frame has drawn over %d things. Does a loop here never end?",
                  CORE_MOST_DRAWS);
    frame_add_draw(&core.output, draw);
}

// Writes units / 10^decimals backwards from its terminator at `end`, and gives its start. `trim`
// leaves out the zeros that end the fraction.
char *core_decimal(char *end, bool minus, uint64_t units, int decimals, bool trim);

// A picture that has that frame; anything else is the lesson's mistake.
CoreFile *core_picture(const char *name, int frame);

// A zoom outside the limits is the lesson's mistake.
Real core_zoom(Real zoom, const char *procedure);

// The view of what is drawn from now on.
void core_set_view(FrameView view);

// Joins the items as WriteLn does. The text is good until the next call.
const char *core_join(const PulkaItem *items);

// Saves a value even if it has not changed. With a `leader`, saved so in the same frame, the two
// are stored together or not at all.
void core_save_with(const char *name, Real value, const char *leader);

// Adds to what the frame prints in the terminal.
void core_print(const char *text, size_t size);

#endif
