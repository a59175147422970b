#include "tools/export/web_build.h"

#include "engine/api/libc.h"
#include "platform/file.h"
#include "platform/job.h"
#include "platform/process.h"
#include "platform/toolkit.h"
#include "tools/export/portable.h"
#include "tools/run/build.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TOOL_SECONDS = 600, USUAL_MEGABYTES = 16 };

// clang-format off
static const char *const folders[] = {
    "engine/records", "engine/api", "engine/assets", "engine/player", "engine/program", "units/grid", "units/rooms",
    "units/space", "units/puzzle/rules", "units/puzzle/screen", "platform", "platform/web", "platform/posix", NULL,
};

static const char *const from_os[] = {"clock.c", NULL};

static const char *const replaced[] = {
    "engine/assets/sound.c", "engine/player/window.c", "engine/program/main.c", "engine/program/home_desktop.c",
    "engine/program/exported_desktop.c", "engine/program/libc_names_desktop.c", NULL,
};

static const char *const compile_flags[] = {
    "emcc", "-c", "-std=c17", "-O2", "-w", "-ffp-contract=off", NULL,
};

// The system's headers come after Emscripten's, for libraries that are all in their headers.
static const char *const framework_flags[] = {
    "-D_GNU_SOURCE", "-DNDEBUG", "-Werror=implicit",
    "-idirafter/usr/include", "-idirafter/usr/include/stb", NULL,
};

// gcc has judged the game already, and some of clang's warnings are errors in spite of -w.
static const char *const game_flags[] = {
    "-Wno-everything",
    "-fno-strict-aliasing", "-ftrivial-auto-var-init=zero",
    "-fsanitize=array-bounds", ("-fsanitize=" RANGE_CHECKS), "-fno-sanitize-recover=all",
    "-fsanitize-undefined-strip-path-components=-1", NULL,
};

#define NAME_OF(type, name, ...) #name,
#define NAME(name) #name,
static const char *const stand_ins[] = {LIBC_STAND_INS(NAME_OF, NAME) LIBC_REFUSALS(NAME_OF) NULL};

// The objects are optimised already. Above -O1 the link takes several times as long.
static const char *const link_flags[] = {
    "emcc", "-O1", "--no-entry", "-lopenal", "-Wl,--wrap=audio_play",
    "-sENVIRONMENT=web", "-sMIN_WEBGL_VERSION=2", "-sMAX_WEBGL_VERSION=2", "-sASSERTIONS=0",
    "-sALLOW_MEMORY_GROWTH", "-sTOTAL_STACK=8MB",
    // What page.js gives and library.js uses. The defaults change from version to version.
    "-sINCOMING_MODULE_JS_API=wasmBinary,printErr,onAbort,onRuntimeInitialized",
    "-sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString,stringToUTF8",
    "-sEXPORTED_FUNCTIONS=_web_start,_web_frame,_web_leave,_web_key,_web_mouse,_web_wheel,_web_look,_keys_from_keyboard,_keys_from_mouse",
    NULL,
};
// clang-format on

typedef struct {
    const char *folder;
    char *version;      // of Emscripten
    GPtrArray *sources; // the framework's C files
    OsError *error;
    bool failed;
    char **names;     // that the game defines
    bool loose_calls; // see portable.h
    long megabytes;   // of the game's variables
} Build;

static void add(GStrvBuilder *command, const char *const *words)
{
    g_strv_builder_addv(command, (const char **)words);
}

static void add_path(GStrvBuilder *command, const char *option, const char *folder,
                     const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    if (option) g_strv_builder_add(command, option);
    g_strv_builder_add(command, full);
}

