#include "puzzle/replay.h"

#include <stdio.h>
#include <stdlib.h>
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

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char *puzzle_board_text(const Board *board)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            const char *names[PUZZLE_MOST_OBJECTS];
            size_t count = 0;
            for (int object = 0; object < board->game->object_count; object++)
                if (board_has(board, x, y, object))
                    names[count++] = board->game->objects[object].name;
            if (count == 0) names[count++] = "-";
            qsort(names, count, sizeof *names, by_bytes);
            for (size_t i = 0; i < count; i++)
                fprintf(file, "%s%c", names[i],
                        i + 1 < count          ? '+'
                        : x + 1 < board->width ? ' '
                                               : '\n');
        }
    }
    fclose(file);
    return text;
}
