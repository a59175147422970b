// The input record: all that a lesson learns about the world in one frame.

#ifndef RECORDS_INPUT_H
#define RECORDS_INPUT_H

#include "engine/records/output.h"

#include <stdbool.h>
#include <stdint.h>

#define FRAME_USUAL_DT (1.0 / 60)
#define FRAME_LONGEST_DT 0.1

enum { FRAME_TYPED_ROOM = 64 };

enum { FRAME_MOST_SAVED = 1000, FRAME_LONGEST_SAVED_NAME = 200, FRAME_MOST_SAVED_TEXT = 1 << 20 };

// What arrives once, ahead of the first frame.
typedef struct {
    uint64_t seed;
    FRAME_LIST(char) texts; // a kind, a name and a text, each NUL-terminated, again and again
} FrameStart;

// The kinds of text.
#define FRAME_SUPPLIED_FILE "file"    // stands in for the file of that name
#define FRAME_SAVED_VALUE "saved"     // a number, as it was when the run began
#define FRAME_SAVED_TEXT "saved-text" // likewise
#define FRAME_BOOKMARK "memo"         // where a game that can take up its old place should start
#define FRAME_CODE_SUM "code"         // the checksum of the lesson that a recording was made with
#define FRAME_ASSET_SUM "asset"       // and of each picture, sound and map
#define FRAME_DATA "data"             // a file that the game opened, as it was; %XX is a byte
#define FRAME_ABSENT "absent"         // one that was not there
#define FRAME_LOCKED "locked"         // the text of such a one, if it cannot be made either
#define FRAME_DATE "date"             // when the run began, in seconds since 1970
#define FRAME_DATE_NAME "start"

// A game says where it has got to in a note of this name. The studio gives the latest one back, as
// a bookmark of the same name, when a save starts the game again.
#define FRAME_PLACE_NAME "place"

void frame_add_text(FrameStart *start, const char *kind, const char *name, const char *text);

// Adds the present date and time.
void frame_add_date(FrameStart *start);

typedef struct {
    const char *kind, *name, *text;
} FrameText;

// Steps through the texts, starting from all zeros. False after the last.
bool frame_next_text(const FrameStart *start, FrameText *text);

// The last one of that kind and name, or NULL.
const char *frame_find_text(const FrameStart *start, const char *kind, const char *name);

enum { FRAME_LEFT_STICK, FRAME_RIGHT_STICK, FRAME_STICKS };
enum { FRAME_FULL_TILT = 100 };

typedef struct {
    int8_t x, y; // up to FRAME_FULL_TILT either way
} FrameStick;

// A tap inside one frame is pressed and released, not held.
typedef struct {
    double dt;
    FrameKeys held; // at the end of the frame
    FrameKeys pressed;
    FrameKeys released;
    FrameStick sticks[FRAME_PLAYERS][FRAME_STICKS];
    float mouse_x, mouse_y; // on the canvas
    float wheel;
    float look_x, look_y; // how far a captured mouse has moved, in pixels
    bool captured;
    bool rewound; // the frames before this one were replayed, so the disk may be ahead of the game
    // UTF-8, in the order typed and with the keyboard's repeats. Backspace is \b and Enter is \n.
    char typed[FRAME_TYPED_ROOM];
} FrameInput;

// From -1 to 1 each way; any more is cut off.
FrameStick frame_stick(double x, double y);

// The input before anything has happened: the usual dt, and the mouse in the middle.
FrameInput frame_first_input(void);

// Notes that a key went down or came up. Says nothing new about a key that is already so.
void frame_set_key(FrameInput *input, int key, bool down);

// Adds as many whole letters to what has been typed as there is room for. False if not all.
bool frame_type(FrameInput *input, const char *letters);

// Takes the later input, without losing the events that `input` has from before it.
void frame_add_events(FrameInput *input, const FrameInput *later);

// Forgets the events of the frame that has been played, and keeps what is held.
void frame_next_input(FrameInput *input);

#endif
