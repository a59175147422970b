#include "tools/check/answers.h"

#include "platform/file.h"
#include "platform/process.h"
#include "tools/explain/source.h"

#include <stdlib.h>
#include <string.h>

#define NOTE_MARK "//! "
#define RULES_NOTE_MARK "(! " // and the line ends with a bracket

static void answer_free(void *data)
{
    Answer *answer = data;
    g_free(answer->name);
    g_free(answer->note);
    g_free(answer->file);
    g_free(answer);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// The names, such as "task2/solution", of a group's files that end in `suffix`.
static GPtrArray *names_in(const char *folder, const char *group, const char *suffix)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = g_build_filename(folder, group, NULL);
    g_auto(GStrv) files = os_folder_names(path);
    for (char **file = files; *file; file++)
        if (g_str_has_suffix(*file, suffix))
            g_ptr_array_add(names, g_strdup_printf("%s/%.*s", group,
                                                   (int)(strlen(*file) - strlen(suffix)), *file));
    g_ptr_array_sort(names, by_name);
    return names;
}

static char *read_named(const Lesson *lesson, const char *name, const char *suffix, OsError *error)
{
    g_autofree char *path = g_strconcat(lesson->checks, "/", name, suffix, NULL);
    return os_read_file(path, SOURCE_MOST_BYTES, NULL, error);
}

static bool write_text(const char *path, const char *text, OsError *error)
{
    os_make_folders_for(path);
    return os_write_file(path, text, strlen(text), error);
}

// With the names of the files, if it changes any but the lesson's own.
static const char *hunks_of(const char *patch)
{
    bool several = g_regex_match_simple("^--- (?!lesson\\.).*\\n\\+\\+\\+ ", patch,
                                        G_REGEX_MULTILINE | G_REGEX_RAW, 0);
    if (several && g_str_has_prefix(patch, "--- ")) return patch;
    const char *hunks = strstr(patch, several ? "\n--- " : "\n@@ ");
    return hunks ? hunks + 1 : "";
}

static char *note_of(const char *patch)
{
    const char *end = g_str_has_prefix(patch, "--- ") ? patch : strstr(patch, "\n--- ");
    return g_strstrip(g_strndup(patch, end ? (gsize)(end - patch) : 0));
}

// Runs a tool with two texts as its last two arguments. Gives what it printed.
static char *run_on_texts(const char *const tool[], const char *first, const char *second,
                          int highest_status, OsError *error)
{
    OsScratch files[2] = {0};
    const char *arguments[16] = {0};
    guint count = 0;
    for (; tool[count]; count++) arguments[count] = tool[count];
    arguments[count] = files[0].path;
    arguments[count + 1] = files[1].path;
    OsOutcome outcome = {0};
    if (os_scratch_open(&files[0], first, strlen(first), error) &&
        os_scratch_open(&files[1], second, strlen(second), error) &&
        os_run(arguments, 20, &outcome, error) &&
        (outcome.status < 0 || outcome.status > highest_status)) {
        os_fail(error, "it does not fit the file that it builds on");
        g_clear_pointer(&outcome.output, g_free);
    }
    os_scratch_close(&files[0]);
    os_scratch_close(&files[1]);
    return outcome.output;
}

static char *patched(const char *base, const char *patch, OsError *error)
{
    const char *arguments[] = {"patch",           "--quiet",    "--force",
                               "--binary",        "--fuzz=0",   "--follow-symlinks",
                               "--reject-file=-", "--output=-", NULL};
    return run_on_texts(arguments, base, patch, 0, error);
}

static char *difference(const char *name, const char *base, const char *text, OsError *error)
{
    g_autofree char *label = g_strconcat("--label=", name, NULL);
    const char *arguments[] = {"diff", "--unified=2", label, label, NULL};
    return run_on_texts(arguments, base, text, 1, error);
}

// ---- The files of an answer: a table of their texts by name, where the lesson's own is OWN ----

#define OWN "lesson.c"

