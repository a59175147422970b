#include "tools/cli/copy.h"

#include "platform/file.h"
#include "platform/toolkit.h"
#include "tools/cli/cli.h"
#include "tools/run/shipped.h"
#include "tools/studio/terminal.h"

#include <cJSON.h>
#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

bool copy_is_taken(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

void copy_make_folder_for(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        cli_refuse("The folder %s cannot be made: %s.", folder, g_strerror(errno));
}

void copy_write_file(const char *path, const char *data, size_t size)
{
    OsError error;
    copy_make_folder_for(path);
    if (!os_write_file(path, data, size, &error)) cli_refuse("%s", error.text);
}

char *copy_checksum(const char *data, size_t size)
{
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)data, size);
}

bool copy_has_checksum(const char *path, const char *wanted)
{
    OsError ignored;
    size_t size;
    g_autofree char *data = os_read_file(path, SHIPPED_MOST_BYTES, &size, &ignored);
    g_autofree char *sum = data ? copy_checksum(data, size) : NULL;
    return sum && g_strcmp0(sum, wanted) == 0;
}

void copy_offer(Copy *copy, const char *name, const char *data, size_t size)
{
    g_autofree char *path = g_build_filename(copy->folder, name, NULL);
    g_autofree char *sum = copy_checksum(data, size);
    const char *before = g_hash_table_lookup(copy->before, name), *now = sum;
    if (!copy_is_taken(path)) {
        copy_write_file(path, data, size);
        copy->added++;
    } else if (!copy_has_checksum(path, sum)) {
        if (copy_has_checksum(path, before) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
            copy_write_file(path, data, size);
            copy->updated++;
        } else {
            if (g_strcmp0(before, sum) != 0)
                terminal_print(stdout, TERMINAL_TO_DO, "Kept your %s; Pulka's is newer.\n", name);
            now = before;
            copy->kept++;
        }
    }
    if (now) g_string_append_printf(copy->record, "%s  %s\n", now, name);
    g_hash_table_remove(copy->before, name);
}

Copy copy_start(const char *folder)
{
    return (Copy){folder, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                  .record = g_string_new(NULL)};
}

void copy_end(Copy *copy)
{
    g_hash_table_unref(copy->before);
    g_string_free(copy->record, TRUE);
}

void copy_offer_editor_files(Copy *copy, const char *include)
{
    g_autofree char *flags = g_strdup_printf("-xc\n-std=c17\n-I%s\n", include);
    copy_offer(copy, "compile_flags.txt", flags, strlen(flags));

    cJSON *text = cJSON_CreateString(include);
    g_autofree char *quoted = cJSON_PrintUnformatted(text);
    cJSON_Delete(text);
    g_autofree char *settings = g_strdup_printf(
        "{\n  \"version\": 4,\n  \"configurations\": [\n"
        "    {\"name\": \"Pulka\", \"cStandard\": \"c17\", \"includePath\": [%s]}\n  ]\n}\n",
        quoted);
    copy_offer(copy, ".vscode/c_cpp_properties.json", settings, strlen(settings));
}

void copy_refuse_installation(const char *folder)
{
    if (toolkit_owns(folder))
        cli_refuse("%s is inside Pulka's installation. Choose a folder of your own.", folder);
}

char *copy_as_typed(const char *folder)
{
    g_autofree char *path = g_strconcat(*folder == '-' ? "./" : "", folder, NULL);
    return toolkit_quote(path);
}
