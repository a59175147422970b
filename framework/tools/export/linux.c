// The zip has one folder:
//
//     NAME            the lesson and main; it finds lib/ by its own place
//     lib/            the player, and the libraries that a desktop may lack
//     data/           files, fonts and names, as engine/program/exported_desktop.c reads them
//     LICENSES.txt

#include "tools/export/linux.h"

#include "platform/process.h"
#include "platform/toolkit.h"
#include "tools/run/build.h"

#include <string.h>
#include <zip.h>

enum { TOOL_SECONDS = 120, PLAIN = 0644, RUNNABLE = 0755 };
enum { ZIP_FILE = 0100000, ZIP_FOLDER = 040000 }; // the kinds, as a zip from Unix has them

#define PLAYER "libpulka-exported.so"

// Every desktop has these, and they must be its own to suit its drivers and settings.
static const char desktop_libraries[] =
    "^(?:ld-|ld64|lib(?:c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|asound|xcb)\\.|lib(?:X|GL|EGL|wayland))";

static const char *const link_flags[] = {
    "-s",
    "-static-libubsan",    // of which nothing is then used: the player has where the checks land
    "-fvisibility=hidden", // the game's own `time` or `read` is nothing to the libraries
    // The older kind of path, because it serves the libraries' own libraries too.
    "-Wl,--disable-new-dtags,-rpath,$ORIGIN/lib",
    NULL,
};

typedef struct {
    zip_t *zip;
    const char *folder;
    bool well;
} Archive;

// Gives what the tool printed, to be freed.
static char *run_tool(const char *const *arguments, OsError *error)
{
    OsOutcome outcome;
    if (!os_run(arguments, TOOL_SECONDS, &outcome, error)) return NULL;
    if (outcome.status == 0) return outcome.output;
    os_fail(error, "The game could not be exported:\n%s", g_strchomp(outcome.output));
    g_free(outcome.output);
    return NULL;
}

// From one full path to another; to be freed.
static char *path_from(const char *folder, const char *file)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    if (strncmp(file, folder, length) == 0 && file[length] == '/')
        return g_strconcat(".", file + length, NULL);
    g_autofree char *parent = g_path_get_dirname(folder), *rest = path_from(parent, file);
    return g_strconcat("./.", rest, NULL);
}

