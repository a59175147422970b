#include "tools/cli/learners.h"

#include "engine/assets/letters.h"
#include "tools/cli/legacy_names.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LEARNERS = 10000, MOST_ZIPS = 100, MOST_NOTES = 20 };

static const char *const other_archives[] = {".rar", ".7z", ".tar", ".tgz", ".gz", ".bz2", ".xz"};

static void free_learner(void *data)
{
    Learner *learner = data;
    g_free(learner->name);
    g_free(learner->entry);
    g_free(learner->on_disk);
    g_ptr_array_unref(learner->files);
    g_ptr_array_unref(learner->notes);
    g_free(learner);
}

static char *on_one_line(char *text)
{
    for (char *c = text; *c; c++)
        if (g_ascii_iscntrl(*c)) *c = ' ';
    return text;
}

void learner_note(Learner *learner, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *note = on_one_line(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    if (learner->notes->len > MOST_NOTES ||
        g_ptr_array_find_with_equal_func(learner->notes, note, g_str_equal, NULL))
        return;
    g_ptr_array_add(learner->notes,
                    g_strdup(learner->notes->len < MOST_NOTES ? note : "and more besides"));
}

static Learner *add_learner(GPtrArray *learners, const char *entry, bool is_folder)
{
    Learner *learner = g_new(Learner, 1);
    *learner = (Learner){.name = on_one_line(g_strdup(entry)),
                         .entry = g_strdup(entry),
                         .is_folder = is_folder,
                         .files = handed_new_list(),
                         .notes = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(learners, learner);
    return learner;
}

// ---- A class in a folder ----

// A teacher may link to work that lies elsewhere, but nobody hands in a neighbour's or the course.
static bool links_to_others(const char *path, const char *class, const char *course)
{
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK)) return false;
    g_autofree char *target = realpath(path, NULL);
    g_autofree char *real_class = realpath(class, NULL), *real_course = realpath(course, NULL);
    const char *others[] = {real_class, real_course};
    for (size_t i = 0; target && i < G_N_ELEMENTS(others); i++)
        if (handed_lies_in(target, others[i]) || handed_lies_in(others[i], target)) return true;
    return target && strcmp(target, "/") == 0;
}

static bool list_folder(GPtrArray *learners, const char *class, const char *course, OsError *error)
{
    g_autoptr(GDir) entries = g_dir_open(class, 0, NULL);
    if (entries == NULL) return os_fail(error, "There is no folder or zip %s.", class);
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(class, name, NULL);
        g_autofree char *entry = legacy_name_to_utf8(name, legacy_code_page(name));
        bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (handed_is_clutter(entry) || (!is_folder && handed_ends_with(entry, ".csv"))) continue;
        Learner *learner = add_learner(learners, entry, is_folder);
        if (links_to_others(path, class, course))
            learner_note(learner, "%s is a link to the work of others", entry);
        else
            learner->on_disk = g_steal_pointer(&path);
    }
    return true;
}

// ---- A class in a zip ----

// The length of the name of a folder that holds everything, with its slash; or 0. One learner's
// folder is told from it by having their lessons directly inside.
static size_t wrapper_of(const GPtrArray *files, size_t skipped)
{
    const char *first = files->len ? ((Handed *)files->pdata[files->len - 1])->path : "";
    const char *slash = strlen(first) > skipped ? strchr(first + skipped, '/') : NULL;
    size_t length = slash ? (size_t)(slash - first) + 1 : 0;
    for (guint i = 0; length > 0 && i < files->len; i++) {
        const char *path = ((Handed *)files->pdata[i])->path;
        if (strlen(path) <= skipped) continue;
        if (strncmp(path, first, length) != 0 ||
            g_regex_match_simple("^(lessons/|(\\d\\d[a-z]?_[^/]+/)?lesson\\.(c|txt)$)",
                                 path + length, 0, 0))
            return 0;
    }
    return length;
}

static bool list_zip(GPtrArray *learners, const char *class, OsError *error)
{
    g_autoptr(GPtrArray) zip = handed_new_list(), files = handed_new_list();
    handed_add_disk(zip, class, "");
    const char *why = handed_add_zip(files, zip->pdata[0], "");
    if (why) return os_fail(error, "%s %s.", class, why);
    size_t skipped = 0;
    for (size_t more; (more = wrapper_of(files, skipped)) > 0;) skipped = more;

    g_autoptr(GHashTable) by_entry = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < files->len; i++) {
        const Handed *file = files->pdata[i];
        if (strlen(file->path) <= skipped) continue;
        const char *path = file->path + skipped, *slash = strchr(path, '/');
        if (slash == NULL && handed_ends_with(path, ".csv")) continue;
        g_autofree char *entry = g_strndup(path, strcspn(path, "/"));
        Learner *learner = g_hash_table_lookup(by_entry, entry);
        if (learner == NULL) learner = add_learner(learners, entry, slash != NULL);
        g_hash_table_insert(by_entry, learner->entry, learner);
        handed_add_as(learner->files, file, slash ? slash + 1 : path);
    }
    return true;
}

