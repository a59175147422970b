#include "export/files.h"

#include "explain/source.h"
#include "export/names.h"
#include "os/file.h"
#include "puzzle_unit/effects.h"

#include <glib/gstdio.h>
#include <string.h>

enum { LONGEST_NAME = 255, LONGEST_TEXT = 128 << 20 };

#define MEDIA "png|jpe?g|bmp|gif|tga|wav|ogg|mp3|flac"
#define GAME_FILE "(?i)\\.(?:" MEDIA "|room|txt|map)"

// What is taken only if the game names it in full.
static const char not_the_games[] = "(?i)^(?:\\..*|readme.*|picture\\.(?:png|gif)|backups|build)$";

typedef struct {
    Bundle *bundle;
    char **folders;
    GHashTable *taken; // names of files
    GHashTable *read;  // paths of code
    Names *names;
    GString *text;
    gint64 bytes;
} Search;

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

// False if there is no file of that name.
static bool take(Search *search, const char *name)
{
    if (*name == '/') return false;
    if (g_hash_table_contains(search->taken, name)) return true;
    for (char **folder = search->folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, name, NULL);
        GStatBuf status;
        if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode)) continue;
        // A game that writes its own name does not mean the program of that name.
        if (strchr(name, '.') == NULL && (status.st_mode & S_IXUSR)) continue;
        BundleFile file = {g_strdup(name), g_steal_pointer(&path)};
        g_array_append_val(search->bundle->files, file);
        search->bytes += status.st_size;
        g_hash_table_add(search->taken, file.name);
        return true;
    }
    return false;
}

// ---- Code ----

static gboolean add_escaped(const GMatchInfo *match, GString *result, void *unused)
{
    (void)unused;
    g_autofree char *escape = g_match_info_fetch(match, 0);
    if (escape[1] == 'u' || escape[1] == 'U') {
        g_string_append_unichar(result, (gunichar)g_ascii_strtoull(escape + 2, NULL, 16));
    } else if (escape[1] == 'x') {
        g_string_append_c(result, (char)g_ascii_strtoull(escape + 2, NULL, 16));
    } else {
        g_autofree char *plain = g_strcompress(escape);
        g_string_append(result, plain);
    }
    return false;
}

// What the inside of a C string stands for, to be freed.
static char *unescaped(const char *literal)
{
    static GRegex *escape;
    if (escape == NULL)
        escape =
            g_regex_new("\\\\(?:u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|x[[:xdigit:]]+|[0-7]{1,3}|.)",
                        G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(escape, literal, -1, 0, 0, add_escaped, NULL, NULL);
}

static void add_text(Search *search, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_append(search->text, valid);
}

// As the compiler finds it; to be freed.
static char *header_path(const Search *search, const char *includer, const char *name)
{
    g_autofree char *beside = g_path_get_dirname(includer);
    char *path = g_canonicalize_filename(name, beside);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) return path;
    g_free(path);
    return g_canonicalize_filename(name, search->bundle->lesson->folder);
}

// Adds the headers that it includes to `waiting`.
static void read_code(Search *search, const char *path, GQueue *waiting)
{
    g_autoptr(Source) source = source_read(path);
    g_autoptr(GMatchInfo) match =
        source_find(source, "(?:(#\\s*include\\s*)|(\\]\\s*=\\s*))?\"([^\"]*)\"", 0, source->size);
    for (; match && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start, end;
        g_match_info_fetch_pos(match, 3, &start, &end);
        g_autofree char *literal = g_strndup(source->text + start, (size_t)(end - start));
        if (source_match_start(match, 1) >= 0) {
            g_queue_push_tail(waiting, header_path(search, path, literal));
            continue;
        }
        g_autofree char *text = unescaped(literal);
        take(search, text);
        add_text(search, text);
        names_add(search->names, text);
        if (source_match_start(match, 2) >= 0) names_add_changeable(search->names, text);
    }
    add_text(search, source->text);
    if (strstr(source->text, "PlayPuzzle"))
        for (int i = 0; i < EFFECT_COUNT; i++) take(search, effect_files[i]);
}

