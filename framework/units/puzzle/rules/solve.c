// Most of a board never changes, so one is stored as just the facts in which it differs from the
// start: the gaps between their numbers, a byte or two each. Boards lie one after another in the
// order in which they were found, which makes the store its own queue.

#include "units/puzzle/rules/solve.h"

#include <stdlib.h>
#include <string.h>

// Ahead of each board's bytes: where its parent is, the move from there, and its length.
enum { PARENT = 0, MOVE = 4, LENGTH = 5, HEADER = 8, LONGEST = 1 << 24 };

typedef struct {
    uint32_t place; // in the store, plus one
    uint32_t print; // part of the hash, which spares most visits to the store
} Slot;

typedef struct Search {
    PuzzlePlay play;
    PuzzleDice dice;
    uint64_t *start, *parent; // snapshots
    uint8_t *store;
    size_t used, room, most_bytes;
    size_t next, layer_end; // places in the store
    Slot *slots;
    size_t slot_count;
} Search;

static size_t length_at(const uint8_t *board)
{
    return board[LENGTH] | (size_t)board[LENGTH + 1] << 8 | (size_t)board[LENGTH + 2] << 16;
}

static bool make_room(PuzzleSolver *solver, size_t more)
{
    Search *search = solver->search;
    if (search->used + more <= search->room) return true;
    size_t table = search->slot_count * sizeof(Slot),
           most = search->most_bytes > table ? search->most_bytes - table : 0;
    size_t room = search->room + search->room / 4 + more;
    if (most > UINT32_MAX - 1) most = UINT32_MAX - 1;
    if (room > most) room = most;
    uint8_t *store = search->used + more <= room ? realloc(search->store, room) : NULL;
    if (store == NULL) return false;
    search->store = store;
    search->room = room;
    return true;
}

// Writes the present board after the end of the store, and gives its hash.
static uint64_t encode(Search *search, size_t *length)
{
    const Board *board = &search->play.board;
    uint8_t *first = search->store + search->used + HEADER, *byte = first;
    uint64_t hash = 0, last = 0;
    for (size_t w = 0, words = board_snapshot_words(board); w < words; w++) {
        uint64_t differences = board->planes[w] ^ search->start[w];
        if (!differences) continue;
        hash = (hash ^ hash >> 32 ^ differences) * UINT64_C(0x9E3779B97F4A7C15) + w;
        EACH_BIT (bit, differences) {
            uint64_t gap = w * 64 + bit - last;
            for (last += gap; gap >= 128; gap >>= 7) *byte++ = (uint8_t)(gap | 128);
            *byte++ = (uint8_t)gap;
        }
    }
    *length = (size_t)(byte - first);
    return (hash ^ hash >> 29) * UINT64_C(0xBF58476D1CE4E5B9);
}

static void decode(const Search *search, const uint8_t *board, uint64_t *snapshot)
{
    memcpy(snapshot, search->start, board_snapshot_words(&search->play.board) * sizeof *snapshot);
    const uint8_t *byte = board + HEADER, *end = byte + length_at(board);
    for (uint64_t fact = 0; byte < end; byte++) {
        int shift = 0;
        for (; *byte & 128; shift += 7) fact += (uint64_t)(*byte++ & 127) << shift;
        fact += (uint64_t)*byte << shift;
        snapshot[fact / 64] ^= UINT64_C(1) << (fact % 64);
    }
}

static size_t home_of(const Search *search, uint32_t print)
{
    return (size_t)((uint64_t)print * search->slot_count >> 32);
}

static bool grow_table(Search *search)
{
    size_t old_count = search->slot_count, count = old_count * 2 + 1024;
    Slot *old = search->slots;
    Slot *slots = search->room + (count + old_count) * sizeof(Slot) <= search->most_bytes
                      ? calloc(count, sizeof(Slot))
                      : NULL;
    if (slots == NULL) return false;
    search->slots = slots;
    search->slot_count = count;
    for (size_t i = 0; i < old_count; i++) {
        size_t at = home_of(search, old[i].print);
        while (old[i].place && slots[at].place) at = at + 1 == count ? 0 : at + 1;
        if (old[i].place) slots[at] = old[i];
    }
    free(old);
    return true;
}

