#include "units/puzzle/screen/steps.h"

#include "units/puzzle/screen/unit.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 2000, MOST_CHANGES = 1 << 20 };

static uint32_t board_words(void)
{
    return (uint32_t)(puzzle_unit.play.board.cell_count * puzzle_unit.play.board.words);
}

static void note(Steps *steps, int stage, const PuzzleRule *rule)
{
    const Facts *now = puzzle_unit.play.board.cells;
    uint32_t first = steps->changes.count;
    for (uint32_t word = 0, words = board_words(); word < words; word++) {
        if (now[word] == steps->cells[word]) continue;
        *FRAME_APPEND(steps->changes, 1) = (StepChange){word, now[word] ^ steps->cells[word]};
        steps->cells[word] = now[word];
    }
    *FRAME_APPEND(steps->list, 1) = (Step){stage, rule, first, steps->changes.count};
}

static void watch(const PuzzlePlay *play, PuzzleStage stage, const PuzzleRule *rule, void *data)
{
    (void)play;
    Steps *steps = data;
    steps->cut_short |= steps->list.count >= MOST_STEPS || steps->changes.count >= MOST_CHANGES;
    if (!steps->cut_short) note(steps, (int)stage, rule);
}

// Does the step on show, or undoes it.
static void flip(Steps *steps)
{
    const Step *step = &steps->list.items[steps->at];
    for (uint32_t i = step->first; i < step->end; i++)
        steps->cells[steps->changes.items[i].word] ^= steps->changes.items[i].flipped;
}

void steps_play(Steps *steps, PuzzleMove move)
{
    PuzzlePlay *play = &puzzle_unit.play;
    steps_close(steps);
    steps->move = move;
    steps->cells = memcpy(puzzle_allocate(board_words(), sizeof(Facts)), play->board.cells,
                          board_words() * sizeof(Facts));
    play->watcher = watch;
    play->watcher_data = steps;
    play_move(play, move);
    play->watcher = NULL;
    note(steps, STAGE_END, NULL);
    for (steps->at = steps->list.count - 1; steps->at > 0;) steps_back(steps);
}

bool steps_forward(Steps *steps)
{
    if (steps->at + 1 == steps->list.count) return false;
    steps->at++;
    flip(steps);
    return true;
}

void steps_back(Steps *steps)
{
    if (steps->at == 0) return;
    flip(steps);
    steps->at--;
}

void steps_close(Steps *steps)
{
    free(steps->list.items);
    free(steps->changes.items);
    free(steps->cells);
    *steps = (Steps){0};
}
