// `pulka puzzle`: the rule engine without a window.

#include "platform/clock.h"
#include "platform/console.h"
#include "platform/file.h"
#include "platform/toolkit.h"
#include "tools/cli/cli.h"
#include "tools/run/replay.h"
#include "tools/studio/solution.h"
#include "tools/studio/studio.h"
#include "tools/studio/terminal.h"
#include "units/puzzle/rules/replay.h"
#include "units/puzzle/rules/solve.h"

#include <string.h>

enum { USUAL_SECONDS = 60, USUAL_MEGABYTES = 1024 };

typedef struct {
    const Arguments *arguments;
    const Lesson *lesson;
    const char *path;
    const PuzzleGame *game;
    const char *seed;
} Request;

static int report(const char *path, int line, const char *cause)
{
    g_autoptr(Problem) problem = problem_at(path, line, 0, "%s", cause);
    return cli_problem(problem);
}

static int report_endless(const Request *request, int line)
{
    return report(request->path, line, PUZZLE_ENDLESS);
}

static int chosen_level(const Request *request, int usual)
{
    return cli_number(request->arguments->options[OPTION_LEVEL], "--level", usual, 1,
                      puzzle_level_count(request->game));
}

static int lint(const Request *request)
{
    const PuzzleGame *game = request->game;
    for (int i = 0; i < game->warning_count; i++)
        report(request->path, game->warnings[i].line, game->warnings[i].cause);
    if (game->warning_count > 0)
        terminal_print(stdout, TERMINAL_TO_DO, "%s plays, but perhaps not as you meant",
                       request->path);
    else
        terminal_print(stdout, TERMINAL_GOOD, "%s has no mistakes", request->path);
    printf(": objects %d, layers %d, levels %d.\n", game->object_count, game->layer_count,
           puzzle_level_count(game));
    return CLI_WELL;
}

// A rule that is stopped after 200 passes is part of how some published games work, so the board is
// still theirs. It is told of all the same.
static int replay(const Request *request)
{
    const char *given = request->arguments->options[OPTION_MOVES];
    g_autofree char *moves = g_ascii_strup(given ? given : "", -1);
    if (moves[strspn(moves, PUZZLE_MOVE_LETTERS)])
        cli_refuse("--moves is made of U, D, L, R, X (action), Z (undo), T (tick) and ! (restart), "
                   "not \"%s\".",
                   given);
    PuzzlePlay play;
    play_open(&play, request->game, request->seed);
    PuzzleReplay result =
        replay_begin(&play, puzzle_level_index(request->game, chosen_level(request, 1)));
    replay_moves(&play, &result, moves);
    g_autofree char *board = puzzle_board_text(&play.board);
    play_close(&play);
    if (!result.abandoned) fputs(board, stdout);
    if (result.endless_line) report_endless(request, result.endless_line);
    return result.abandoned ? CLI_LESSON_FAILED : CLI_WELL;
}

static void search(PuzzleSolver *solver, int number, double seconds)
{
    double start = os_now(), shown = start;
    bool on_terminal = os_console_columns(stderr) > 0;
    // The batch follows the pace of the game, so that a slow one still keeps to the time.
    for (size_t batch = 1; solver->state == SOLVE_GOING && os_now() < start + seconds;) {
        double before = os_now();
        solver_work(solver, batch);
        batch = os_now() - before < 0.01 ? batch * 2 : batch / 2 + 1;
        if (!on_terminal || os_now() < shown + 0.2) continue;
        shown = os_now();
        fprintf(stderr, "\rLevel %d: %d moves deep, %zu boards, %zu MB, %.0f s ", number,
                solver->depth, solver->boards, solver->bytes >> 20, shown - start);
    }
    if (shown > start) fprintf(stderr, "\r%*s\r", 70, "");
}