// Puts what a tool said in the learner's terms, and without the command that Emscripten repeats.
static void explain(const char *said, OsError *error)
{
    static const struct {
        const char *pattern, *words;
    } causes[] = {
        {"(?m)^(.+:\\d+):\\d+: (?:fatal )?error: (.*)",
         "\\1: gcc accepts this line, but clang, which builds web pages, does not. It says: \\2. "
         "Write "
         "the line in a plainer way, or export --to linux."},
        {"undefined symbol: (\\S+)",
         "The game uses \\1, which a web page does not have. Do without it, or export --to linux."},
        {"(?s)^(.*?)\\s*(?:emcc: error: '.*)?$", "The game cannot be built for the web:\n\\1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        g_autoptr(GRegex) regex = g_regex_new(causes[i].pattern, G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(regex, said, 0, &match)) continue;
        g_autofree char *words = g_match_info_expand_references(match, causes[i].words, NULL);
        os_fail(error, "%s", words);
        return;
    }
}

// Gives what the tool printed, to be freed; NULL if it failed.
static char *run(GStrvBuilder *command, OsError *error)
{
    g_auto(GStrv) words = g_strv_builder_end(command);
    g_strv_builder_unref(command);
    OsOutcome outcome;
    if (!os_run((const char *const *)words, TOOL_SECONDS, &outcome, error)) return NULL;
    if (outcome.status == 0) return outcome.output;
    explain(outcome.output, error);
    free(outcome.output);
    return NULL;
}

static bool succeeds(GStrvBuilder *command, OsError *error)
{
    g_autofree char *output = run(command, error);
    return output != NULL;
}

static GStrvBuilder *command_of(const char *const *words)
{
    GStrvBuilder *command = g_strv_builder_new();
    add(command, words);
    return command;
}

// ---- The framework ----

static void note_name(const char *name, void *names)
{
    if (g_str_has_suffix(name, ".c") || g_str_has_suffix(name, ".h"))
        g_ptr_array_add(names, g_strdup(name));
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// Adds a folder's code to the checksum, and notes those of its C files that a page needs.
static void survey(Build *build, GChecksum *sum, const char *top, const char *folder)
{
    g_autofree char *place = g_build_filename(toolkit()->root, top, folder, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    os_list_folder(place, note_name, names);
    g_ptr_array_sort(names, by_name);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *source = g_build_filename(folder, name, NULL);
        g_autofree char *path = g_build_filename(place, name, NULL), *text = NULL;
        bool is_code = g_str_has_suffix(name, ".c");
        if (is_code && (g_strv_contains(replaced, source) ||
                        (strcmp(folder, "platform/posix") == 0 && !g_strv_contains(from_os, name))))
            continue;
        if (g_file_get_contents(path, &text, NULL, NULL))
            g_checksum_update(sum, (guchar *)text, -1);
        if (is_code) g_ptr_array_add(build->sources, g_steal_pointer(&path));
    }
}

static char *cache_path(Build *build)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    g_autofree char *flags = g_strjoinv(" ", (char **)compile_flags);
    g_autofree char *more = g_strjoinv(" ", (char **)framework_flags);
    g_autofree char *tools = g_strconcat(build->version, flags, more, NULL);
    g_checksum_update(sum, (guchar *)tools, -1);
    for (const char *const *each = folders; *each; each++) survey(build, sum, "framework", *each);
    survey(build, sum, "framework", "platform/web/glad");
    survey(build, sum, "include", ".");
    survey(build, sum, "include", "pulka");
    return g_strdup_printf("%s/pulka/web/%s.a", g_get_user_cache_dir(), g_checksum_get_string(sum));
}

static void add_object(GStrvBuilder *command, const char *option, const Build *build, int number)
{
    g_autofree char *name = g_strdup_printf("%d.o", number);
    add_path(command, option, build->folder, name);
}

// The source, the folder and the object's number go in; "" or the error comes out.
static GVariant *compile_one(GVariant *arguments)
{
    const char *source;
    int job;
    OsError error;
    Build *build = &(Build){.error = &error};
    g_variant_get(arguments, "(^&ay^&ayi)", &source, &build->folder, &job);
    GStrvBuilder *command = command_of(compile_flags);
    add(command, framework_flags);
    add_path(command, "-I", toolkit()->root, "include");
    add_path(command, "-I", toolkit()->root, "framework");
    add_path(command, "-I", toolkit()->root, "framework/platform/web");
    add_path(command, NULL, source, NULL);
    add_object(command, "-o", build, job);
    return g_variant_new_bytestring(succeeds(command, &error) ? "" : error.text);
}

static bool note_compiled(int job, GVariant *packed, void *data)
{
    const char *reply = packed ? g_variant_get_bytestring(packed) : "it was cut short";
    Build *build = data;
    if (*reply == '\0') return true;
    build->failed = true;
    return os_fail(build->error, "%s: %s", (char *)build->sources->pdata[job], reply);
}

// Leaves framework.a in the build's folder. A cache that cannot be written only costs time.
static bool provide_framework(Build *build)
{
    g_autofree char *cached = cache_path(build), *cache = g_path_get_dirname(cached), *bytes = NULL;
    g_autofree char *archive = g_build_filename(build->folder, "framework.a", NULL);
    gsize size;
    if (g_file_get_contents(cached, &bytes, &size, NULL))
        return os_write_file(archive, bytes, size, build->error);

    fputs("Compiling Pulka for the web, which is needed only once...\n", stderr);
    GVariantBuilder each = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_TUPLE);
    for (guint i = 0; i < build->sources->len; i++)
        g_variant_builder_add(&each, "(^ay^ayi)", build->sources->pdata[i], build->folder, i);
    os_job_run_each(&(OsJob){"compile", compile_one}, g_variant_builder_end(&each), note_compiled,
                    build);
    if (build->failed) return false;
    GStrvBuilder *command = command_of((const char *[]){"emar", "rcs", archive, NULL});
    for (int i = 0; i < (int)build->sources->len; i++) add_object(command, NULL, build, i);
    if (!succeeds(command, build->error)) return false;
    if (g_mkdir_with_parents(cache, 0777) == 0 && g_file_get_contents(archive, &bytes, &size, NULL))
        g_file_set_contents(cached, bytes, (gssize)size, NULL);
    return true;
}