// In order. The list is to be freed, but not the names.
static const char **names_of(GHashTable *files)
{
    guint count;
    void **names = g_hash_table_get_keys_as_array(files, &count);
    qsort(names, count, sizeof *names, by_name);
    return (const char **)names;
}

static GHashTable *files_new(GHashTable *model)
{
    GHashTable *files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree const char **names = model ? names_of(model) : NULL;
    for (const char **name = names; name && *name; name++)
        g_hash_table_insert(files, g_strdup(*name), g_strdup(g_hash_table_lookup(model, *name)));
    return files;
}

static const char *text_in(GHashTable *files, const char *name)
{
    const char *text = g_hash_table_lookup(files, name);
    return text ? text : "";
}

static bool is_code(const char *name)
{
    return g_regex_match_simple("^[^./][^/]*\\.[ch]$|^Makefile$", name, G_REGEX_RAW, 0);
}

static bool has_several_files(const Lesson *lesson)
{
    g_auto(GStrv) names = os_folder_names(lesson->folder);
    for (char **name = names; *name; name++)
        if (g_str_has_suffix(*name, ".c") && strcmp(*name, OWN) != 0) return true;
    return false;
}

static GHashTable *read_files(const char *own, bool several, OsError *error)
{
    g_autoptr(GHashTable) files = files_new(NULL);
    char *text = os_read_file(own, SOURCE_MOST_BYTES, NULL, error);
    if (text == NULL) return NULL;
    g_hash_table_insert(files, g_strdup(OWN), text);
    g_autofree char *folder = g_path_get_dirname(own);
    g_auto(GStrv) names = several ? os_folder_names(folder) : NULL;
    for (char **name = names; name && *name; name++) {
        if (!is_code(*name)) continue;
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if ((text = os_read_file(path, SOURCE_MOST_BYTES, NULL, error)) == NULL) return NULL;
        g_hash_table_insert(files, g_strdup(*name), text);
    }
    return g_steal_pointer(&files);
}

static GHashTable *patched_files(GHashTable *base, const char *patch, bool several, OsError *error)
{
    g_autoptr(GHashTable) files = files_new(base);
    g_auto(GStrv) parts = g_regex_split_simple("^--- ([^\\t\\r\\n]+).*\\n\\+\\+\\+ .*\\n", patch,
                                               G_REGEX_MULTILINE | G_REGEX_RAW, 0);
    if (g_strv_length(parts) < 3) return os_fail(error, "it is not a patch"), NULL;
    for (char **part = parts + 1; part[0] && part[1]; part += 2) {
        const char *name = several ? part[0] : OWN;
        if (!is_code(name)) return os_fail(error, "it cannot change %s", name), NULL;
        g_autofree char *one = g_strconcat("--- a\n+++ b\n", part[1], NULL);
        char *text = patched(text_in(files, name), one, error);
        if (text == NULL) return NULL;
        g_hash_table_insert(files, g_strdup(name), text);
    }
    return g_steal_pointer(&files);
}

// ---- Packing and unpacking ----

// Deals with one answer that builds on `base`, and gives its files.
typedef GHashTable *Convert(const Lesson *lesson, GHashTable *base, Answer *answer, OsError *error);

static GHashTable *unpack_one(const Lesson *lesson, GHashTable *base, Answer *answer,
                              OsError *error)
{
    g_autofree char *patch = read_named(lesson, answer->name, ".patch", error);
    g_autoptr(GHashTable) files =
        patch ? patched_files(base, patch, has_several_files(lesson), error) : NULL;
    if (files == NULL) return NULL;
    g_autofree char *folder = g_path_get_dirname(answer->file);
    g_autofree const char **names = names_of(files);
    for (const char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (strcmp(*name, OWN) != 0 && !write_text(path, text_in(files, *name), error)) return NULL;
    }
    answer->note = note_of(patch);
    g_autoptr(GString) whole = g_string_new(answer->note);
    bool rules = lesson_has_rules(lesson);
    if (rules) g_string_replace(whole, "\n", ")\n", 0);
    g_string_replace(whole, "\n", rules ? "\n" RULES_NOTE_MARK : "\n" NOTE_MARK, 0);
    g_string_prepend(whole, rules ? RULES_NOTE_MARK : NOTE_MARK);
    g_string_append_printf(whole, "%s\n%s", rules ? ")" : "", text_in(files, OWN));
    return write_text(answer->file, whole->str, error) ? g_steal_pointer(&files) : NULL;
}

