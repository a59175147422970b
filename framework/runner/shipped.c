#include "runner/shipped.h"

#include "os/file.h"
#include "os/process.h"
#include "os/toolkit.h"

#include <string.h>

enum { GIT_SECONDS = 20 };

static bool has(const char *root, const char *name)
{
    g_autofree char *path = g_build_filename(root, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static bool ships_from_git(void)
{
    return !toolkit()->installed && has(toolkit()->root, ".git");
}

static char *ask_git(const char *const git[], const char *path, size_t *size, OsError *error)
{
    OsOutcome outcome;
    if (!os_run_quietly(git, GIT_SECONDS, &outcome, error)) return NULL;
    if (size) *size = outcome.size;
    if (outcome.status == 0) return outcome.output;
    g_free(outcome.output);
    if (!os_run(git, GIT_SECONDS, &outcome, error)) return NULL; // again, to hear why
    os_fail(error, "Pulka takes the original of %s from git, which answered: %s", path,
            g_strchomp(outcome.output));
    g_free(outcome.output);
    return NULL;
}

static char *committed(const char *root, const char *path, size_t *size, OsError *error)
{
    g_autofree char *object = g_strconcat("HEAD:./", path, NULL);
    const char *git[] = {"git", "-C", root, "cat-file", "blob", object, NULL};
    return ask_git(git, path, size, error);
}

void shipped_walk(GPtrArray *paths, const char *root, const char *folder)
{
    g_autofree char *place = g_build_filename(root, folder, NULL);
    g_autoptr(GDir) files = g_dir_open(place, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        if (*name == '.') continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *full = g_build_filename(root, path, NULL);
        if (g_file_test(full, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(paths, g_steal_pointer(&path));
        else if (!g_file_test(full, G_FILE_TEST_IS_SYMLINK))
            shipped_walk(paths, root, path);
    }
}

bool shipped_list(GPtrArray *paths, const char *folder, OsError *error)
{
    const char *root = toolkit()->root;
    if (!ships_from_git()) {
        shipped_walk(paths, root, folder);
        return true;
    }
    const char *git[] = {"git", "-C", root, "ls-tree", "-rz", "--name-only", "HEAD", folder, NULL};
    size_t size;
    g_autofree char *names = ask_git(git, folder, &size, error);
    if (names == NULL) return false;
    for (const char *name = names; name < names + size; name += strlen(name) + 1)
        g_ptr_array_add(paths, g_strdup(name));
    return true;
}

char *shipped_read(const char *path, size_t *size, OsError *error)
{
    // Learners edit only lessons/, and asking git for each of the many other files would be slow.
    const char *root = toolkit()->root;
    if (ships_from_git() && (g_str_has_prefix(path, "lessons/") || !has(root, path)))
        return committed(root, path, size, error);
    g_autofree char *full = g_build_filename(root, path, NULL);
    return os_read_file(full, SHIPPED_MOST_BYTES, size, error);
}

char *shipped_original(const char *course, const char *path, OsError *error)
{
    g_autofree char *checks = g_build_filename("tests", path, NULL);
    g_autofree char *lesson = g_path_get_dirname(checks);
    bool is_copy = has(course, SHIPPED_RECORD) && has(toolkit()->root, lesson);
    return is_copy || toolkit_owns(course) ? shipped_read(path, NULL, error)
                                           : committed(course, path, NULL, error);
}