// ---- The game ----

static GStrvBuilder *game_command(const Bundle *bundle, const char *compiler)
{
    GStrvBuilder *command =
        command_of((const char *[]){compiler, "-std=c17", "-w", "-Dmain=pulka_lesson_main", NULL});
    add_path(command, "-isystem", toolkit()->root, "include");
    add_path(command, "-iquote", bundle->lesson->folder, NULL);
    add(command, (const char *[]){"-x", "c", NULL});
    add_path(command, NULL, bundle->source, NULL);
    return command;
}

// Leaves game.o as gcc makes it, which tells the game's names and the size of its variables.
static bool measure_game(const Bundle *bundle, Build *build)
{
    GStrvBuilder *command = game_command(bundle, "gcc");
    add(command, (const char *[]){"-c", "-fpermissive", NULL});
    add_path(command, "-o", build->folder, "game.o");
    if (!succeeds(command, build->error)) return false;
    command = command_of((const char *[]){"size", NULL});
    add_path(command, NULL, build->folder, "game.o");
    g_autofree char *table = run(command, build->error);
    if (table == NULL) return false;
    char *cell = table + strcspn(table, "\n");
    for (int i = 0; i < 3; i++)
        build->megabytes += (strtol(cell, &cell, 10) >> 20) + 1; // text, data, bss
    return true;
}

// A page is one program with one set of names. So that the game's own `time` or `Distance` is not
// taken for another's, this writes a header that gives each of its names a prefix for the linker.
// It also leads the game's calls of the C library to their stand-ins.
static bool write_prefixes(Build *build)
{
    GStrvBuilder *command = command_of((const char *[]){"nm", "-gj", "--defined-only", NULL});
    add_path(command, NULL, build->folder, "game.o");
    g_autofree char *listing = run(command, build->error);
    if (listing == NULL) return false;
    char **names = build->names = g_strsplit(g_strchomp(listing), "\n", 0);
    g_autoptr(GString) text = g_string_new(NULL);
    for (char **name = names; *name; name++)
        g_string_append_printf(text, "#pragma redefine_extname %s lesson_%s\n", *name, *name);
    for (const char *const *name = stand_ins; *name; name++)
        if (!g_strv_contains((const char *const *)names, *name))
            g_string_append_printf(text, "#pragma redefine_extname %s Pulka_%s\n", *name, *name);
    g_autofree char *path = g_build_filename(build->folder, "prefixes.h", NULL);
    return os_write_file(path, text->str, text->len, build->error);
}

