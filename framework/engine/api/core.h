// The inside of pulka.h, for the units and for the program that runs a game. A game's calls read
// the input record and fill in the output record; nothing here touches a window, a sound device or
// the clock.

#ifndef API_CORE_H
#define API_CORE_H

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
    void (*sleep)(double seconds);                // only a plain C program may
} CoreLesson;

// Begins a run, or a fresh one. The lesson's own variables are not its business. The
// start record's texts must outlive the run.
void core_start(CoreLesson lesson, const FrameStart *start);

// Runs Setup if this is the first frame, then Draw. The record is good until the next call.
const FrameOutput *core_frame(const FrameInput *input);

// The records of the frame that is being played.
const FrameInput *core_input(void);
FrameOutput *core_output(void);

// How many frames have been finished.
uint64_t core_frames(void);

// To so many seconds after the start, unless it is past that. A plain program has no dt to do it.
void core_move_clock_on(double seconds);

// The seconds since the start, as the stand-ins for the C library's clocks have them. The second
// moves them on, if they are behind, by a time that the processor has no share in.
double core_clock(void);
void core_idle_until(double seconds);

const CoreLesson *core_lesson(void);

// From the start record; see frame_find_text.
const char *core_start_text(const char *kind, const char *name);

// The start record's seed. Setting it is for a check, which plays a game of rules in many runs.
uint64_t core_seed(void);
void core_set_seed(uint64_t seed);

float core_pen(void);
float core_text_size(void);

// The font file of the next texts, or NULL for the usual font.
CoreFile *core_font(void);
void core_set_font(CoreFile *font);

// Has `tidy` called after this Draw and every later one, when none of the game's code is running.
void core_after_frames(void (*tidy)(void));

void core_want_mouse(bool wanted);

bool core_in_setup(void);
void core_set_screen(uint32_t width, uint32_t height);

// How the next draws are seen. A manner lasts as the pen's width does.
FrameView core_view(void);
void core_set_manner(uint32_t manner);

// A TKey that is not in pulka.h is so much more than its key in the records. That keeps a letter in
// quotes, such as 'A', from being taken for one.
enum { CORE_MORE_KEYS = 200 };

// The records' key for a TKey; 0 if it is none.
int core_key(int key);

// Any number but that of a player with a gamepad is the lesson's mistake.
void core_need_player(Integer player, const char *procedure);

__attribute__((format(printf, 1, 2))) _Noreturn void core_fail(const char *format, ...);

// The same for a range check that has failed. `file` is NULL if the place is not known.
_Noreturn void core_fault(const char *file, Fault fault);

// The slow half of core_number.
__attribute__((cold)) float core_odd_number(Real value, const char *procedure,
                                            const char *parameter);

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

// Adds a draw whose other fields are 0, for the caller to fill in.
FrameDraw *core_add_draw(FrameKind kind, FrameColor color, float x, float y);

// Adds a draw of the kind FRAME_TEXT, and fills in its string.
void core_draw_text(FrameDraw draw, const char *text);

// Writes units / 10^decimals backwards from its terminator at `end`, and gives its start. `trim`
// leaves out the zeros that end the fraction.
char *core_decimal(char *end, bool minus, uint64_t units, int decimals, bool trim);

// A picture that has that frame; anything else is the lesson's mistake.
CoreFile *core_picture(const char *name, int frame);

// A zoom outside the limits is the lesson's mistake.
Real core_zoom(Real zoom, const char *procedure);

// Joins the items as WriteLn does. The text is good until the next call.
const char *core_join(const PulkaItem *items);

// Saves a value even if it has not changed. With a `leader`, saved so in the same frame, the two
// are stored together or not at all.
void core_save_with(const char *name, Real value, const char *leader);

// The loaded text is NULL if there is none, and is good until the next save.
void core_save_text(const char *name, const char *text);
const char *core_load_text(const char *name);

// Adds to what the frame prints in the terminal.
void core_print(const char *text, size_t size);

#endif
