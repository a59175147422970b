#include "tools/export/web_build.h"

#include "engine/api/libc.h"
#include "platform/file.h"
#include "platform/process.h"
#include "platform/toolkit.h"
#include "tools/export/portable.h"
#include "tools/run/build.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TOOL_SECONDS = 600, USUAL_MEGABYTES = 16 };

// clang-format off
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
    "-sEXPORTED_FUNCTIONS=_web_start,_web_frame,_web_leave,_web_key,_web_type,_web_mouse,_web_wheel,_web_look,_keys_from_keyboard,_keys_from_mouse",
    NULL,
};
// clang-format on

typedef struct {
    const char *folder;
    char *version;   // of Emscripten
    char *framework; // the path of its archive
    OsError *error;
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

// Make goes by the times of files, which an upgrade may set back; so each installation has its own.
static char *cache_folder(const Build *build)
{
    uint64_t installation = toolkit()->installed ? os_file_stamp(toolkit()->program) : 0;
    g_autofree char *facts =
        g_strdup_printf("%s %s %" PRIu64, toolkit()->root, build->version, installation);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_MD5, facts, -1);
    return g_build_filename(g_get_user_cache_dir(), "pulka", "web", key, NULL);
}

// Links keep the paths that make sees free of blanks.
static bool link_sources(const char *folder, OsError *error)
{
    static const char *const parts[] = {"framework", "include"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *link = g_build_filename(folder, parts[i], NULL);
        g_autofree char *target = g_build_filename(toolkit()->root, parts[i], NULL);
        os_make_folders_for(link);
        if (!os_link(link, target, error)) return false;
    }
    return true;
}

// Two exports at once take turns.
static bool make(const char *folder, const char *goal, OsError *error)
{
    g_autofree char *cores = g_strdup_printf("-j%u", g_get_num_processors());
    g_unsetenv("MAKEFLAGS");
    return succeeds(
        command_of((const char *[]){"flock", folder, "make", "-s", cores, "-C", folder, "-f",
                                    "framework/platform/web/game.mk", goal, NULL}),
        error);
}

// A cache that cannot be written only costs time.
static bool provide_framework(Build *build)
{
    g_autofree char *cache = cache_folder(build);
    bool cached = link_sources(cache, build->error);
    const char *folder = cached ? cache : build->folder;
    if (!cached && !link_sources(folder, build->error)) return false;
    build->framework = g_build_filename(folder, "game.a", NULL);
    if (os_file_stamp(build->framework) == 0)
        fputs("Compiling Pulka for the web, which is needed only once...\n", stderr);
    bool made = make(folder, "game.a", build->error);
    OsError ignored;
    if (!cached) make(folder, "forget-objects", &ignored);
    return made;
}

// ---- The game ----

static GStrvBuilder *game_command(const Bundle *bundle, const char *compiler)
{
    GStrvBuilder *command = command_of((const char *[]){compiler, NULL});
    g_autofree char *source = g_canonicalize_filename(bundle->source, NULL);
    bundle_add_source(command, bundle, source);
    return command;
}

// Leaves game.o as gcc makes it, which tells the game's names and the size of its variables.
static bool measure_game(const Bundle *bundle, Build *build)
{
    GStrvBuilder *command = game_command(bundle, "gcc");
    add(command, (const char *[]){"-c", "-w", "-fpermissive", NULL});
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
    g_autofree char *path = g_build_filename(build->folder, "game.c", NULL);
    OsError said;
    g_autoptr(Tokens) code = tokens_read(command, &said);
    if (code == NULL) {
        explain(said.text, build->error);
        return false;
    }
    build->loose_calls = portable_has_loose_calls(code);
    return portable_write(code, path, build->error);
}

static bool compile_game(const Build *build)
{
    GStrvBuilder *command = command_of((const char *[]){"emcc", "-c", "-std=c17", NULL});
    int clang =
        strverscmp(build->version, "3.1.24") < 0 ? 15 : 16; // the flags tell no others apart
    toolchain_add_flags(command, MODULE_EXPORTED_GAME, clang);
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
    add_path(command, NULL, build->framework, NULL);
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
    if (!g_file_test("/usr/include/stb/stb_vorbis.h", G_FILE_TEST_EXISTS))
        return os_fail(error, "Exporting to the web needs the headers of stb.\n"
                              "On Debian or Ubuntu: sudo apt install libstb-dev");
    // Debian keeps Emscripten's JavaScript modules where only its own Node.js looks.
    g_setenv("NODE_PATH", "/usr/share/nodejs", false);
    g_autofree char *version =
        run(command_of((const char *[]){"emcc", "-dumpversion", NULL}), error);
    Build build = {.folder = folder, .version = version, .error = error};
    bool built = version && provide_framework(&build) && measure_game(bundle, &build) &&
                 write_prefixes(&build) && write_code(bundle, &build) && compile_game(&build) &&
                 link_game(&build);
    g_strfreev(build.names);
    g_free(build.framework);
    return built;
}
