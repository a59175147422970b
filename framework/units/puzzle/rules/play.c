#include "units/puzzle/rules/play.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    TURN_REAL,
    TURN_OPENING, // at the start of a level, where a win does not count
    TURN_TRIAL,   // only to see whether `again` would do anything
} TurnKind;

void play_open(PuzzlePlay *play, const PuzzleGame *game, const char *seed)
{
    *play = (PuzzlePlay){.game = game};
    if (game->uses_chance) dice_seed(&play->dice, seed);
}

void play_close(PuzzlePlay *play)
{
    board_close(&play->board);
    void *owned[] = {play->restart_point, play->undo, play->matches.items, play->players,
                     play->rigid};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) free(owned[i]);
    *play = (PuzzlePlay){.game = play->game,
                         .dice = play->dice,
                         .searching = play->searching,
                         .no_winning = play->no_winning,
                         .watcher = play->watcher,
                         .watcher_data = play->watcher_data};
}

// ---- Undo ----

static size_t snapshot_bytes(const PuzzlePlay *play)
{
    return board_snapshot_words(&play->board) * sizeof(uint64_t);
}

static uint64_t *undo_at(const PuzzlePlay *play, size_t place)
{
    return play->undo +
           (play->undo_first + place) % play->undo_room * board_snapshot_words(&play->board);
}

// Keeps the board as it was at board_begin. When the memory is full, the oldest goes.
static void remember(PuzzlePlay *play)
{
    const Board *board = &play->board;
    if (play->searching) return;
    if (play->undo_count == play->undo_room && play->undo_first == 0 &&
        play->undo_room * snapshot_bytes(play) < PUZZLE_UNDO_BYTES / 2) {
        play->undo_room = play->undo_room * 2 + 2;
        play->undo = puzzle_resize(play->undo, play->undo_room, snapshot_bytes(play));
    }
    if (play->undo_count == play->undo_room) play->undo_first++, play->undo_count--;
    uint64_t *snapshot =
        memcpy(undo_at(play, play->undo_count++), board->planes, snapshot_bytes(play));
    for (int i = 0; i < board->changed_count; i++) {
        int cell = board->changed[i];
        for (int w = 0; w * 64 < play->game->object_count; w++)
            EACH_BIT (bit, (board_cell(board, cell)[w] ^ board->were[i * board->words + w]) &
                               play->game->object_facts[w])
                snapshot[(w * 64 + (int)bit) * board->plane_words + cell / 64] ^= UINT64_C(1)
                                                                                  << (cell % 64);
    }
}

static void undo(PuzzlePlay *play)
{
    while (play->undo_count > 0 && memcmp(undo_at(play, play->undo_count - 1), play->board.planes,
                                          snapshot_bytes(play)) == 0)
        play->undo_count--;
    if (play->undo_count == 0) return;
    board_restore(&play->board, undo_at(play, --play->undo_count));
    play->outcome.changed = true;
    play_add_sound(play, puzzle_sound_of(play->game, SOUND_UNDO));
}

// ---- Sounds ----

const PuzzleSound *puzzle_sound_of(const PuzzleGame *game, SoundEvent event)
{
    for (int i = game->sound_count - 1; i >= 0; i--)
        if (game->sounds[i].event == event) return &game->sounds[i];
    return NULL;
}

static void speak(PuzzlePlay *play, bool undone)
{
    const PuzzleGame *game = play->game;
    if (play->message) play->outcome.message = play->message;
    if (!play->audible) return;
    if (undone) play->outcome.sound_count = 0;
    EACH_BIT (sfx, play->commands & ((1u << COMMAND_CANCEL) - 1))
        play_add_sound(play, puzzle_sound_of(game, (SoundEvent)sfx));
    for (const PuzzleSound *sound = game->sounds;
         sound < game->sounds + game->sound_count && !undone; sound++) {
        if (sound->event < SOUND_CREATE) continue;
        const Facts *seen = sound->event == SOUND_CREATE ? play->created : play->destroyed;
        for (int w = 0; w * 64 < game->object_count; w++)
            if (seen[w] & sound->subject->facts[w]) play_add_sound(play, sound);
    }
}

