// One level being played: turns, undo, restart and checkpoints.

#ifndef PUZZLE_RULES_PLAY_H
#define PUZZLE_RULES_PLAY_H

#include "units/puzzle/rules/match.h"

enum { PUZZLE_MOST_AGAINS = 10000, PUZZLE_MOST_SOUNDS = 32, PUZZLE_UNDO_BYTES = 64 << 20 };

#define PUZZLE_ENDLESS                                                                             \
    "this rule would go on for ever, so it has been stopped. Does it undo its own work, or does "  \
    "another rule?"

// The moments of a turn that a watcher is told of, with the board as it is just then.
typedef enum {
    STAGE_INPUT, // the players have their marks
    STAGE_RULE,  // a rule has changed the board, or given a command
    STAGE_MOVEMENT,
    STAGE_RIGID_RETRY, // a rigid movement was blocked, so the turn starts again without its group
} PuzzleStage;

typedef struct PuzzlePlay PuzzlePlay;

// `rule` is NULL for the other stages.
typedef void PuzzleWatcher(const PuzzlePlay *play, PuzzleStage stage, const PuzzleRule *rule,
                           void *data);

// What the last move did.
typedef struct {
    bool changed, won, cancelled, restarted, checkpoint;
    bool again;          // a MOVE_TICK is due, before any other move
    const char *message; // or NULL
    int endless_line;    // of a rule that would have gone on for ever and was stopped; or 0
    int again_line;      // of the rule that asked for `again`
    const PuzzleSound *sounds[PUZZLE_MOST_SOUNDS];
    int sound_count;
} PuzzleOutcome;

typedef struct {
    uint8_t box[256], i, j;
} PuzzleDice;

struct PuzzlePlay {
    const PuzzleGame *game;
    Board board;
    PuzzleOutcome outcome;
    bool no_winning; // the level goes on whatever the board is like
    bool searching;  // keep no undo and no sounds, and leave a restart undone
    PuzzleWatcher *watcher;
    void *watcher_data;

    PuzzleDice dice;
    uint64_t *restart_point;
    uint64_t *undo; // a ring of snapshots
    size_t undo_first, undo_count, undo_room;
    bool restarting;

    // Of the turn in progress.
    Matches matches;
    uint64_t *players, *marked; // planes
    uint8_t *rigid;             // by cell and layer: the rigid group that has steered it
    uint32_t commands, banned;
    const char *message;
    Facts created[PUZZLE_MOST_WORDS], destroyed[PUZZLE_MOST_WORDS];
    Facts rolled_clear[PUZZLE_MOST_WORDS], rolled_set[PUZZLE_MOST_WORDS]; // a cell's, after chance
    bool audible;
    long effort;
};

void play_open(PuzzlePlay *play, const PuzzleGame *game, const char *seed);
void play_close(PuzzlePlay *play);

// The level need not be one of the game's own. `outcome` is that of the turn it may start with.
void play_start(PuzzlePlay *play, const PuzzleLevel *level);

// One turn, undo or restart. Fills in `outcome`.
void play_move(PuzzlePlay *play, PuzzleMove move);

// Plays the turn that `again` asks for. False if none is due or the level is won. Also false after
// PUZZLE_MOST_AGAINS of them, or fewer heavy ones: then `again` is still set, and its rule is the
// endless one. `spent` starts at 0.
bool play_again(PuzzlePlay *play, long *spent);

// Plays all of those. The outcome is the last one's.
void play_settle(PuzzlePlay *play);

// The game's sound for one of the events that have no subject, or NULL.
const PuzzleSound *puzzle_sound_of(const PuzzleGame *game, SoundEvent event);

// ---- Within this folder ----

// From 0 to count - 1 (dice.c).
void dice_seed(PuzzleDice *dice, const char *seed);
int64_t dice_roll(PuzzleDice *dice, int64_t count);

// Applies a list of rules (rules.c).
void rules_apply(PuzzlePlay *play, const RuleList *list);

// Carries out the movement marks (movement.c). False if that bans a rigid group.
bool movement_resolve(PuzzlePlay *play);

static inline void play_add_sound(PuzzlePlay *play, const PuzzleSound *sound)
{
    PuzzleOutcome *outcome = &play->outcome;
    if (sound == NULL || outcome->sound_count == PUZZLE_MOST_SOUNDS) return;
    for (int i = 0; i < outcome->sound_count; i++)
        if (outcome->sounds[i]->seed == sound->seed) return;
    outcome->sounds[outcome->sound_count++] = sound;
}

static inline void play_tell(const PuzzlePlay *play, PuzzleStage stage, const PuzzleRule *rule)
{
    if (play->watcher) play->watcher(play, stage, rule, play->watcher_data);
}

#endif
