// Usage: puzzle_bench GAME
// Solves its first level, and prints the boards found in a second of processor time and the bytes
// of the whole process's peak memory for each.

#include "units/puzzle/rules/solve.h"

#include <glib.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

int main(int word_count, char **words)
{
    g_autofree char *source = NULL;
    size_t size;
    if (word_count != 2 || !g_file_get_contents(words[1], &source, &size, NULL)) return 2;
    PuzzleError error;
    PuzzleGame *game = puzzle_compile(source, size, &error);
    if (game == NULL) return 2;
    PuzzleSolver solver;
    solver_open(&solver, game, &game->levels[puzzle_level_index(game, 1)], "1", 1 << 30);
    solver_work(&solver, SIZE_MAX);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double boards = (double)solver.boards;
    if (solver.state != SOLVE_SOLVED) return 1;
    printf("%.0f %.1f\n", boards * CLOCKS_PER_SEC / (double)clock(),
           (double)usage.ru_maxrss * 1024 / boards);
    solver_close(&solver);
    puzzle_free(game);
    return 0;
}