// ---- A turn ----

static bool commanded(const PuzzlePlay *play, PuzzleCommand command)
{
    return play->commands >> command & 1;
}

static void mark_players(PuzzlePlay *play, PuzzleMove move)
{
    Board *board = &play->board;
    const PuzzleGame *game = play->game;
    for (int p = 0; p < board->plane_words; p++) {
        play->players[p] = move == MOVE_TICK ? 0 : board_plane_word(board, game->player, p);
        EACH_BIT (place, play->players[p]) {
            int cell = p * 64 + (int)place;
            for (int w = 0; w * 64 < game->object_count; w++) {
                EACH_BIT (bit, board_cell(board, cell)[w] & game->player->facts[w]) {
                    int mark = puzzle_mark(game, game->objects[w * 64 + (int)bit].layer, (int)move);
                    board_flip(board, cell, mark / 64,
                               ~board_cell(board, cell)[mark / 64] & UINT64_C(1) << (mark % 64));
                }
            }
        }
    }
}

// True also if there was no player to move.
static bool a_player_has_left(const PuzzlePlay *play)
{
    PuzzleName any_part = *play->game->player;
    any_part.kind = NAME_ANY_OF;
    uint64_t were = 0, left = 0;
    for (int p = 0; p < play->board.plane_words; p++) {
        were |= play->players[p];
        left |= play->players[p] & ~board_plane_word(&play->board, &any_part, p);
    }
    return left || !were;
}

static bool is_met(const Board *board, const PuzzleWin *win)
{
    for (int p = 0; p < board->plane_words; p++) {
        uint64_t subjects = board_plane_word(board, win->subject, p);
        uint64_t places = win->on && subjects ? board_plane_word(board, win->on, p) : subjects;
        if (subjects & (win->kind == WIN_ALL ? ~places : places)) return win->kind == WIN_SOME;
    }
    return win->kind != WIN_SOME;
}

static bool is_won(const PuzzlePlay *play)
{
    const PuzzleGame *game = play->game;
    for (int i = 0; i < game->win_count && !commanded(play, COMMAND_WIN); i++)
        if (!is_met(&play->board, &game->wins[i])) return false;
    return game->win_count > 0 || commanded(play, COMMAND_WIN);
}

// Rules, movement and late rules. A blocked rigid group starts it over, banned.
static void run_rules(PuzzlePlay *play, PuzzleMove move)
{
    int sounds = play->outcome.sound_count;
    board_begin(&play->board);
    play->banned = 0;
    play->effort = 0;
    for (;;) {
        play->commands = 0;
        play->message = NULL;
        for (int w = 0; w < play->board.words; w++) play->created[w] = play->destroyed[w] = 0;
        mark_players(play, move);
        play_tell(play, STAGE_INPUT, NULL);
        rules_apply(play, &play->game->early);
        if (movement_resolve(play)) break;
        board_take_back(&play->board);
        play->outcome.sound_count = sounds;
        play_tell(play, STAGE_RIGID_RETRY, NULL);
    }
    play_tell(play, STAGE_MOVEMENT, NULL);
    rules_apply(play, &play->game->late);
}

static bool take_turn(PuzzlePlay *play, PuzzleMove move, TurnKind kind);

static void restart(PuzzlePlay *play)
{
    play->restarting = true;
    board_restore(&play->board, play->restart_point);
    if (play->game->prelude.run_rules_on_level_start) take_turn(play, MOVE_TICK, TURN_OPENING);
    play_add_sound(play, puzzle_sound_of(play->game, SOUND_RESTART));
    play->commands = 0;
    play->restarting = false;
    play->outcome.restarted = play->outcome.changed = true;
}

// Whether another turn would change anything. The numbers that it draws stay drawn.
static bool try_another_turn(PuzzlePlay *play)
{
    PuzzleWatcher *watcher = play->watcher;
    int again_line = play->outcome.again_line;
    play->watcher = NULL;
    bool worth_it = take_turn(play, MOVE_TICK, TURN_TRIAL);
    play->watcher = watcher;
    play->outcome.again_line = again_line;
    return worth_it;
}

