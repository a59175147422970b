#include "export/files.h"

#include "assets/find.h"
#include "explain/source.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_FOLDER = 8 };

typedef enum { OTHER, MEDIA, ROOM, MAP } Kind;

static const struct {
    const char *ending;
    Kind kind;
} endings[] = {{".png", MEDIA}, {".jpg", MEDIA}, {".jpeg", MEDIA}, {".bmp", MEDIA}, {".gif", MEDIA},
               {".tga", MEDIA}, {".wav", MEDIA}, {".ogg", MEDIA},  {".mp3", MEDIA}, {".flac", MEDIA},
               {".room", ROOM}, {".txt", MAP},   {".map", MAP}};

typedef struct {
    Bundle *bundle;
    char **folders;
    GHashTable *seen; // names that have been looked for, and full paths of code that has been read
    GPtrArray *patterns; // of names that the game may compute, with '*' for what is not known
    GString *text;
    gint64 bytes;
} Search;

static Kind kind_of(const char *name)
{
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < G_N_ELEMENTS(endings); i++)
        if (g_ascii_strcasecmp(ending, endings[i].ending) == 0) return endings[i].kind;
    return OTHER;
}

static bool is_found(const Search *search, const char *name, char **path, GStatBuf *status)
{
    for (char **folder = search->folders; *folder && *name != '/'; folder++) {
        *path = g_build_filename(*folder, name, NULL);
        if (g_stat(*path, status) == 0 && S_ISREG(status->st_mode)) return true;
        g_free(*path);
    }
    return false;
}

static void take(Search *search, const char *name)
{
    char *path;
    GStatBuf status;
    if (!g_hash_table_add(search->seen, g_strconcat("file ", name, NULL)) ||
        !is_found(search, name, &path, &status))
        return;
    BundleFile file = {g_strdup(name), path};
    g_array_append_val(search->bundle->files, file);
    search->bytes += status.st_size;
}

static void read_code(Search *search, const char *path);

static void read_header(Search *search, const char *includer, const char *name)
{
    g_autofree char *beside = g_path_get_dirname(includer);
    const char *folders[] = {beside, search->bundle->lesson->folder};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = g_canonicalize_filename(folders[i], NULL);
        g_autofree char *path = g_canonicalize_filename(name, folder);
        if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) continue;
        read_code(search, path);
        return;
    }
}

static void read_code(Search *search, const char *path)
{
    if (!g_hash_table_add(search->seen, g_strconcat("code ", path, NULL))) return;
    g_autoptr(Source) source = source_read(path);
    g_string_append(search->text, source->text);
    g_autoptr(GMatchInfo) match =
        source_find(source, "(#\\s*include\\s*)?\"([^\"\\n]*)\"", 0, source->size);
    for (; match && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start, end;
        g_match_info_fetch_pos(match, 2, &start, &end);
        g_autofree char *literal = g_strndup(source->text + start, (size_t)(end - start));
        if (source_match_start(match, 1) >= 0)
            read_header(search, path, literal);
        else
            take(search, literal);
    }
}

bool export_find_files(Bundle *bundle, GString *text, OsError *error)
{
    g_auto(GStrv) folders = lesson_folders(bundle->lesson);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {bundle, folders, seen, NULL, text, 0};
    read_code(&search, bundle->source);
    (void)kind_of;
    return search.bytes <= BUNDLE_MOST_BYTES || os_fail(error, "The game's files pass 1 GB.");
}
