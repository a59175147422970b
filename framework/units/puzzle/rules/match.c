// The search starts from the bracket's rarest clue. If even that is common, all the clues' planes
// are slid into line and combined first. Either way, each candidate is then tested cell by cell.

#include "units/puzzle/rules/match.h"

#include <stdlib.h>

enum { RARE = 6 };

static inline bool cell_fits(const Board *board, const RuleCell *pattern, int cell)
{
    const Facts *facts = board_cell(board, cell);
    Facts wrong = 0;
    for (int w = 0; w < board->words; w++)
        wrong |= (pattern->all[w] & ~facts[w]) | (pattern->none[w] & facts[w]);
    if (wrong) return false;
    for (const Facts **any = pattern->any; *any; any++) {
        Facts found = 0;
        for (int w = 0; w < board->words; w++) found |= (*any)[w] & facts[w];
        if (!found) return false;
    }
    return true;
}

bool match_holds(const Board *board, const RuleBracket *bracket, int direction, Match match)
{
    int step = match_step(board, direction);
    for (const RuleCell *cell = bracket->cells; cell < bracket->cells + bracket->cell_count; cell++)
        if (!cell_fits(board, cell, match_cell(match, cell, step))) return false;
    return true;
}

typedef struct {
    const Board *board;
    const RuleBracket *bracket;
    int direction, step;
    Matches *matches;
} Search;

static void add(Matches *matches, Match match)
{
    if (matches->count == MOST_MATCHES) return;
    if (matches->count == matches->room) {
        matches->room = 2 * matches->room + 64;
        matches->items = puzzle_resize(matches->items, (size_t)matches->room, sizeof(Match));
    }
    matches->items[matches->count++] = match;
}

// Tests the cells up to the next gap, and then tries each length of that gap. `slack` is how many
// cells the gaps may still take.
static void extend(const Search *search, const RuleCell *cell, Match match, int gaps, int slack)
{
    const RuleCell *end = search->bracket->cells + search->bracket->cell_count;
    search->matches->steps += search->board->words;
    for (; cell < end && cell->gaps == gaps; cell++)
        if (!cell_fits(search->board, cell, match_cell(match, cell, search->step))) return;
    if (cell == end) {
        add(search->matches, match);
        return;
    }
    for (int length = 0; length <= slack && search->matches->steps < MOST_EFFORT; length++)
        extend(search, cell, match | (Match)length << (gaps == 0 ? 8 : 0), gaps + 1,
               slack - length);
}

static inline void try_start(const Search *search, int start)
{
    const Board *board = search->board;
    if (start < 0 || start >= board->cell_count) return;
    int x = board->places[start][0], y = board->places[start][1];
    bool across = search->direction >= MOVE_LEFT;
    int along = across ? x : y, side = across ? board->width : board->height;
    int slack = (search->direction & 1 ? side - along : along + 1) - search->bracket->cell_count;
    if (slack < 0) return;
    int order = across ? y * board->width + x : start;
    extend(search, search->bracket->cells, (Match)order << 32 | (Match)start << 16, 0, slack);
}

static int cells_with(const Board *board, const RuleClue *clue)
{
    int count = board->counts[clue->facts[0]];
    for (int i = 1; i < clue->count; i++) count += board->counts[clue->facts[i]];
    return count;
}

static void search_from(const Search *search, const RuleClue *clue)
{
    const Board *board = search->board;
    for (int i = 0; i < clue->count; i++) {
        const uint64_t *plane = board_plane(board, clue->facts[i]);
        for (int w = 0, left = board->counts[clue->facts[i]]; left > 0; w++) {
            EACH_BIT (bit, plane[w]) {
                try_start(search, w * 64 + (int)bit - clue->offset * search->step);
                left--;
            }
        }
    }
}

static void gather_clue(const Board *board, const RuleClue *clue, uint64_t *plane)
{
    for (int w = 0; w < board->plane_words; w++) plane[w] = 0;
    for (int i = 0; i < clue->count; i++) {
        if (board->counts[clue->facts[i]] == 0) continue;
        const uint64_t *more = board_plane(board, clue->facts[i]);
        for (int w = 0; w < board->plane_words; w++) plane[w] |= more[w];
    }
}

// Keeps the starts from which the clue holds. False if none is left.
static bool narrow(const Search *search, const RuleClue *clue, uint64_t *starts)
{
    const Board *board = search->board;
    int words = board->plane_words, shift = clue->offset * search->step;
    const uint64_t *plane = board_plane(board, clue->facts[0]);
    if (clue->count > 1) {
        gather_clue(board, clue, starts + words);
        plane = starts + words;
    }
    int whole = shift >> 6, part = shift & 63;
    uint64_t left = 0, invert = clue->absent ? ~UINT64_C(0) : 0;
    uint64_t low = whole >= 0 && whole < words ? plane[whole] : 0;
    for (int w = 0; w < words; w++) {
        int next = w + whole + 1;
        uint64_t high = next >= 0 && next < words ? plane[next] : 0;
        left |= starts[w] &= (low >> part | high << 1 << (63 - part)) ^ invert;
        low = high;
    }
    return left;
}

static void search_everywhere(const Search *search, const RuleClue *rarest)
{
    const RuleBracket *bracket = search->bracket;
    uint64_t *starts = search->matches->plane;
    for (int w = 0; w < search->board->plane_words; w++) starts[w] = ~UINT64_C(0);
    if (rarest && !narrow(search, rarest, starts)) return;
    for (const RuleClue *clue = bracket->clues; clue < bracket->clues + bracket->clue_count; clue++)
        if (clue != rarest && !clue->after_gap && !narrow(search, clue, starts)) return;
    for (int w = 0; w < search->board->plane_words; w++)
        EACH_BIT (bit, starts[w]) try_start(search, w * 64 + (int)bit);
}

static int by_order(const void *a, const void *b)
{
    return *(const Match *)a < *(const Match *)b ? -1 : 1;
}

static void sort(Match *items, int count)
{
    int sorted = 1;
    while (sorted < count && items[sorted - 1] < items[sorted]) sorted++;
    if (count - sorted > 64) {
        qsort(items, (size_t)count, sizeof *items, by_order);
        return;
    }
    for (; sorted < count; sorted++) {
        Match match = items[sorted];
        int place = sorted;
        for (; place > 0 && items[place - 1] > match; place--) items[place] = items[place - 1];
        items[place] = match;
    }
}

void match_find(const Board *board, const RuleBracket *bracket, int direction, Matches *matches)
{
    const RuleClue *rarest = NULL;
    int fewest = INT32_MAX, first = matches->count;
    matches->steps = board->plane_words;
    for (const RuleClue *clue = bracket->clues; clue < bracket->clues + bracket->clue_count;
         clue++) {
        if (clue->absent) continue;
        int count = cells_with(board, clue);
        if (count == 0) return;
        if (count < fewest && !clue->after_gap) rarest = clue, fewest = count;
    }
    Search search = {board, bracket, direction, match_step(board, direction), matches};
    if (fewest <= RARE)
        search_from(&search, rarest);
    else
        search_everywhere(&search, rarest);
    if (matches->count > first + 1) sort(matches->items + first, matches->count - first);
}