static bool write_code(const Bundle *bundle, Build *build)
{
    g_autoptr(GStrvBuilder) command = game_command(bundle, "emcc");
    add_path(command, "-isystem", toolkit()->root, "framework/platform/web/libc");
    g_auto(GStrv) words = g_strv_builder_end(command);
    g_autofree char *path = g_build_filename(build->folder, "game.c", NULL);
    OsError said;
    g_autoptr(Tokens) code = tokens_read((const char *const *)words, &said);
    if (code == NULL) {
        explain(said.text, build->error);
        return false;
    }
    build->loose_calls = portable_has_loose_calls(code);
    return portable_write(code, path, build->error);
}

static bool compile_game(const Build *build)
{
    GStrvBuilder *command = command_of(compile_flags);
    add(command, game_flags);
    if (strverscmp(build->version, "3.1.24") < 0) // whose clang is older than 16
        g_strv_builder_add(
            command, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang");
    // Or clang would take it that the game's own `exit` never returns.
    for (char **name = build->names; *name; name++) {
        g_autofree char *flag = g_strconcat("-fno-builtin-", *name, NULL);
        g_strv_builder_add(command, flag);
    }
    add_path(command, "-include", build->folder, "prefixes.h");
    add_path(command, NULL, build->folder, "game.c");
    add_path(command, "-o", build->folder, "game.o");
    return succeeds(command, build->error);
}

static bool link_game(const Build *build)
{
    GStrvBuilder *command = command_of(link_flags);
    g_autofree char *memory =
        g_strdup_printf("-sINITIAL_MEMORY=%ldMB", USUAL_MEGABYTES + build->megabytes);
    g_strv_builder_add(command, memory);
    if (build->loose_calls) g_strv_builder_add(command, "-sEMULATE_FUNCTION_POINTER_CASTS");
    if (strverscmp(build->version, "4") < 0) // since when it is the default, and on its way out
        g_strv_builder_add(command, "-sWASM_BIGINT");
    add_path(command, NULL, build->folder, "game.o");
    add_path(command, NULL, build->folder, "framework.a");
    add_path(command, "--js-library", toolkit()->root, "framework/platform/web/library.js");
    add_path(command, "-o", build->folder, "game.js");
    return succeeds(command, build->error);
}

bool web_build(const Bundle *bundle, const char *folder, OsError *error)
{
    g_autofree char *emcc = g_find_program_in_path("emcc");
    if (emcc == NULL)
        return os_fail(error, "Exporting to the web needs Emscripten, and its emcc is not "
                              "installed.\nOn Debian or Ubuntu: sudo apt install emscripten");
    if (!g_file_test("/usr/include/stb/stb_vorbis.h", G_FILE_TEST_EXISTS) ||
        !g_file_test("/usr/include/utf8proc.h", G_FILE_TEST_EXISTS))
        return os_fail(error, "Exporting to the web needs the headers of stb and utf8proc.\n"
                              "On Debian or Ubuntu: sudo apt install libstb-dev libutf8proc-dev");
    // Debian keeps Emscripten's JavaScript modules where only its own Node.js looks.
    g_setenv("NODE_PATH", "/usr/share/nodejs", false);
    g_autofree char *version =
        run(command_of((const char *[]){"emcc", "-dumpversion", NULL}), error);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
    Build build = {.folder = folder, .version = version, .sources = sources, .error = error};
    bool built = version && provide_framework(&build) && measure_game(bundle, &build) &&
                 write_prefixes(&build) && write_code(bundle, &build) && compile_game(&build) &&
                 link_game(&build);
    g_strfreev(build.names);
    return built;
}
