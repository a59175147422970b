// Usage: conformance [--time] FOLDER...
// Replays every case in the folders (a folder with game.txt, case.txt and expected.txt) and tries
// every game that an index.tsv of invalid ones lists. With --time it prints, for each case, its
// name and the warm milliseconds to compile it and to replay it.

#include "platform/clock.h"
#include "units/puzzle/rules/replay.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    int passed, failed;
    int with_line, at_line;
    bool timing;
} tally;

static char *read_in(const char *folder, const char *name, size_t *size)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, size, NULL);
    return text;
}

static char *field(const char *text, const char *name)
{
    const char *start = strstr(text, name);
    start = start ? start + strlen(name) : "";
    return g_strstrip(g_strndup(start, strcspn(start, "\n")));
}

typedef struct {
    const char *source, *moves, *seed;
    size_t size;
    int level;
    PuzzleGame *game;
} Case;

// Each gives the seconds that it took. As in the reference's figures, starting a level is not
// counted.

static double compile_once(const Case *c, char **board)
{
    (void)board;
    PuzzleError error;
    double start = os_now();
    puzzle_free(puzzle_compile(c->source, c->size, &error));
    return os_now() - start;
}

static double replay_once(const Case *c, char **board)
{
    PuzzlePlay play;
    play_open(&play, c->game, c->seed);
    PuzzleReplay replay = replay_begin(&play, c->level);
    double start = os_now();
    replay_moves(&play, &replay, c->moves);
    double seconds = os_now() - start;
    if (board) *board = puzzle_board_text(&play.board);
    play_close(&play);
    return seconds;
}

static double milliseconds(double (*work)(const Case *c, char **board), const Case *c)
{
    double seconds = 0;
    int runs = 0;
    for (double start = os_now(); runs < 2 || os_now() - start < 0.005; runs++)
        seconds += work(c, NULL);
    return seconds * 1000 / runs;
}

// Gives what is wrong, to be freed, or NULL.
static char *try_case(const char *folder, const char *description)
{
    Case c = {0};
    g_autofree char *source = read_in(folder, "game.txt", &c.size),
                    *expected = read_in(folder, "expected.txt", NULL);
    g_autofree char *level = field(description, "level:"), *moves = field(description, "moves:"),
                    *seed = field(description, "seed:");
    PuzzleError error;
    c.source = source, c.moves = moves, c.seed = seed,
    c.game = puzzle_compile(source, c.size, &error);
    if (c.game == NULL) return g_strdup_printf("line %d: %s", error.line, error.cause);
    c.level = puzzle_level_index(c.game, (int)strtol(level, NULL, 10));

    g_autofree char *board = NULL;
    if (c.level >= 0) replay_once(&c, &board);
    if (tally.timing && c.level >= 0)
        printf("%s\t%.4f\t%.6f\n", folder, milliseconds(compile_once, &c),
               milliseconds(replay_once, &c));
    puzzle_free(c.game);
    return g_strcmp0(board, expected) == 0 ? NULL : g_strdup("the board is not the expected one");
}

static void count(const char *name, char *flaw)
{
    ++*(flaw ? &tally.failed : &tally.passed);
    if (flaw) fprintf(stderr, "not ok - %s: %s\n", name, flaw);
    g_free(flaw);
}

static void try_invalid(const char *folder, const char *index)
{
    g_auto(GStrv) rows = g_strsplit(index, "\n", 0);
    for (char **row = rows + 1; *row && strchr(*row, '\t'); row++) {
        char *tab = strchr(*row, '\t');
        *tab = '\0';
        size_t size = 0;
        g_autofree char *source = read_in(folder, *row, &size);
        PuzzleError error;
        PuzzleGame *game = puzzle_compile(source, size, &error);
        long line = strtol(tab + 1, NULL, 10);
        count(*row, game ? g_strdup("it is not refused") : NULL);
        tally.with_line += line > 0;
        tally.at_line += line > 0 && !game && error.line == line;
        if (line > 0 && !game && error.line != line)
            fprintf(stderr, "# %s: line %d, not %ld: %s\n", *row, error.line, line, error.cause);
        puzzle_free(game);
    }
}

static void try_folder(const char *folder)
{
    g_autofree char *description = read_in(folder, "case.txt", NULL),
                    *index = read_in(folder, "index.tsv", NULL);
    if (description) count(folder, try_case(folder, description));
    if (index && g_str_has_prefix(index, "file\tline")) try_invalid(folder, index);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) try_folder(path);
    }
}

int main(int word_count, char **words)
{
    tally.timing = word_count > 1 && strcmp(words[1], "--time") == 0;
    for (int i = 1 + tally.timing; i < word_count; i++) try_folder(words[i]);
    if (tally.with_line > 0) {
        printf("%d of %d refusals name the expected line\n", tally.at_line, tally.with_line);
        count("lines of refusals",
              tally.at_line * 10 >= tally.with_line * 9 ? NULL : g_strdup("under 90%"));
    }
    if (!tally.timing) printf("%d passed, %d failed\n", tally.passed, tally.failed);
    return tally.failed > 0 || tally.passed == 0;
}
