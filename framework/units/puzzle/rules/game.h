// A PuzzleScript game, compiled. It never changes, so any number of plays can share one.
//
// All that can be true of a cell is a *fact* with a number: first the objects, and then eight for
// each layer, of which five are its movement marks. A set of facts is `words` 64-bit words.

#ifndef PUZZLE_RULES_GAME_H
#define PUZZLE_RULES_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PUZZLE_MOST_BYTES = 4 << 20,
    PUZZLE_MOST_OBJECTS = 1024,
    PUZZLE_MOST_LAYERS = 512,
    PUZZLE_MOST_NAMES = 8192,
    PUZZLE_MOST_VARIANTS = 200000, // of all the rules together
    PUZZLE_MOST_MEMORY = 256 << 20,
    PUZZLE_MOST_BRACKETS = 32, // in a rule
    PUZZLE_MOST_CELLS = 256,   // in a rule
    PUZZLE_MOST_RIGID = 30,    // groups
    PUZZLE_LONGEST_SIDE = 255, // of a level
    PUZZLE_MOST_WARNINGS = 20,
    PUZZLE_MOST_WORDS = (PUZZLE_MOST_OBJECTS + 8 * PUZZLE_MOST_LAYERS) / 64,
};

typedef uint64_t Facts;

static inline bool facts_have(const Facts *facts, int fact)
{
    return facts[fact / 64] >> (fact % 64) & 1;
}

static inline void facts_add(Facts *facts, int fact)
{
    facts[fact / 64] |= UINT64_C(1) << (fact % 64);
}

// The first five are also the movement marks, in the order of their facts.
typedef enum {
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_ACTION,
    MOVE_TICK,
    MOVE_UNDO,
    MOVE_RESTART
} PuzzleMove;

#define PUZZLE_MOVE_LETTERS "UDLRXTZ!"
#define PUZZLE_TRANSPARENT 0xFF000000u

typedef struct {
    const char *name; // in small letters, as are all names
    int line;
    int layer;
    uint32_t pixels[5][5]; // 0xRRGGBB or PUZZLE_TRANSPARENT
} PuzzleObject;

typedef enum { NAME_OBJECT, NAME_ANY_OF, NAME_ALL_OF } NameKind;

// An object's own name, another name for one, a property ("or") or an aggregate ("and").
typedef struct {
    const char *text;
    int line;
    NameKind kind;
    int count;
    uint16_t *objects;
    int layer;    // that they all share, or -1
    Facts *facts; // the same objects as a set
} PuzzleName;

typedef enum {
    COMMAND_SFX0,
    COMMAND_CANCEL = 11,
    COMMAND_CHECKPOINT,
    COMMAND_RESTART,
    COMMAND_WIN,
    COMMAND_MESSAGE,
    COMMAND_AGAIN,
    COMMAND_COUNT
} PuzzleCommand;

// The first eleven events are sfx0 to sfx10.
typedef enum {
    SOUND_SFX0,
    SOUND_CANCEL = 11,
    SOUND_UNDO,
    SOUND_RESTART,
    SOUND_TITLE_SCREEN,
    SOUND_START_GAME,
    SOUND_END_GAME,
    SOUND_START_LEVEL,
    SOUND_END_LEVEL,
    SOUND_SHOW_MESSAGE,
    SOUND_CLOSE_MESSAGE,
    SOUND_MOVE,
    SOUND_CANT_MOVE,
    SOUND_CREATE,
    SOUND_DESTROY,
    SOUND_EVENT_COUNT
} SoundEvent;

typedef struct {
    SoundEvent event;
    uint32_t seed;
    const PuzzleName *subject; // from SOUND_MOVE on
    uint8_t marks;             // a bit for each PuzzleMove that it is for
} PuzzleSound;

// One cell of a rule: what it must be, and what it becomes.
typedef struct {
    Facts *all, *none;
    const Facts **any;  // a fact from each of these; ends with NULL
    Facts *clear, *set; // NULL if the cell stays as it is
    Facts *random;      // one of these objects is put in; or NULL
    Facts *wander;      // the "up" mark of each layer that is sent a random way; or NULL
    Facts *steered;     // in a rigid rule, the "up" mark of each layer whose movement it sets
    uint8_t gaps;       // the ellipses that come before it in its bracket
    uint8_t offset;     // from the bracket's first cell, were those empty
} RuleCell;

