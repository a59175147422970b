// Carries out the movement marks that the rules have left.

#include "units/puzzle/rules/play.h"

#include <string.h>

static void sound_off(PuzzlePlay *play, SoundEvent event, int cell, int layer, int move)
{
    const PuzzleGame *game = play->game;
    for (const PuzzleSound *sound = game->sounds; sound < game->sounds + game->sound_count;
         sound++) {
        if (sound->event != event || !(sound->marks >> move & 1)) continue;
        for (int w = 0; w * 64 < game->object_count; w++)
            if (board_cell(&play->board, cell)[w] & game->layers[layer][w] &
                sound->subject->facts[w])
                play_add_sound(play, sound);
    }
}

static bool try_move(PuzzlePlay *play, int cell, int layer, int move)
{
    Board *board = &play->board;
    const Facts *objects = play->game->layers[layer];
    int target = cell;
    if (move != MOVE_ACTION) {
        int along = board->places[cell][move < MOVE_LEFT],
            last = (move < MOVE_LEFT ? board->height : board->width) - 1;
        if (along == (move & 1 ? last : 0)) return false;
        target += match_step(board, move);
        for (int w = 0; w < board->words; w++)
            if (board_cell(board, target)[w] & objects[w]) return false;
    }
    if (play->audible) sound_off(play, SOUND_MOVE, cell, layer, move);
    for (int w = 0; target != cell && w < board->words; w++) {
        Facts moved = board_cell(board, cell)[w] & objects[w];
        if (moved) board_flip(board, cell, w, moved), board_flip(board, target, w, moved);
    }
    return true;
}

// True if a mark was carried out. A cell with none left is struck from the list.
static bool move_from(PuzzlePlay *play, int cell)
{
    Board *board = &play->board;
    const PuzzleGame *game = play->game;
    bool moved = false, blocked = false;
    play->effort += board->words;
    for (int w = game->first_mark / 64; w < board->words; w++) {
        EACH_BIT (bit, board_cell(board, cell)[w] & ~game->object_facts[w]) {
            int mark = w * 64 + (int)bit - game->first_mark;
            bool done = try_move(play, cell, mark / 8, mark % 8);
            if (done) board_flip(board, cell, w, UINT64_C(1) << bit);
            *(done ? &moved : &blocked) = true;
        }
    }
    if (!blocked) play->marked[cell / 64] ^= UINT64_C(1) << (cell % 64);
    return moved;
}

// Takes away the marks that could not be carried out. The first that a rigid rule has set bans its
// group.
static void give_up(PuzzlePlay *play, int cell)
{
    Board *board = &play->board;
    const PuzzleGame *game = play->game;
    int claim = 0;
    for (int w = game->first_mark / 64; w < board->words; w++) {
        Facts marks = board_cell(board, cell)[w] & ~game->object_facts[w];
        EACH_BIT (bit, marks) {
            int mark = w * 64 + (int)bit - game->first_mark;
            if (play->rigid && claim == 0) claim = play->rigid[cell * game->layer_count + mark / 8];
            if (play->audible) sound_off(play, SOUND_CANT_MOVE, cell, mark / 8, mark % 8);
        }
        if (marks) board_flip(board, cell, w, marks);
    }
    if (claim) play->banned |= 1u << claim;
}

// Sweep after sweep, so a contested cell goes to the first in order, and nothing swaps places.
bool movement_resolve(PuzzlePlay *play)
{
    Board *board = &play->board;
    uint32_t banned = play->banned;
    if (board_marked(board, play->marked)) {
        for (bool moved = true; moved;) {
            moved = false;
            for (int w = 0; w < board->plane_words; w++)
                EACH_BIT (bit, play->marked[w]) moved |= move_from(play, w * 64 + (int)bit);
        }
        for (int w = 0; w < board->plane_words; w++)
            EACH_BIT (bit, play->marked[w]) give_up(play, w * 64 + (int)bit);
    }
    if (play->rigid)
        memset(play->rigid, 0, (size_t)board->cell_count * (size_t)play->game->layer_count);
    return play->banned == banned;
}