// Keeps the present board if it is new. False if there is no memory for it.
static bool visit(PuzzleSolver *solver, uint32_t parent, PuzzleMove move)
{
    Search *search = solver->search;
    size_t most = HEADER + board_snapshot_words(&search->play.board) * 68, length;
    if (!make_room(solver, most) ||
        (solver->boards >= search->slot_count / 4 * 3 && !grow_table(search)))
        return false;
    uint32_t print = (uint32_t)(encode(search, &length) >> 32);
    if (length >= LONGEST) return false;
    uint8_t *board = search->store + search->used;
    size_t at = home_of(search, print);
    for (; search->slots[at].place; at = at + 1 == search->slot_count ? 0 : at + 1) {
        const uint8_t *other = search->store + search->slots[at].place - 1;
        if (search->slots[at].print == print && length_at(other) == length &&
            memcmp(other + HEADER, board + HEADER, length) == 0)
            return true;
    }
    search->slots[at] = (Slot){(uint32_t)search->used + 1, print};
    memcpy(board + PARENT, &parent, sizeof parent);
    board[MOVE] = (uint8_t)move;
    for (int i = 0; i < 3; i++) board[LENGTH + i] = (uint8_t)(length >> 8 * i);
    search->used += HEADER + length;
    solver->boards++;
    solver->bytes = search->room + search->slot_count * sizeof(Slot);
    return true;
}

static void spell_solution(PuzzleSolver *solver, uint32_t place, PuzzleMove last)
{
    const uint8_t *store = solver->search->store;
    solver->moves = puzzle_allocate((size_t)solver->depth + 1, 1);
    for (int i = solver->depth - 1; i >= 0; i--) {
        solver->moves[i] = PUZZLE_MOVE_LETTERS[last];
        last = store[place + MOVE];
        memcpy(&place, store + place + PARENT, sizeof place);
    }
    solver->state = SOLVE_SOLVED;
}

// A restart leads back to a board that has been seen, in fewer moves.
static void try_move(PuzzleSolver *solver, uint32_t place, PuzzleMove move)
{
    Search *search = solver->search;
    PuzzlePlay *play = &search->play;
    board_restore(&play->board, search->parent);
    if (play->game->uses_chance) play->dice = search->dice;
    play_move(play, move);
    bool in_vain = !play->outcome.changed && !play->outcome.won;
    play_settle(play);
    if (play->outcome.endless_line) solver->endless_line = play->outcome.endless_line;
    if (in_vain || play->outcome.restarted) return;
    if (play->outcome.won)
        spell_solution(solver, place, move);
    else if (!play->outcome.again && !visit(solver, place, move))
        solver->state = SOLVE_OUT_OF_MEMORY;
}

void solver_work(PuzzleSolver *solver, size_t boards)
{
    Search *search = solver->search;
    const PuzzlePrelude *prelude = &search->play.game->prelude;
    for (; boards > 0 && solver->state == SOLVE_GOING; boards--) {
        if (search->next == search->used) {
            solver->state = SOLVE_IMPOSSIBLE;
            return;
        }
        if (search->next == search->layer_end) solver->depth++, search->layer_end = search->used;
        uint32_t place = (uint32_t)search->next;
        decode(search, search->store + place, search->parent);
        search->next += HEADER + length_at(search->store + place);
        for (PuzzleMove move = MOVE_UP; move <= MOVE_TICK && solver->state == SOLVE_GOING; move++)
            if (move == MOVE_ACTION ? !prelude->noaction
                                    : move != MOVE_TICK || prelude->realtime_interval > 0)
                try_move(solver, place, move);
    }
}

void solver_open(PuzzleSolver *solver, const PuzzleGame *game, const PuzzleLevel *level,
                 const char *seed, size_t most_bytes)
{
    Search *search = puzzle_allocate(1, sizeof *search);
    *solver = (PuzzleSolver){.search = search};
    PuzzlePlay *play = &search->play;
    play_open(play, game, seed);
    play->searching = true;
    play_start(play, level);
    play_settle(play);
    solver->endless_line = play->outcome.endless_line;
    search->dice = play->dice;
    search->most_bytes = most_bytes;
    size_t words = board_snapshot_words(&play->board);
    search->start = memcpy(puzzle_allocate(2 * words, sizeof(uint64_t)), play->board.planes,
                           words * sizeof(uint64_t));
    search->parent = search->start + words;
    if (play->outcome.won)
        spell_solution(solver, 0, MOVE_TICK);
    else if (!play->outcome.again && !visit(solver, 0, MOVE_TICK))
        solver->state = SOLVE_OUT_OF_MEMORY;
}

void solver_close(PuzzleSolver *solver)
{
    Search *search = solver->search;
    play_close(&search->play);
    void *owned[] = {search->start, search->store, search->slots, search, solver->moves};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) free(owned[i]);
    *solver = (PuzzleSolver){0};
}