// A condition on one cell that can be tested on the whole board at once.
typedef struct {
    const uint16_t *facts; // it has one of these, or if `absent` none
    uint16_t count;
    uint8_t offset;
    bool absent;
    bool after_gap; // so its place is not known, only that it must be somewhere
} RuleClue;

typedef struct {
    RuleCell *cells;
    RuleClue *clues;
    uint16_t cell_count, clue_count;
    uint8_t gaps;
} RuleBracket;

// One variant of a line: a single direction, and nothing left to choose.
typedef struct {
    Facts *needs; // all of these must be somewhere on the board
    RuleBracket *brackets;
    uint8_t bracket_count;
    uint8_t direction; // PuzzleMove
    bool rigid;
    bool rewrites; // it has a right side
    uint32_t commands;
    int line;
    const char *message;
} PuzzleRule;

typedef struct {
    PuzzleRule *rules;
    int count;
    Facts *needs;  // what all of its rules need
    bool random;   // one match of all is chosen
    bool rolls;    // it draws random numbers
    int rigid;     // its number among the rigid groups, from 1; or 0
    int loop_back; // the group to go back to if there has been a change; or -1
} RuleGroup;

typedef struct {
    RuleGroup *groups;
    int count;
} RuleList;

typedef struct {
    enum { WIN_NO, WIN_SOME, WIN_ALL } kind;
    const PuzzleName *subject;
    const PuzzleName *on; // or NULL
} PuzzleWin;

// A level, or a message between levels.
typedef struct {
    const char *message; // NULL for a level
    int width, height;
    const PuzzleName **cells; // row by row
    int line;
    size_t start, end;  // the bytes of its rows in the source, without the last line ending
    size_t *row_starts; // the byte of the source at which each row has its first letter
} PuzzleLevel;

typedef struct {
    const char *title, *author, *homepage; // NULL if not given
    uint32_t background_color, text_color;
    double key_repeat_interval, again_interval;
    double realtime_interval;          // 0 for a game of turns
    int flickscreen[2], zoomscreen[2]; // width and height; 0 if not given
    bool run_rules_on_level_start, norepeat_action, require_player_movement, throttle_movement;
    bool noundo, noaction, norestart, scanline;
} PuzzlePrelude;

typedef struct {
    int line; // 0 if it is about the whole game
    char cause[400];
} PuzzleError;

// Something that the language lets pass, and that is probably not what was meant.
typedef struct {
    int line;
    const char *cause;
} PuzzleWarning;

typedef struct {
    PuzzlePrelude prelude;
    PuzzleObject *objects; // in the order in which they are drawn
    PuzzleName **names;    // in the order of the source
    Facts **layers;        // the objects of each
    PuzzleSound *sounds;
    PuzzleWin *wins;
    PuzzleLevel *levels;
    int object_count, name_count, layer_count, sound_count, win_count, level_count;
    RuleList early, late;
    const PuzzleName *player, *background;
    PuzzleWarning warnings[PUZZLE_MOST_WARNINGS]; // the first ones
    int warning_count;

    int first_mark; // the fact for "up" in layer 0
    int fact_count, words;
    Facts *object_facts;
    int rigid_groups;
    bool uses_chance;
    struct Arena *memory;
} PuzzleGame;

static inline int puzzle_mark(const PuzzleGame *game, int layer, int move)
{
    return game->first_mark + 8 * layer + move;
}

// NULL if the source has a mistake; the error is the first one.
PuzzleGame *puzzle_compile(const char *source, size_t size, PuzzleError *error);
void puzzle_free(PuzzleGame *game);

// In capitals or not. NULL if the game has no such name.
const PuzzleName *puzzle_name(const PuzzleGame *game, const char *text);

// Where the level of that number is among the levels and messages, counting only levels and from 1;
// -1 if there is none.
int puzzle_level_index(const PuzzleGame *game, int number);

// Without the messages.
int puzzle_level_count(const PuzzleGame *game);

#endif
