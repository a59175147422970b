#include "runner/build.h"

#include "os/file.h"
#include "runner/compile_error.h"
#include "runner/toolkit.h"

#include <string.h>

enum { COMPILER_SECONDS = 20 };

// clang-format off
static const char *const common_flags[] = {
    "gcc", "-c", "-pipe", "-std=c17", "-O0", "-g1", "-fPIC",
    "-Werror=implicit", "-Werror=int-conversion", "-Werror=incompatible-pointer-types",
    "-fmax-errors=1", "-fdiagnostics-plain-output", "-fdiagnostics-column-unit=byte",
    "-ftrack-macro-expansion=0", NULL,
};

static const char *const lesson_flags[] = {
    "-fsanitize=bounds-strict,null,integer-divide-by-zero,signed-integer-overflow",
    "-fsanitize=float-divide-by-zero,float-cast-overflow", "-fno-sanitize-recover=all",
    "-ftrivial-auto-var-init=zero", // so that a forgetful program does the same on every run
    "-ffp-contract=off",            // and on every processor
    "-fstack-clash-protection",     // a huge local array overflows the stack and nothing else
    "-U_FORTIFY_SOURCE", NULL,
};

// No libraries: what the lesson needs is in the host already, and reading them takes time.
// -Bsymbolic lets a lesson have its own `time` or `read` without taking the C library's.
static const char *const link_flags[] = {"ld", "-shared", "-Bsymbolic", "--eh-frame-hdr", NULL};
static const char *const lesson_link_flags[] = {
    "--wrap=malloc", "--wrap=calloc", "--wrap=realloc", "--wrap=fork", NULL,
};
// clang-format on

static const char *const no_flags[] = {NULL};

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
    g_autofree char *text = os_read_file(source, LESSON_MOST_BYTES, &size, &error);
    if (text == NULL) return problem_in_setup("%s", error.text);
    const char *end;
    if (g_utf8_validate_len(text, size, &end)) return NULL;
    int line = 1;
    for (const char *c = text; c < end; c++) line += *c == '\n';
    return problem_at(source, line, 0,
                      "this file is not saved as UTF-8, so its letters cannot be read. In your "
                      "editor choose \"Save as\" and the encoding UTF-8.");
}

static Problem *run_tool(const char *source, const char *const *tool, const char *const *flags,
                         const char *const *files)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)tool);
    g_strv_builder_addv(builder, (const char **)flags);
    g_strv_builder_addv(builder, (const char **)files);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);

    OsError error;
    OsOutcome outcome;
    if (!os_run((const char *const *)arguments, COMPILER_SECONDS, &outcome, &error))
        return problem_in_setup("%s Pulka needs gcc to build lessons.", error.text);
    g_autofree char *output = outcome.output;
    if (outcome.status == 0) return NULL;
    if (outcome.status > 0) return compile_error_explain(source, output);
    return problem_at(source, 0, 0, "the compiler could not get through this file in %d seconds.",
                      COMPILER_SECONDS);
}

static Problem *compile_and_link(Program *program, const char *folder, bool checked)
{
    OsError error;
    OsScratch object;
    if (!os_scratch_open(&program->library, NULL, 0, &error) ||
        !os_scratch_open(&object, NULL, 0, &error))
        return problem_in_setup("%s", error.text);

    g_autofree char *include = g_build_filename(toolkit()->root, "include", NULL);
    const char *source = program->source;
    const char *compile[] = {"-I", include, "-iquote", folder,      "-x",
                             "c",  source,  "-o",      object.path, NULL};
    const char *link[] = {object.path, "-o", program->library.path, NULL};
    Problem *problem = run_tool(source, common_flags, checked ? lesson_flags : no_flags, compile);
    if (problem == NULL)
        problem = run_tool(source, link_flags, checked ? lesson_link_flags : no_flags, link);
    os_scratch_close(&object);
    return problem;
}

static Program *build(const char *source, const char *folder, bool checked, Problem **problem)
{
    Program *program = g_new0(Program, 1);
    program->source = toolkit_short_path(source);
    *problem = check_encoding(program->source);
    if (*problem == NULL) *problem = compile_and_link(program, folder, checked);
    if (*problem == NULL) return program;
    program_free(program);
    return NULL;
}

Program *build_lesson(const Lesson *lesson, Problem **problem)
{
    Program *program = build(lesson->source, lesson->folder, true, problem);
    if (program) program->folders = lesson_folders(lesson);
    return program;
}

Program *build_checks(const Lesson *lesson, Problem **problem)
{
    g_autofree char *source = g_build_filename(lesson->checks, "check.c", NULL);
    return build(source, lesson->checks, false, problem);
}
