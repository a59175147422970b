#include "tools/run/build.h"

#include "platform/file.h"
#include "platform/toolkit.h"
#include "tools/explain/compile_error.h"
#include "tools/explain/source.h"
#include "units/puzzle/rules/game.h"

#include <string.h>

enum { HEADER_MOST_BYTES = 64 << 20 };

void program_free(Program *program)
{
    if (program == NULL) return;
    g_free(program->source);
    g_strfreev(program->folders);
    g_strfreev(program->headers);
    problem_free(program->slip);
    g_clear_pointer(&program->module, g_bytes_unref);
    g_free(program);
}

static Problem *check_encoding(const char *source, size_t most_bytes)
{
    OsError error;
    size_t size;
    g_autofree char *text = os_read_file(source, most_bytes, &size, &error);
    if (text == NULL) return problem_in_setup("%s", error.text);
    const char *end;
    if (g_utf8_validate_len(text, size, &end)) return NULL;
    int line = 1;
    for (const char *c = text; c < end; c++) line += *c == '\n';
    return problem_at(source, line, 0, SOURCE_NOT_UTF8);
}

// The compiler takes any bytes in a text, so a header's letters would be garbled without a word.
static Problem *check_headers(char **headers)
{
    Problem *problem = NULL;
    for (; *headers && !problem; headers++) {
        g_autofree char *header = toolkit_short_path(*headers);
        if (os_file_kind(header) == OS_ORDINARY_FILE)
            problem = check_encoding(header, HEADER_MOST_BYTES);
    }
    return problem;
}

// A compiler starts helpers, and says so if one is killed or cannot be started.
static bool is_computers_failure(const ToolchainOutcome *outcome)
{
    return outcome->module == NULL &&
           g_regex_match_simple(
               "^[^: ]+: (fatal )?error: ((Killed|Terminated) signal|cannot execute|"
               "unable to execute command: (Killed|Terminated))",
               outcome->messages, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

static Problem *compile(Program *program, const ToolchainJob *job)
{
    OsError error;
    g_auto(ToolchainOutcome) outcome = {0};
    if (!toolchain_build(job, &outcome, &error)) return problem_in_setup("%s", error.text);
    program->module = outcome.module ? g_bytes_ref(outcome.module) : NULL;
    program->headers = g_strdupv(outcome.headers);
    if (is_computers_failure(&outcome))
        return problem_in_setup(
            "The compiler was stopped from outside, or cannot work on this computer: %.300s",
            outcome.messages);
    if (outcome.over_limit)
        return problem_at(program->source, 0, 0,
                          "the compiler could not get through this file in %d seconds.",
                          TOOLCHAIN_SECONDS);
    if (outcome.module && job->kind != MODULE_GAME) return NULL;
    Problem *problem = check_headers(program->headers);
    return problem ? problem : compile_error_explain(program->source, &outcome, &program->slip);
}

// clang leaves out of its list a header that it has refused to read.
static char **with_file_at_fault(const Program *program, const Problem *problem)
{
    g_autoptr(GStrvBuilder) headers = g_strv_builder_new();
    g_strv_builder_addv(headers, (const char **)program->headers);
    g_autofree char *file = problem->file ? g_canonicalize_filename(problem->file, NULL) : NULL;
    if (file && strcmp(problem->file, program->source) != 0 &&
        !g_strv_contains((const char **)program->headers, file))
        g_strv_builder_add(headers, file);
    return g_strv_builder_end(headers);
}

static Program *build(const Lesson *lesson, ToolchainJob job, Problem **problem)
{
    Program *program = g_new0(Program, 1);
    job.source = program->source = toolkit_short_path(job.source);
    job.folder = job.kind == MODULE_CHECKS ? lesson->checks : lesson->folder;
    program->folders = lesson_folders(lesson);
    *problem = check_encoding(program->source, SOURCE_MOST_BYTES);
    if (*problem == NULL) *problem = compile(program, &job);
    if (*problem == NULL) return program;
    if (program->headers) (*problem)->headers = with_file_at_fault(program, *problem);
    program_free(program);
    return NULL;
}

char *build_c_source(const Lesson *lesson, OsError *error)
{
    if (!lesson_has_rules(lesson)) return g_strdup(lesson->source);
    g_autofree char *name = g_path_get_basename(lesson->source);
    g_autofree char *escaped = g_strescape(name, NULL),
                    *key = g_compute_checksum_for_string(G_CHECKSUM_MD5, name, -1);
    g_autoptr(GString) code = g_string_new(escaped);
    g_string_replace(code, "?", "\\?", 0); // or two in a row would be a trigraph
    g_string_prepend(code, "#include <pulka/puzzle.h>\nvoid Draw(Real dt) { PlayPuzzle(\"");
    g_string_append(code, "\", dt); }\n");
    g_autofree char *file = g_strdup_printf("player-%.8s.c", key),
                    *path = lesson_work_file(lesson, file);
    return os_write_file(path, code->str, code->len, error) ? g_steal_pointer(&path) : NULL;
}

static Problem *check_rules(const char *source, Problem **slip)
{
    OsError error;
    size_t size;
    g_autofree char *text = os_read_file(source, PUZZLE_MOST_BYTES, &size, &error);
    if (text == NULL) return problem_in_setup("%s", error.text);
    PuzzleError mistake;
    PuzzleGame *game = puzzle_compile(text, size, &mistake);
    Problem *problem = game ? NULL : problem_at(source, mistake.line, 0, "%s", mistake.cause);
    if (game && game->warning_count > 0)
        *slip = problem_at(source, game->warnings[0].line, 0, "%s", game->warnings[0].cause);
    puzzle_free(game);
    return problem;
}

Program *build_lesson(const Lesson *lesson, Problem **problem)
{
    if (!lesson_has_rules(lesson))
        return build(lesson, (ToolchainJob){MODULE_GAME, .source = lesson->source}, problem);
    g_autoptr(Problem) slip = NULL;
    *problem = check_rules(lesson->source, &slip);
    if (*problem) return NULL;
    OsError error;
    g_autofree char *source = build_c_source(lesson, &error);
    if (source == NULL) {
        *problem = problem_in_setup("%s", error.text);
        return NULL;
    }
    Program *program = build(lesson, (ToolchainJob){MODULE_GAME, .source = source}, problem);
    if (program && program->slip == NULL) program->slip = g_steal_pointer(&slip);
    return program;
}

Program *build_sanitized(const Lesson *lesson)
{
    if (lesson_has_rules(lesson)) return NULL;
    g_autoptr(Problem) ignored = NULL;
    return build(lesson, (ToolchainJob){MODULE_SANITIZED_GAME, .source = lesson->source}, &ignored);
}

Program *build_checks(const Lesson *lesson, Problem **problem)
{
    g_autofree char *source = g_build_filename(lesson->checks, "check.c", NULL);
    ToolchainJob job = {MODULE_CHECKS, .source = source};
    Program *program = build(lesson, job, problem);
    // A check may have helpers of its own with the names of those in check.h.
    g_autoptr(Problem) ignored = NULL;
    job.define = "PULKA_CHECK_OWN_HELPERS";
    if (program == NULL) program = build(lesson, job, &ignored);
    if (program) g_clear_pointer(problem, problem_free);
    return program;
}
