// The licence notices of a bundle, from the copyright files of the system's packages.

#include "tools/export/bundle.h"

#include "platform/file.h"
#include "platform/process.h"

#include <string.h>

enum { LONGEST_NOTICE = 4 << 20 };

// Gives the text, to be freed; NULL if it is there already.
static char *add_notice(GString *notices, const char *name, const char *path)
{
    g_autofree char *heading = g_strdup_printf("\n======== %s ========\n\n", name);
    if (strstr(notices->str, heading)) return NULL;
    OsError ignored;
    g_autofree char *text = path ? os_read_file(path, LONGEST_NOTICE, NULL, &ignored) : NULL;
    char *valid = g_utf8_make_valid(
        text ? text : "The computer that exported this game had no copy of this licence.\n", -1);
    g_string_append_printf(notices, "%s%s", heading, valid);
    return valid;
}

void bundle_notice_common(GString *notices, const char *licence)
{
    g_autofree char *path = g_build_filename("/usr/share/common-licenses", licence, NULL);
    g_free(add_notice(notices, path, path));
}

void bundle_notice_package(GString *notices, const char *package)
{
    g_autofree char *path = g_build_filename("/usr/share/doc", package, "copyright", NULL);
    g_autofree char *text = add_notice(notices, package, path);
    if (text == NULL) return;
    g_autoptr(GRegex) reference =
        g_regex_new("/usr/share/common-licenses/([\\w.+-]*\\w)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(reference, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *file = g_match_info_fetch(match, 0);
        if (g_file_test(file, G_FILE_TEST_EXISTS)) g_free(add_notice(notices, file, file));
    }
}

// `listing` has lines of "package:architecture: path". A package may list /lib for /usr/lib.
static char *owner_of(const char *listing, const char *path)
{
    g_autofree char *ending =
        g_strconcat(path + (g_str_has_prefix(path, "/usr/") ? 4 : 0), "\n", NULL);
    const char *line = strstr(listing, ending);
    if (line == NULL) return NULL;
    while (line > listing && line[-1] != '\n') line--;
    return g_strndup(line, strcspn(line, ":,"));
}

void bundle_notice_files(GString *notices, const char *const *paths)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "dpkg-query", "--search", NULL);
    for (const char *const *path = paths; *path; path++) {
        // Exact paths, because a pattern has dpkg go through every file of every package.
        const char *bare = *path + (g_str_has_prefix(*path, "/usr/") ? 4 : 0);
        g_autofree char *under_usr = g_strconcat("/usr", bare, NULL);
        g_strv_builder_add_many(builder, bare, under_usr, NULL);
    }
    g_auto(GStrv) search = g_strv_builder_end(builder);
    OsError ignored;
    OsOutcome outcome;
    bool asked = os_run_quietly((const char *const *)search, 60, &outcome, &ignored);
    g_autofree char *listing = asked ? outcome.output : NULL;
    for (; *paths; paths++) {
        g_autofree char *package = listing ? owner_of(listing, *paths) : NULL;
        g_autofree char *name = g_filename_display_basename(*paths);
        if (package)
            bundle_notice_package(notices, package);
        else
            g_free(add_notice(notices, name, NULL));
    }
}

GString *bundle_notices(const Bundle *bundle)
{
    GString *notices = g_string_new(bundle->title);
    g_string_append(notices, " was made with Pulka. It carries fonts and libraries made by others,"
                             "\nwhose licences follow.\n");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < bundle->fonts->len; i++)
        g_strv_builder_add(builder, g_array_index(bundle->fonts, BundleFont, i).path);
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    bundle_notice_files(notices, (const char *const *)paths);
    return notices;
}
