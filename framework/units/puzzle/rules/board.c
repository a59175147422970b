#include "units/puzzle/rules/board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *puzzle_resize(void *items, size_t count, size_t size)
{
    void *resized = realloc(items, count * size + 1);
    if (resized) return resized;
    fputs("Pulka has run out of memory.\n", stderr);
    abort();
}

void *puzzle_allocate(size_t count, size_t size)
{
    return memset(puzzle_resize(NULL, count, size), 0, count * size);
}

static inline void flip(Board *board, int cell, int word, Facts facts)
{
    Facts *own = board->cells + (ptrdiff_t)cell * board->words + word;
    *own ^= facts;
    EACH_BIT (bit, facts) {
        int fact = word * 64 + (int)bit;
        board->planes[(ptrdiff_t)fact * board->plane_words + cell / 64] ^= UINT64_C(1)
                                                                           << (cell % 64);
        int count = board->counts[fact] + (int)(*own >> bit & 1) * 2 - 1;
        board->counts[fact] = (uint16_t)count;
        board->present[word] = (board->present[word] & ~(UINT64_C(1) << bit)) | (Facts)(count > 0)
                                                                                    << bit;
    }
}

void board_flip(Board *board, int cell, int word, Facts facts)
{
    if (!board->has_changed[cell]) {
        board->has_changed[cell] = true;
        Facts *was = board->were + (ptrdiff_t)board->changed_count * board->words;
        for (int w = 0; w < board->words; w++) was[w] = board_cell(board, cell)[w];
        board->changed[board->changed_count++] = (uint16_t)cell;
    }
    flip(board, cell, word, facts);
}

// The first background that the level names, going by columns, or else the game's own.
static int background_of(const PuzzleGame *game, const PuzzleLevel *level)
{
    for (int cell = 0; cell < level->width * level->height; cell++) {
        const PuzzleName *name =
            level->cells[cell % level->height * level->width + cell / level->height];
        for (int i = 0; i < name->count; i++)
            if (facts_have(game->layers[game->background->layer], name->objects[i]))
                return name->objects[i];
    }
    return game->background->objects[0];
}

void board_open(Board *board, const PuzzleGame *game, const PuzzleLevel *level)
{
    size_t cells = (size_t)level->width * (size_t)level->height, words = (size_t)game->words;
    *board = (Board){game,
                     level->width,
                     level->height,
                     (int)cells,
                     game->words,
                     (int)(cells + 63) / 64,
                     .cells = puzzle_allocate(cells * words, sizeof(Facts)),
                     .counts = puzzle_allocate(64 * words, sizeof(uint16_t)),
                     .places = puzzle_resize(NULL, cells, 2),
                     .changed = puzzle_resize(NULL, cells, sizeof(uint16_t)),
                     .were = puzzle_resize(NULL, cells * words, sizeof(Facts)),
                     .has_changed = puzzle_allocate(cells, sizeof(bool))};
    board->planes =
        puzzle_allocate((size_t)game->fact_count * (size_t)board->plane_words, sizeof(uint64_t));
    int background = background_of(game, level), cell = 0;
    for (int x = 0; x < board->width; x++) {
        for (int y = 0; y < board->height; y++, cell++) {
            const Facts *facts = level->cells[y * level->width + x]->facts;
            Facts floor = 0;
            board->places[cell][0] = (uint8_t)x, board->places[cell][1] = (uint8_t)y;
            for (int w = 0; w * 64 < game->object_count; w++) {
                flip(board, cell, w, facts[w]);
                floor |= facts[w] & game->layers[game->background->layer][w];
            }
            if (!floor) flip(board, cell, background / 64, UINT64_C(1) << (background % 64));
        }
    }
}

void board_close(Board *board)
{
    void *owned[] = {board->cells,   board->planes, board->counts,     board->places,
                     board->changed, board->were,   board->has_changed};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) free(owned[i]);
    *board = (Board){0};
}

bool board_cell_is(const Board *board, int cell, const PuzzleName *name)
{
    Facts has = 0, lacks = 0;
    for (int w = 0; w < board->words; w++) {
        has |= name->facts[w] & board_cell(board, cell)[w];
        lacks |= name->facts[w] & ~board_cell(board, cell)[w];
    }
    return name->kind == NAME_ALL_OF ? !lacks : has;
}

uint64_t board_plane_word(const Board *board, const PuzzleName *name, int word)
{
    uint64_t cells = board_plane(board, name->objects[0])[word];
    for (int i = 1; i < name->count; i++) {
        uint64_t more = board_plane(board, name->objects[i])[word];
        cells = name->kind == NAME_ALL_OF ? cells & more : cells | more;
    }
    return cells;
}

void board_begin(Board *board)
{
    for (int i = 0; i < board->changed_count; i++) board->has_changed[board->changed[i]] = false;
    board->changed_count = 0;
}

bool board_objects_changed(const Board *board)
{
    for (int i = 0; i < board->changed_count; i++)
        for (int w = 0; w * 64 < board->game->object_count; w++)
            if ((board_cell(board, board->changed[i])[w] ^ board->were[i * board->words + w]) &
                board->game->object_facts[w])
                return true;
    return false;
}

void board_take_back(Board *board)
{
    for (int i = 0; i < board->changed_count; i++)
        for (int w = 0; w < board->words; w++)
            flip(board, board->changed[i], w,
                 board_cell(board, board->changed[i])[w] ^ board->were[i * board->words + w]);
    board_begin(board);
}

bool board_marked(const Board *board, uint64_t *plane)
{
    bool any = false;
    for (int w = board->game->first_mark / 64; w < board->words; w++) {
        EACH_BIT (bit, board->present[w] & ~board->game->object_facts[w]) {
            const uint64_t *marked = board_plane(board, w * 64 + (int)bit);
            for (int i = 0; i < board->plane_words; i++)
                plane[i] = any ? plane[i] | marked[i] : marked[i];
            any = true;
        }
    }
    return any;
}

static void set_plane_word(Board *board, int fact, int word, uint64_t cells)
{
    EACH_BIT (bit, board_plane(board, fact)[word] ^ cells)
        board_flip(board, word * 64 + (int)bit, fact / 64, UINT64_C(1) << (fact % 64));
}

void board_restore(Board *board, const uint64_t *snapshot)
{
    size_t size = board_snapshot_words(board), words = (size_t)board->plane_words;
    for (size_t i = 0; i < size; i++)
        if (board->planes[i] != snapshot[i])
            set_plane_word(board, (int)(i / words), (int)(i % words), snapshot[i]);
    for (int w = board->game->first_mark / 64; w < board->words; w++)
        EACH_BIT (bit, board->present[w] & ~board->game->object_facts[w])
            for (int i = 0; i < board->plane_words; i++)
                set_plane_word(board, w * 64 + (int)bit, i, 0);
}
