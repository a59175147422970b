#include "runner/build.h"

#include "explain/compile_error.h"
#include "explain/source.h"
#include "os/file.h"
#include "os/toolkit.h"
#include "puzzle/game.h"

#include <string.h>

enum { COMPILER_SECONDS = 20 };

// clang-format off
static const char *const common_flags[] = {
    "gcc", "-c", "-pipe", "-std=c17", "-O0", "-g1", "-fPIC",
    "-gdwarf-4", // with 5, addr2line puts an included file's lines in the file that includes it
    "-Werror=implicit", "-Werror=int-conversion", "-Werror=incompatible-pointer-types",
    "-fmax-errors=1", "-fdiagnostics-plain-output", "-fdiagnostics-column-unit=byte",
    "-Wunused-value", "-Waddress", "-Wparentheses", "-Wempty-body", "-Wfloat-conversion", "-Wshadow",
    "-Wuninitialized", "-Wreturn-type", "-Wimplicit-fallthrough=1", "-Wmisleading-indentation", NULL,
};

static const char *const lesson_flags[] = {
    "-fsanitize=bounds-strict", ("-fsanitize=" RANGE_CHECKS), "-fno-sanitize-recover=all",
    "-ftrivial-auto-var-init=zero", // so that a forgetful program does the same on every run
    "-ffp-contract=off",            // and on every processor
    "-fstack-clash-protection",     // a huge local array overflows the stack and nothing else
    "-U_FORTIFY_SOURCE", NULL,
};

// No libraries: what the lesson needs is in the host already, and reading them takes time.
// -Bsymbolic lets a lesson have its own `time` or `read` without taking the C library's.
static const char *const link_flags[] = {"ld", "-shared", "-Bsymbolic", "--eh-frame-hdr", NULL};
// clang-format on

typedef enum { FOR_CHECKS, FOR_CHECKS_WITH_OWN_HELPERS, FOR_HOST, FOR_WITNESS } Purpose;

static const char *const purpose_flags[] = {
    [FOR_CHECKS_WITH_OWN_HELPERS] = "-DPULKA_CHECK_OWN_HELPERS",
    [FOR_WITNESS] = "-fsanitize=address",
};

void program_free(Program *program)
{
    if (program == NULL) return;
    g_free(program->source);
    g_strfreev(program->folders);
    problem_free(program->slip);
    os_scratch_close(&program->library);
    g_free(program);
}

static Problem *check_encoding(const char *source)
{
    OsError error;
    size_t size;
    g_autofree char *text = os_read_file(source, SOURCE_MOST_BYTES, &size, &error);
    if (text == NULL) return problem_in_setup("%s", error.text);
    const char *end;
    if (g_utf8_validate_len(text, size, &end)) return NULL;
    int line = 1;
    for (const char *c = text; c < end; c++) line += *c == '\n';
    return problem_at(source, line, 0,
                      "this file is not saved as UTF-8, so its letters cannot be read. In your "
                      "editor choose \"Save as\" and the encoding UTF-8.");
}

// The arguments are the lists one after another; the last list is NULL.
static Problem *run_tool(Program *program, const char *const *const lists[], bool explained)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *lists; lists++) g_strv_builder_addv(builder, (const char **)*lists);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);

    OsError error;
    OsOutcome outcome;
    if (!os_run((const char *const *)arguments, COMPILER_SECONDS, &outcome, &error))
        return problem_in_setup("%s Pulka needs gcc to build lessons.", error.text);
    g_autofree char *output = outcome.output;
    if (outcome.status < 0)
        return problem_at(program->source, 0, 0,
                          "the compiler could not get through this file in %d seconds.",
                          COMPILER_SECONDS);
    if (outcome.status == 0 && !explained) return NULL;
    return compile_error_explain(program->source, output, outcome.status != 0, &program->slip);
}

static Problem *compile_and_link(Program *program, const char *folder, Purpose purpose)
{
    OsError error;
    OsScratch object;
    if (!os_scratch_open(&program->library, NULL, 0, &error) ||
        !os_scratch_open(&object, NULL, 0, &error))
        return problem_in_setup("%s", error.text);

    g_autofree char *include = g_build_filename(toolkit()->root, "include", NULL);
    const char *compile[] = {"-I", include,         "-iquote", folder,      "-x",
                             "c",  program->source, "-o",      object.path, purpose_flags[purpose],
                             NULL};
    bool lesson = purpose >= FOR_HOST;
    g_autofree char *libc = g_build_filename(toolkit()->lib, "pulka", "libc_names.o", NULL);
    const char *link[] = {object.path, "-o", program->library.path, lesson ? libc : NULL, NULL};
    Problem *problem = run_tool(
        program, (const char *const *[]){common_flags, compile, lesson ? lesson_flags : NULL, NULL},
        purpose == FOR_HOST);
    if (problem == NULL)
        problem = run_tool(program, (const char *const *[]){link_flags, link, NULL}, false);
    os_scratch_close(&object);
    return problem;
}

static Program *build(const Lesson *lesson, const char *source, Purpose purpose, Problem **problem)
{
    Program *program = g_new0(Program, 1);
    program->source = toolkit_short_path(source);
    program->folders = lesson_folders(lesson);
    *problem = check_encoding(program->source);
    if (*problem == NULL)
        *problem = compile_and_link(program, purpose < FOR_HOST ? lesson->checks : lesson->folder,
                                    purpose);
    if (*problem == NULL) return program;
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
    if (!lesson_has_rules(lesson)) return build(lesson, lesson->source, FOR_HOST, problem);
    g_autoptr(Problem) slip = NULL;
    *problem = check_rules(lesson->source, &slip);
    if (*problem) return NULL;
    OsError error;
    g_autofree char *source = build_c_source(lesson, &error);
    if (source == NULL) {
        *problem = problem_in_setup("%s", error.text);
        return NULL;
    }
    Program *program = build(lesson, source, FOR_HOST, problem);
    if (program && program->slip == NULL) program->slip = g_steal_pointer(&slip);
    return program;
}

Program *build_for_witness(const Lesson *lesson)
{
    if (lesson_has_rules(lesson)) return NULL;
    g_autoptr(Problem) ignored = NULL;
    return build(lesson, lesson->source, FOR_WITNESS, &ignored);
}

Program *build_checks(const Lesson *lesson, Problem **problem)
{
    g_autofree char *source = g_build_filename(lesson->checks, "check.c", NULL);
    Program *program = build(lesson, source, FOR_CHECKS, problem);
    // A check may have helpers of its own with the names of those in check.h.
    g_autoptr(Problem) ignored = NULL;
    if (program == NULL) program = build(lesson, source, FOR_CHECKS_WITH_OWN_HELPERS, &ignored);
    if (program) g_clear_pointer(problem, problem_free);
    return program;
}
