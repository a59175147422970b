#include "units/puzzle/rules/replay.h"

#include <string.h>

static void settle(PuzzlePlay *play, PuzzleReplay *replay)
{
    const PuzzleGame *game = play->game;
    for (;;) {
        play_settle(play);
        if (replay->endless_line == 0 || play->outcome.again)
            replay->endless_line = play->outcome.endless_line;
        if (!play->outcome.won) break;
        replay->wins++;
        play->outcome.won = false;
        play->no_winning =
            ++replay->level == game->level_count || game->levels[replay->level].message;
        if (!play->no_winning) play_start(play, &game->levels[replay->level]);
    }
    replay->abandoned = play->outcome.again;
}

PuzzleReplay replay_begin(PuzzlePlay *play, int level)
{
    PuzzleReplay replay = {.level = level};
    play->no_winning = false;
    play_start(play, &play->game->levels[level]);
    settle(play, &replay);
    return replay;
}

void replay_moves(PuzzlePlay *play, PuzzleReplay *replay, const char *moves)
{
    static const char letters[] = PUZZLE_MOVE_LETTERS;
    for (; *moves && !replay->abandoned; moves++) {
        play_move(play, (PuzzleMove)(strchr(letters, *moves) - letters));
        settle(play, replay);
    }
}