static void read_all_code(Search *search)
{
    GQueue waiting = G_QUEUE_INIT;
    g_queue_push_tail(&waiting, g_canonicalize_filename(search->bundle->source, NULL));
    for (char *path; (path = g_queue_pop_head(&waiting));)
        if (g_hash_table_add(search->read, path)) read_code(search, path, &waiting);
}

// ---- Rooms and maps ----

// A name may have spaces in it, so the longest that is a file's is taken.
static void take_name_before(Search *search, const char *line, int end)
{
    for (int start = MAX(0, end - LONGEST_NAME); start < end; start++) {
        if (start > 0 && !strchr(" \t:=,\"", line[start - 1])) continue;
        g_autofree char *name = g_strndup(line + start, (size_t)(end - start));
        if (take(search, name)) return;
    }
}

static void read_line(Search *search, const char *line, const GRegex *name_end)
{
    if (g_str_has_prefix(line, "//")) return;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(name_end, line, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int end;
        g_match_info_fetch_pos(match, 0, NULL, &end);
        take_name_before(search, line, end);
    }
    // Any word may be part of a name, but not single letters: a legend's would spell anything.
    g_auto(GStrv) words = g_strsplit_set(line, " \t:=,", -1);
    for (char **word = words; *word; word++)
        if (strlen(*word) > 1 && strchr(*word, '.') == NULL) names_add(search->names, *word);
}

static bool read_text(Search *search, const char *path, OsError *error)
{
    g_autofree char *text = os_read_file(path, LONGEST_TEXT, NULL, error);
    if (text == NULL) return false;
    add_text(search, text);
    g_autoptr(GRegex) name_end = g_regex_new(GAME_FILE "\\b|^next\\s*:.*", G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) lines = g_strsplit_set(text + os_mark_size(text), "\r\n", -1);
    for (char **line = lines; *line; line++) read_line(search, g_strstrip(*line), name_end);
    return true;
}

// ---- Computed names ----

static void take_computed(Search *search, const char *folder)
{
    GQueue waiting = G_QUEUE_INIT;
    for (char *inner = g_strdup(""); inner; g_free(inner), inner = g_queue_pop_head(&waiting)) {
        g_autofree char *place = g_build_filename(folder, inner, NULL);
        g_autoptr(GDir) listing = g_dir_open(place, 0, NULL);
        for (const char *leaf; listing && (leaf = g_dir_read_name(listing));) {
            g_autofree char *name = g_strconcat(inner, leaf, NULL);
            if (!names_can_spell(search->names, name) || matches(not_the_games, leaf)) continue;
            g_autofree char *path = g_build_filename(folder, name, NULL);
            if (g_file_test(path, G_FILE_TEST_IS_DIR))
                g_queue_push_tail(&waiting, g_strconcat(name, "/", NULL));
            else if (matches(GAME_FILE "$", leaf))
                take(search, name);
        }
    }
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const BundleFile *)a)->name, ((const BundleFile *)b)->name);
}

bool export_find_files(Bundle *bundle, GString *text, OsError *error)
{
    g_auto(GStrv) folders = lesson_folders(bundle->lesson);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Names) names = names_new();
    Search search = {bundle, folders, taken, read, names, text, 0};
    read_all_code(&search);

    GArray *files = bundle->files;
    guint done = 0;
    do {
        for (; done < files->len; done++) {
            if (files->len > BUNDLE_MOST_FILES || search.bytes > BUNDLE_MOST_BYTES)
                return os_fail(error, "A game can be exported with up to %d files, of 1 GB in all.",
                               BUNDLE_MOST_FILES);
            BundleFile file = g_array_index(files, BundleFile, done);
            if (!matches("(?i)\\.(?:" MEDIA ")$", file.name) &&
                !read_text(&search, file.path, error))
                return false;
        }
        for (char **folder = folders; *folder; folder++) take_computed(&search, *folder);
    } while (done < files->len);
    g_array_sort(files, by_name);
    return true;
}
