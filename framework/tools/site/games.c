// Exported games take seconds each to make, so they are kept under a checksum of what went in.

#include "platform/file.h"
#include "platform/toolkit.h"
#include "tools/site/site.h"

#include <stdio.h>
#include <string.h>

static void add_file(GChecksum *sum, const char *path)
{
    g_autofree char *data = NULL;
    gsize size = 0;
    g_checksum_update(sum, (const guchar *)path, -1);
    if (g_file_get_contents(path, &data, &size, NULL))
        g_checksum_update(sum, (const guchar *)data, (gssize)size);
}

// Texts about the code, and the site's own code, make no difference to a game.
static void add_tree(GChecksum *sum, const char *folder)
{
    g_autoptr(GPtrArray) paths = site_list(folder, "*");
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (g_str_has_suffix(path, ".md") || g_str_has_suffix(path, "framework/tools/site"))
            continue;
        add_file(sum, path);
        g_ptr_array_extend_and_steal(paths, site_list(path, "*"));
    }
}

static char *stamp_of(const Site *site, const char *folder)
{
    static const char *const parts[] = {"assets", "framework", "include"};
    static GChecksum *common;
    if (common == NULL) {
        common = g_checksum_new(G_CHECKSUM_MD5);
        add_file(common, site->pulka);
        for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
            g_autofree char *part = g_build_filename(toolkit()->root, parts[i], NULL);
            add_tree(common, part);
        }
    }
    g_autoptr(GChecksum) sum = g_checksum_copy(common);
    add_tree(sum, folder);
    return g_strdup(g_checksum_get_string(sum));
}

static void export(const Site *site, const char *name, const char *page)
{
    printf("Exporting %s\n", name);
    fflush(stdout);
    const char *command[] = {site->pulka, "export", name, "--to", "web", "--out", page, NULL};
    int status;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                      NULL, &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        site_stop("%s could not be exported: %s\nFor a site without games: make site GAMES=no",
                  name, error->message);
}

void games_export(const Site *site, const char *folder)
{
    g_autofree char *name = g_path_get_basename(folder), *stamp = stamp_of(site, folder);
    g_autofree char *page = g_strdup_printf("%s/%s.html", site->cache, name);
    g_autofree char *stamp_file = g_strconcat(page, ".stamp", NULL), *kept = NULL;
    g_file_get_contents(stamp_file, &kept, NULL, NULL);
    if (g_strcmp0(kept, stamp) != 0 || !g_file_test(page, G_FILE_TEST_EXISTS)) {
        g_mkdir_with_parents(site->cache, 0777);
        export(site, name, page);
        OsError error;
        if (!os_write_file(stamp_file, stamp, strlen(stamp), &error)) site_stop("%s", error.text);
    }
    g_autofree char *place = g_build_filename(folder, "game.html", NULL);
    site_copy(site, page, place);
}