static bool compile(const Bundle *bundle, const char *player, const char *program, OsError *error)
{
    g_autofree char *start = g_build_filename(toolkit()->lib, "libpulka-main.a", NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    // A range check holds its file's name as the compiler was given it, and the author's folders
    // are nobody else's business.
    g_autofree char *folder = g_path_get_dirname(bundle->sources[0]);
    g_strv_builder_add_many(builder, "env", "-C", folder, "gcc", NULL);
    toolchain_add_flags(builder, MODULE_EXPORTED_GAME, 0);
    for (char **source = bundle->sources; *source; source++) {
        g_autofree char *name = path_from(folder, *source);
        bundle_add_source(builder, bundle, name);
    }
    g_strv_builder_addv(builder, (const char **)link_flags);
    g_strv_builder_add_many(builder, "-x", "none", start, player, "-lm", "-o", program, NULL);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    g_autofree char *output = run_tool((const char *const *)arguments, error);
    return output != NULL;
}

// The paths of those that the player needs and a desktop may lack; to be freed with g_strfreev.
static char **libraries_of(const char *player, OsError *error)
{
    g_autofree char *listing = run_tool((const char *[]){"ldd", player, NULL}, error);
    if (listing == NULL) return NULL;
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_auto(GStrv) lines = g_strsplit(listing, "\n", -1);
    for (char **line = lines; *line; line++) {
        char *arrow = strstr(g_strchug(*line), " => "), *address = strrchr(*line, '(');
        if (arrow == NULL || g_regex_match_simple(desktop_libraries, *line, G_REGEX_RAW, 0))
            continue;
        if (address == NULL) {
            os_fail(error, "A library that the game needs is not installed: %s", *line);
            return NULL;
        }
        address[-1] = '\0';
        g_strv_builder_add(paths, arrow + strlen(" => "));
    }
    return g_strv_builder_end(paths);
}

// `index` is negative if the entry could not be added.
static void finish_entry(Archive *archive, zip_int64_t index, unsigned mode)
{
    const unsigned level = 4; // the highest takes several times as long, and saves little
    zip_uint64_t entry = (zip_uint64_t)index;
    archive->well &=
        index >= 0 && zip_set_file_compression(archive->zip, entry, ZIP_CM_DEFLATE, level) == 0 &&
        zip_file_set_external_attributes(archive->zip, entry, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

static void add(Archive *archive, const char *name, zip_source_t *source, unsigned mode)
{
    g_autofree char *entry = g_strconcat(archive->folder, "/", name, NULL);
    zip_int64_t index = source ? zip_file_add(archive->zip, entry, source, ZIP_FL_OVERWRITE) : -1;
    if (index < 0) zip_source_free(source);
    finish_entry(archive, index, ZIP_FILE | mode);
}

static void add_file(Archive *archive, const char *name, const char *path, unsigned mode)
{
    add(archive, name, zip_source_file(archive->zip, path, 0, 0), mode);
}

static void add_bytes(Archive *archive, const char *name, const void *data, size_t size)
{
    add(archive, name, zip_source_buffer(archive->zip, g_memdup2(data, size), size, true), PLAIN);
}

static void add_text(Archive *archive, const char *name, const char *text)
{
    add_bytes(archive, name, text, strlen(text));
}

static void add_library(Archive *archive, const char *path)
{
    g_autofree char *name = g_strconcat("lib", strrchr(path, '/'), NULL);
    add_file(archive, name, path, RUNNABLE);
}

// Where the game looks, inside data/: deep enough that "../art/hero.png" is still in files/.
static char *files_folder(const Bundle *bundle)
{
    GString *folder = g_string_new("files");
    for (guint i = 0, depth = 0; i < bundle->files->len; i++) {
        guint climbs = 0;
        const char *name = g_array_index(bundle->files, BundleFile, i).name;
        for (; (name = strstr(name, "../")); name++) climbs++;
        for (; depth < climbs; depth++) g_string_append(folder, "/_");
    }
    return g_string_free(folder, false);
}

static void add_data(Archive *archive, const Bundle *bundle)
{
    g_autofree char *folder = files_folder(bundle);
    g_autofree char *base = g_strconcat("/data/", folder, NULL);
    g_autofree char *entry = g_strconcat(archive->folder, base, NULL);
    finish_entry(archive, zip_dir_add(archive->zip, entry, 0), ZIP_FOLDER | RUNNABLE);
    add_text(archive, "data/folder", folder);
    add_text(archive, "data/title", bundle->title);
    add_text(archive, "data/saved-name", bundle->saved_name);
    for (guint i = 0; i < bundle->files->len; i++) {
        const BundleFile *file = &g_array_index(bundle->files, BundleFile, i);
        g_autofree char *name = g_canonicalize_filename(file->name, base);
        add_file(archive, name + 1, file->path, PLAIN);
    }
    for (guint i = 0; i < bundle->fonts->len; i++) {
        GBytes *font = g_array_index(bundle->fonts, BundleFont, i).data;
        g_autofree char *name = g_strdup_printf("data/fonts/%u", i);
        add_bytes(archive, name, g_bytes_get_data(font, NULL), g_bytes_get_size(font));
    }
}

static void add_notices(Archive *archive, const Bundle *bundle, char **libraries)
{
    g_autoptr(GString) notices = bundle_notices(bundle);
    bundle_notice_files(notices, (const char *const *)libraries);
    g_string_append(notices, "\nThe player's OpenGL loader was generated by glad from the Khronos "
                             "Group's specification,\nwhich is under the Apache License 2.0.\n");
    bundle_notice_common(notices, "Apache-2.0");
    add_text(archive, "LICENSES.txt", notices->str);
}

// Of the folder and of the program: the zip's own, unless that would hide it or clash. To be freed.
static char *game_name(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, ".zip")) name[strlen(name) - strlen(".zip")] = '\0';
    // The loader's list of folders is parted by colons.
    g_strdelimit(name, ":\\", '_');
    bool unfit = g_regex_match_simple("^(?:\\..*|lib|data|LICENSES\\.txt|)$", name, 0, 0);
    return g_strdup(unfit ? "game" : name);
}

// libzip writes beside the old zip, and replaces it in one step when all has gone well.
static bool write_zip(const Bundle *bundle, const char *path, const char *program,
                      const char *player, char **libraries, OsError *error)
{
    g_autofree char *name = game_name(path);
    Archive archive = {zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL), name, true};
    if (archive.zip == NULL) return os_fail(error, "%s cannot be written as a zip.", path);
    add_file(&archive, name, program, RUNNABLE);
    add_library(&archive, player);
    for (char **library = libraries; *library; library++) add_library(&archive, *library);
    add_data(&archive, bundle);
    add_notices(&archive, bundle, libraries);
    if (archive.well && zip_close(archive.zip) == 0) return true;
    os_fail(error, "%s could not be written. %s.", path, zip_strerror(archive.zip));
    zip_discard(archive.zip);
    return false;
}

bool export_linux(const Bundle *bundle, const char *path, OsError *error)
{
    g_autofree char *player = g_build_filename(toolkit()->lib, "pulka", PLAYER, NULL);
    g_auto(GStrv) libraries = libraries_of(player, error);
    OsScratch program;
    if (libraries == NULL || !os_scratch_open(&program, NULL, 0, error)) return false;
    bool well = compile(bundle, player, program.path, error) &&
                write_zip(bundle, path, program.path, player, libraries, error);
    os_scratch_close(&program);
    return well;
}