// A trial gives whether it did anything worth doing for real.
static bool take_turn(PuzzlePlay *play, PuzzleMove move, TurnKind kind)
{
    PuzzleOutcome *outcome = &play->outcome;
    play->audible = play->game->sound_count > 0 && !play->searching && kind != TURN_TRIAL;
    outcome->again = false;
    run_rules(play, move);

    bool refused = move != MOVE_TICK && play->game->prelude.require_player_movement &&
                   !a_player_has_left(play);
    if (refused || commanded(play, COMMAND_CANCEL)) {
        board_take_back(&play->board);
        if (kind == TURN_TRIAL) return play->commands != 1u << COMMAND_CANCEL;
        outcome->cancelled = true;
        if (refused) play->commands = 0, play->message = NULL;
        speak(play, true);
        if (!refused) play_add_sound(play, puzzle_sound_of(play->game, SOUND_CANCEL));
        return false;
    }
    bool changed = board_objects_changed(&play->board), restarts = commanded(play, COMMAND_RESTART);
    if (restarts || (changed && move != MOVE_TICK)) remember(play);
    if (kind == TURN_TRIAL && (changed || restarts || commanded(play, COMMAND_WIN))) {
        board_take_back(&play->board);
        return true;
    }
    if (kind != TURN_TRIAL) speak(play, restarts);
    outcome->restarted |= restarts;
    if (restarts && !play->restarting && !play->searching) restart(play);
    outcome->changed |= changed;
    if (kind == TURN_REAL && !play->no_winning && is_won(play)) outcome->won = true;
    if (commanded(play, COMMAND_CHECKPOINT)) {
        memcpy(play->restart_point, play->board.planes, snapshot_bytes(play));
        outcome->checkpoint = true;
    }
    if (changed && commanded(play, COMMAND_AGAIN)) outcome->again = try_another_turn(play);
    return false;
}

static void clear_outcome(PuzzlePlay *play)
{
    memset(&play->outcome, 0, offsetof(PuzzleOutcome, sounds));
    play->outcome.sound_count = 0;
}

void play_start(PuzzlePlay *play, const PuzzleLevel *level)
{
    const PuzzleGame *game = play->game;
    play_close(play);
    board_open(&play->board, game, level);
    size_t words = (size_t)play->board.plane_words;
    play->players = puzzle_allocate(4 * words, sizeof(uint64_t));
    play->marked = play->players + words;
    play->matches.plane = play->marked + words;
    if (game->rigid_groups > 0)
        play->rigid = puzzle_allocate((size_t)play->board.cell_count, (size_t)game->layer_count);
    play->restart_point = memcpy(puzzle_resize(NULL, 1, snapshot_bytes(play)), play->board.planes,
                                 snapshot_bytes(play));
    if (game->prelude.run_rules_on_level_start) take_turn(play, MOVE_TICK, TURN_OPENING);
}

void play_move(PuzzlePlay *play, PuzzleMove move)
{
    const PuzzlePrelude *prelude = &play->game->prelude;
    clear_outcome(play);
    if (move <= MOVE_TICK) {
        take_turn(play, move, TURN_REAL);
    } else if (move == MOVE_UNDO && !prelude->noundo) {
        undo(play);
    } else if (move == MOVE_RESTART && !prelude->norestart) {
        board_begin(&play->board);
        remember(play);
        restart(play);
    }
}

bool play_again(PuzzlePlay *play, long *spent)
{
    const long most = 4 * MOST_EFFORT, least_each = most / PUZZLE_MOST_AGAINS;
    if (!play->outcome.again || play->outcome.won) return false;
    if (*spent >= most) {
        play->outcome.endless_line = play->outcome.again_line;
        return false;
    }
    play_move(play, MOVE_TICK);
    *spent += play->effort > least_each ? play->effort : least_each;
    return true;
}

void play_settle(PuzzlePlay *play)
{
    PuzzleOutcome *outcome = &play->outcome;
    for (long spent = 0;;) {
        int endless_line = outcome->endless_line;
        bool restarted = outcome->restarted;
        if (!play_again(play, &spent)) return;
        outcome->restarted |= restarted;
        if (endless_line) outcome->endless_line = endless_line;
    }
}