static void show_solution(const Request *request, int number, const char *moves)
{
    if (!solution_can_be_shown(request->game, moves)) {
        puts("  " SOLUTION_NOT_SHOWN);
        return;
    }
    Recording recording = solution_record(request->game, puzzle_level_index(request->game, number),
                                          moves, g_ascii_strtoull(request->seed, NULL, 10));
    g_autofree char *name = g_strdup_printf("solution-%d", number);
    g_autofree char *command =
        replay_save(request->lesson, name, &recording, recording.inputs.count, NULL);
    if (command) printf("  Watch it: %s\n", command);
    fflush(stdout);
    if (request->arguments->options[OPTION_WATCH]) {
        OsError error;
        StudioEnd end = studio_run(request->lesson, &recording, &error);
        if (end == STUDIO_NO_DISPLAY) cli_refuse("--watch needs a display to open a window on.");
        if (end == STUDIO_NO_WINDOW) cli_refuse("%s", error.text);
    }
    recording_free(&recording);
}

static int solve_level(const Request *request, int number)
{
    const char *const *options = request->arguments->options;
    int seconds = cli_number(options[OPTION_SECONDS], "--seconds", USUAL_SECONDS, 1, 1000000);
    int megabytes =
        cli_number(options[OPTION_MEGABYTES], "--megabytes", USUAL_MEGABYTES, 1, 1000000);
    const PuzzleGame *game = request->game;
    PuzzleSolver solver;
    solver_open(&solver, game, &game->levels[puzzle_level_index(game, number)], request->seed,
                (size_t)megabytes << 20);
    search(&solver, number, seconds);

    printf("Level %d: ", number);
    g_autofree char *time_limit = g_strdup_printf("--seconds %d", seconds);
    g_autofree char *memory_limit = g_strdup_printf("--megabytes %d", megabytes);
    g_autofree char *words = solution_words(&solver, game, time_limit, memory_limit);
    bool hopeless = solver.state == SOLVE_IMPOSSIBLE && !game->uses_chance;
    TerminalStyle unsolved = hopeless ? TERMINAL_BAD : TERMINAL_TO_DO;
    terminal_print(stdout, solver.state == SOLVE_SOLVED ? TERMINAL_GOOD : unsolved, "%s", words);
    printf(" (%zu board%s)\n", solver.boards, solver.boards == 1 ? "" : "s");
    if (solver.endless_line) report_endless(request, solver.endless_line);
    fflush(stdout);
    int status = solver.state == SOLVE_SOLVED ? CLI_WELL : CLI_LESSON_FAILED;
    g_autofree char *moves = status == CLI_WELL ? g_strdup(solver.moves) : NULL;
    solver_close(&solver);
    if (moves) show_solution(request, number, moves);
    return status;
}

static int solve(const Request *request)
{
    int status = CLI_WELL;
    for (int number = chosen_level(request, 1);
         number <= chosen_level(request, puzzle_level_count(request->game)); number++)
        status |= solve_level(request, number);
    return status;
}

int cli_puzzle(const Arguments *arguments)
{
    static const struct {
        const char *name;
        int (*run)(const Request *request);
    } actions[] = {{"lint", lint}, {"replay", replay}, {"solve", solve}};
    size_t action = 0;
    while (action < G_N_ELEMENTS(actions) &&
           g_strcmp0(actions[action].name, arguments->words[0]) != 0)
        action++;
    if (action == G_N_ELEMENTS(actions) || arguments->words[1] == NULL)
        cli_refuse(
            "pulka puzzle needs lint, replay or solve, and then a file. See: %s puzzle --help",
            toolkit_command());

    OsError error;
    g_autoptr(Lesson) lesson = lesson_find(arguments->words[1], &error);
    size_t size = 0;
    g_autofree char *source =
        lesson ? os_read_file(lesson->source, PUZZLE_MOST_BYTES, &size, &error) : NULL;
    if (source == NULL) cli_refuse("%s", error.text);
    PuzzleError mistake;
    PuzzleGame *game = puzzle_compile(source, size, &mistake);
    if (game == NULL) return report(lesson->source, mistake.line, mistake.cause);
    const char *seed = arguments->options[OPTION_SEED];
    int status =
        actions[action].run(&(Request){arguments, lesson, lesson->source, game, seed ? seed : "1"});
    puzzle_free(game);
    return status;
}