static GHashTable *pack_one(const Lesson *lesson, GHashTable *base, Answer *answer, OsError *error)
{
    g_autoptr(GHashTable) files = read_files(answer->file, has_several_files(lesson), error);
    if (files == NULL) return NULL;
    g_autoptr(GString) patch = g_string_new("");
    const char *text = text_in(files, OWN);
    bool rules = lesson_has_rules(lesson);
    const char *mark = rules ? RULES_NOTE_MARK : NOTE_MARK;
    while (g_str_has_prefix(text, mark) && strchr(text, '\n')) {
        const char *line = text + strlen(mark);
        text = strchr(text, '\n') + 1;
        g_string_append_printf(patch, "%.*s\n", (int)(text - line) - 1 - (rules && text[-2] == ')'),
                               line);
    }
    g_hash_table_insert(files, g_strdup(OWN), g_strdup(text));
    size_t note_size = patch->len;
    g_autofree const char **names = names_of(files);
    for (const char **name = names; *name; name++) {
        g_autofree char *changes =
            difference(*name, text_in(base, *name), text_in(files, *name), error);
        if (changes == NULL) return NULL;
        g_string_append(patch, changes);
    }
    if (patch->len == note_size)
        return os_fail(error, "it is the same as the file that it builds on"), NULL;
    g_autofree char *path = g_strconcat(lesson->checks, "/", answer->name, ".patch", NULL);
    return write_text(path, patch->str, error) ? g_steal_pointer(&files) : NULL;
}

static Answer *answer_new(const char *folder, int task, const char *name, const char *ending)
{
    Answer *answer = g_new0(Answer, 1);
    answer->task = task;
    answer->kind = g_str_has_suffix(name, "/solution") ? ANSWER_SOLUTION
                   : strstr(name, "/wrong")            ? ANSWER_WRONG
                                                       : ANSWER_RIGHT;
    answer->name = g_strdup(name);
    answer->file = g_strconcat(folder, "/", name, ending, NULL);
    return answer;
}

// Goes through the tasks in order, for as long as each has a solution for the next to build on.
static GPtrArray *convert_all(const Lesson *lesson, const char *folder, bool packing,
                              OsError *error)
{
    bool several = has_several_files(lesson);
    const char *ending = several ? "/" OWN : strrchr(lesson_file_name(lesson), '.');
    Convert *convert = packing ? pack_one : unpack_one;
    g_autoptr(GPtrArray) answers = g_ptr_array_new_with_free_func(answer_free);
    g_autoptr(GHashTable) next_base = read_files(lesson->source, several, error);
    if (next_base == NULL) return NULL;
    for (int task = 0; next_base; task++) {
        g_autoptr(GHashTable) base = next_base;
        next_base = task == 0 ? g_hash_table_ref(base) : NULL;
        g_autofree char *group = task ? g_strdup_printf("task%d", task) : g_strdup("basic");
        g_autoptr(GPtrArray) names = packing ? names_in(folder, group, several ? "" : ending)
                                             : names_in(lesson->checks, group, ".patch");
        for (guint i = 0; i < names->len; i++) {
            Answer *answer = answer_new(folder, task, names->pdata[i], ending);
            g_ptr_array_add(answers, answer);
            OsError cause;
            g_autoptr(GHashTable) files = convert(lesson, base, answer, &cause);
            if (files == NULL) {
                os_fail(error, "%s, answer %s: %s", lesson->name, answer->name, cause.text);
                return NULL;
            }
            if (answer->kind == ANSWER_SOLUTION && task > 0) next_base = g_steal_pointer(&files);
        }
    }
    return g_steal_pointer(&answers);
}

