#include "tools/cli/work_copy.h"

#include "platform/file.h"
#include "tools/check/inputs.h"
#include "tools/explain/source.h"

#include <string.h>

void work_copy_free(WorkCopy *copy)
{
    if (copy == NULL) return;
    g_tree_unref(copy->files);
    g_free(copy->source);
    g_free(copy->key);
    g_free(copy);
}

static int by_path(const void *first, const void *second, void *unused)
{
    (void)unused;
    return strcmp(first, second);
}

static bool is_full(const WorkCopy *copy)
{
    return copy->size > (size_t)WORK_LARGEST_MB << 20;
}

// The first file to have a path keeps it.
static void add(WorkCopy *copy, const char *path, GBytes *bytes)
{
    if (g_tree_lookup(copy->files, path)) return;
    g_tree_insert(copy->files, g_strdup(path), g_bytes_ref(bytes));
    copy->size += g_bytes_get_size(bytes);
}

// Adds the files whose paths start with `from`, with `to` in place of it. Gives whether one of them
// names a path outside its folder.
static bool add_learners_files(WorkCopy *copy, Learner *learner, const Handed *source,
                               const char *from, const char *to)
{
    bool leads_out = false;
    for (guint i = 0; i < learner->files->len && !is_full(copy); i++) {
        const Handed *file = learner->files->pdata[i];
        if (file == source || !g_str_has_prefix(file->path, from)) continue;
        OsError error;
        g_autoptr(GBytes) bytes = handed_read(file, WORK_LARGEST_FILE_MB, &error);
        if (bytes == NULL) {
            // A damaged file has cost as much to unpack as a sound one.
            if (!file->refusal && file->size >> 20 < WORK_LARGEST_FILE_MB) copy->size += file->size;
            if (!g_str_has_suffix(file->path, "build/bin/pulka")) // every copy has that link
                learner_note(learner, "left out: %s %s", file->path, error.text);
            continue;
        }
        g_autofree char *path = g_strconcat(to, file->path + strlen(from), NULL);
        add(copy, path, bytes);
        leads_out |= inputs_lead_out(path, g_bytes_get_data(bytes, NULL), file->size);
    }
    return leads_out;
}

// The teacher may have solved the lesson, in its own file or in a copy beside it.
static bool is_program(const char *path)
{
    return g_regex_match_simple("(^|/)#?lesson\\.|\\.c($|[.~#])", path, G_REGEX_CASELESS, 0);
}

static void add_teachers_files(WorkCopy *copy, const Lesson *lesson)
{
    g_autoptr(GPtrArray) files = handed_new_list();
    handed_add_disk(files, lesson->folder, "");
    g_autofree char *folder = g_path_get_dirname(copy->source);
    for (guint i = 0; i < files->len; i++) {
        Handed *file = files->pdata[i];
        g_autofree char *path = g_build_filename(folder, file->path, NULL);
        if (is_program(file->path) || g_tree_lookup(copy->files, path)) continue;
        // Unlike a learner's links, the teacher's may lead anywhere.
        if (file->refusal && file->on_disk && g_file_test(file->on_disk, G_FILE_TEST_IS_DIR))
            handed_add_disk(files, file->on_disk, file->path);
        g_autoptr(GMappedFile) mapped =
            file->on_disk && g_file_test(file->on_disk, G_FILE_TEST_IS_REGULAR)
                ? g_mapped_file_new(file->on_disk, false, NULL)
                : NULL;
        if (mapped) g_tree_insert(copy->files, g_strdup(path), g_mapped_file_get_bytes(mapped));
    }
}

static gboolean add_to_key(void *path, void *bytes, void *checksum)
{
    gsize size;
    const guchar *data = g_bytes_get_data(bytes, &size);
    g_checksum_update(checksum, path, (gssize)strlen(path) + 1);
    g_checksum_update(checksum, (const guchar *)&size, sizeof size);
    if (size > 0) g_checksum_update(checksum, data, (gssize)size);
    return false;
}

static void start_with(WorkCopy *copy, const char *folder, const char *name, GBytes *program)
{
    g_tree_remove_all(copy->files);
    g_free(copy->source);
    copy->source = g_strconcat(folder, name, NULL);
    copy->size = 0;
    add(copy, copy->source, program);
}

WorkCopy *work_copy_new(Learner *learner, const Handed *source, const Lesson *lesson)
{
    OsError error;
    g_autoptr(GBytes) program = handed_read(source, SOURCE_MOST_BYTES >> 20, &error);
    if (program == NULL) {
        learner_note(learner, "%s %s", source->path, error.text);
        return NULL;
    }
    WorkCopy *copy = g_new0(WorkCopy, 1);
    copy->files = g_tree_new_full(by_path, NULL, g_free, (GDestroyNotify)g_bytes_unref);
    const char *slash = strrchr(source->path, '/'), *name = lesson_file_name(lesson);
    g_autofree char *folder =
        g_strndup(source->path, slash ? (gsize)(slash - source->path) + 1 : 0);
    g_autofree char *usual = g_strconcat("lessons/", lesson->name, "/", NULL);

    start_with(copy, usual, name, program);
    bool leads_out = add_learners_files(copy, learner, source, folder, usual) ||
                     inputs_lead_out(name, g_bytes_get_data(program, NULL), source->size);
    if (leads_out && *folder) {
        start_with(copy, folder, name, program);
        add_learners_files(copy, learner, source, "", "");
    }
    if (is_full(copy)) {
        learner_note(learner, "%s has too much with it: the limit is %d MB", source->path,
                     WORK_LARGEST_MB);
        work_copy_free(copy);
        return NULL;
    }
    add_teachers_files(copy, lesson);
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)copy->source, (gssize)strlen(copy->source) + 1);
    g_tree_foreach(copy->files, add_to_key, checksum);
    copy->key = g_strdup(g_checksum_get_string(checksum));
    return copy;
}

bool work_copy_write(const WorkCopy *copy, const char *folder, OsError *error)
{
    for (GTreeNode *node = g_tree_node_first(copy->files); node; node = g_tree_node_next(node)) {
        g_autofree char *path = g_build_filename(folder, g_tree_node_key(node), NULL);
        gsize size;
        const void *data = g_bytes_get_data(g_tree_node_value(node), &size);
        os_make_folders_for(path);
        if (!os_write_file(path, size ? data : "", size, error)) return false;
    }
    return true;
}
