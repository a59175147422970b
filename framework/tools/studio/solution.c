#include "tools/studio/solution.h"

#include "units/puzzle/rules/play.h"
#include "units/puzzle/screen/moves.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

char *solution_words(const PuzzleSolver *solver, const PuzzleGame *game, const char *time_limit,
                     const char *memory_limit)
{
    if (solver->state == SOLVE_SOLVED)
        return g_strdup_printf("won in %d move%s%s: %s", solver->depth,
                               solver->depth == 1 ? "" : "s",
                               game->uses_chance ? ", with luck" : "", solver->moves);
    if (solver->state == SOLVE_IMPOSSIBLE)
        return g_strdup(game->uses_chance
                            ? "no way was found, but the game has chance in it, so there may be one"
                            : "it cannot be won");
    bool late = solver->state == SOLVE_GOING;
    return g_strdup_printf("ran out of %s (%s); it takes at least %d moves",
                           late ? "time" : "memory", late ? time_limit : memory_limit,
                           solver->depth);
}

bool solution_can_be_shown(const PuzzleGame *game, const char *letters)
{
    return !strchr(letters, PUZZLE_MOVE_LETTERS[MOVE_TICK]) && game->prelude.realtime_interval <= 0;
}

static void tap_and_wait(Recording *recording, TKey key, double seconds)
{
    FrameInput input = frame_first_input();
    frame_put_key(&input.pressed, (int)key, key != 0);
    input.released = input.pressed;
    for (int frames = (int)(seconds / input.dt) + 1; frames > 0; frames--) {
        *FRAME_APPEND(recording->inputs, 1) = input;
        frame_next_input(&input);
    }
}

// Presses the key of the turn just played, and waits for those that `again` adds.
static void record_turn(Recording *recording, PuzzlePlay *play, TKey key)
{
    tap_and_wait(recording, key, MOVES_SECONDS);
    for (int turns = 0; play->outcome.again && !play->outcome.won && turns < PUZZLE_MOST_AGAINS;
         turns++) {
        tap_and_wait(recording, 0, play->game->prelude.again_interval);
        play_move(play, MOVE_TICK);
    }
}

Recording solution_record(const PuzzleGame *game, int index, const char *letters, uint64_t seed)
{
    static const char known[] = PUZZLE_MOVE_LETTERS;
    Recording recording = {.start.seed = seed};
    moves_open_at(&recording.start, index, "");
    char seed_text[24];
    snprintf(seed_text, sizeof seed_text, "%llu", (unsigned long long)seed);
    PuzzlePlay play;
    play_open(&play, game, seed_text);
    play_start(&play, &game->levels[index]);
    record_turn(&recording, &play, 0);
    for (; *letters; letters++) {
        PuzzleMove move = (PuzzleMove)(strchr(known, *letters) - known);
        play_move(&play, move);
        record_turn(&recording, &play, moves_key(move));
    }
    play_close(&play);
    return recording;
}