GPtrArray *answers_unpack(const Lesson *lesson, const char *folder, OsError *error)
{
    return convert_all(lesson, folder, false, error);
}

bool answers_pack(const Lesson *lesson, const char *folder, OsError *error)
{
    g_autoptr(GPtrArray) answers = convert_all(lesson, folder, true, error);
    if (answers == NULL) return false;
    return answers->len > 0 ||
           os_fail(error, "%s has no answers such as task1/solution.c.", folder);
}

GPtrArray *answers_plays(const Lesson *lesson)
{
    return names_in(lesson->checks, "plays", ".rec");
}

bool answers_are_withheld(const char *course)
{
    g_autofree char *mark = g_build_filename(course, ANSWERS_WITHHELD, NULL);
    return os_file_kind(mark) != OS_NOTHING;
}

static bool lacks(const Lesson *lesson, const char *name, const char *suffix)
{
    g_autofree char *path = g_strconcat(lesson->checks, "/", name, suffix, NULL);
    return os_file_kind(path) == OS_NOTHING;
}

bool answers_solution(const Lesson *lesson, int task, char **note, char **hunks, OsError *error)
{
    g_autofree char *name = g_strdup_printf("task%d/solution", task);
    g_autofree char *course = g_build_filename(lesson->checks, "../../..", NULL);
    if (lacks(lesson, name, ".patch"))
        return answers_are_withheld(course)
                   ? os_fail(error, "Your teacher has handed this course out without its "
                                    "solutions. It has hints.")
                   : os_fail(error,
                             "Task %d has no solution yet. Its author makes %s/%s.patch with pulka "
                             "prove --pack.",
                             task, lesson->checks, name);
    g_autofree char *patch = read_named(lesson, name, ".patch", error);
    if (patch == NULL) return false;
    *note = note_of(patch);
    *hunks = g_strdup(hunks_of(patch));
    return true;
}

const char *answers_file_at(char **lines)
{
    bool is_pair =
        g_str_has_prefix(lines[0], "--- ") && lines[1] && g_str_has_prefix(lines[1], "+++ ");
    return is_pair ? lines[0] + strlen("--- ") : NULL;
}

char **answers_hints(const Lesson *lesson, int task, OsError *error)
{
    if (lacks(lesson, "hints", ".md")) {
        os_fail(error,
                "This lesson has no hints yet. Its author writes them in %s/hints.md, as a "
                "numbered list under \"## Task %d\".",
                lesson->checks, task);
        return NULL;
    }
    g_autofree char *raw = read_named(lesson, "hints", ".md", error);
    if (raw == NULL) return NULL;
    g_autofree char *valid = g_utf8_make_valid(raw, -1);
    // Any line ending, the blanks before it, and the indent that carries a list item on.
    g_auto(GStrv) lines =
        g_regex_split_simple("[ \\t]*\\R(?: {1,3}(?! ?\\d+\\.\\s)|\\t)?", valid, 0, 0);
    g_autofree char *text = g_strjoinv("\n", lines);
    g_autofree char *pattern = g_strdup_printf("## +Task +%d\\b.*?$(.*?)(?:^## |\\z)", task);
    g_auto(GStrv) parts =
        g_regex_split_simple(pattern, text, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0);
    g_auto(GStrv) steps = g_regex_split_simple(
        "^\\d+\\.\\s+", g_strv_length(parts) > 1 ? parts[1] : "", G_REGEX_MULTILINE, 0);
    if (g_strv_length(steps) < 2) {
        os_fail(error, "%s/hints.md has no numbered list under \"## Task %d\".", lesson->checks,
                task);
        return NULL;
    }
    for (char **step = steps; *step; step++) g_strstrip(*step);
    return g_strdupv(steps + 1);
}