// ---- Names ----

static int by_name(const void *a, const void *b)
{
    const Learner *one = *(Learner *const *)a, *other = *(Learner *const *)b;
    const char *first = one->name, *second = other->name;
    int order = 0;
    while (order == 0 && (*first || *second))
        order = letter_lower(letter_next(&first)) - letter_lower(letter_next(&second));
    return order != 0 ? order : strcmp(one->entry, other->entry);
}

// Anna.zip is Anna, unless another is called so too.
static void drop_endings(GPtrArray *learners)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < learners->len; i++) {
            Learner *learner = learners->pdata[i];
            char *dot = learner->is_folder ? NULL : strrchr(learner->name, '.');
            g_autofree char *stem = dot ? g_strndup(learner->name, (gsize)(dot - learner->name))
                                        : g_strdup(learner->name);
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, stem));
            if (pass == 0)
                g_hash_table_insert(counts, g_steal_pointer(&stem), GUINT_TO_POINTER(count + 1));
            else if (dot && count == 1)
                *dot = '\0';
        }
    }
}

GPtrArray *learners_in(const char *class, const char *course, OsError *error)
{
    g_autoptr(GPtrArray) learners = g_ptr_array_new_with_free_func(free_learner);
    if (g_file_test(class, G_FILE_TEST_IS_REGULAR) ? !list_zip(learners, class, error)
                                                   : !list_folder(learners, class, course, error))
        return NULL;
    if (learners->len == 0 || learners->len > MOST_LEARNERS) {
        os_fail(error, "%s should hold a folder or a zip for each learner, from 1 to %d of them.",
                class, MOST_LEARNERS);
        return NULL;
    }
    drop_endings(learners);
    g_ptr_array_sort(learners, by_name);
    return g_steal_pointer(&learners);
}

// ---- One learner's files ----

static int by_path(const void *a, const void *b)
{
    return strcmp((*(Handed *const *)a)->path, (*(Handed *const *)b)->path);
}

// A zip stands for a folder of its name. Its files join the end of the list, so a zip among them is
// opened in its turn.
static void open_zips(Learner *learner)
{
    int zips = 0;
    uint64_t in_memory = 0;
    for (guint i = 0; i < learner->files->len && learner->files->len <= HANDED_MOST_FILES; i++) {
        const Handed *file = learner->files->pdata[i];
        for (size_t k = 0; k < G_N_ELEMENTS(other_archives); k++)
            if (handed_ends_with(file->path, other_archives[k]))
                learner_note(learner, "%s is not a zip: unpack it, or ask for a zip", file->path);
        if (!handed_ends_with(file->path, ".zip")) continue;
        in_memory += file->zip ? MIN(file->size, UINT32_MAX) : 0;
        bool is_all = i == 0 && !learner->is_folder;
        g_autofree char *prefix = is_all ? g_strdup("") : g_strconcat(file->path, "/", NULL);
        const char *why = ++zips > MOST_ZIPS || in_memory >> 20 >= HANDED_LARGEST_ZIP_MB
                              ? "is not opened: the zips are too many or too large"
                              : handed_add_zip(learner->files, file, prefix);
        if (why) learner_note(learner, "%s %s", file->path, why);
    }
}

void learner_open(Learner *learner)
{
    GPtrArray *files = learner->files;
    if (learner->on_disk)
        handed_add_disk(files, learner->on_disk, learner->is_folder ? "" : learner->entry);
    open_zips(learner);
    if (files->len > HANDED_MOST_FILES) {
        learner_note(learner, "has handed in more than %d files", HANDED_MOST_FILES);
        learner_close(learner);
    }
    for (guint i = files->len; i-- > 0;) {
        const Handed *file = files->pdata[i];
        if (*file->path == '\0' && file->refusal)
            learner_note(learner, "%s %s", learner->entry, file->refusal);
        if (*file->path == '\0' || g_str_has_suffix(file->path, "/") ||
            handed_ends_with(file->path, ".zip"))
            g_ptr_array_remove_index_fast(files, i);
    }
    g_ptr_array_sort(files, by_path);
}

void learner_close(Learner *learner)
{
    g_ptr_array_set_size(learner->files, 0);
}
