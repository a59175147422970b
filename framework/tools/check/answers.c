#include "tools/check/answers.h"

#include "platform/file.h"
#include "platform/process.h"
#include "tools/explain/source.h"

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

static const char *hunks_of(const char *patch)
{
    const char *hunks = strstr(patch, "\n@@ ");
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

static char *difference(const char *base, const char *text, OsError *error)
{
    const char *arguments[] = {"diff", "--unified=2", "--label=lesson.c", "--label=lesson.c", NULL};
    return run_on_texts(arguments, base, text, 1, error);
}

// Deals with one answer that builds on `base`, and gives its whole text, to be freed.
typedef char *Convert(const Lesson *lesson, const char *base, Answer *answer, OsError *error);

static char *unpack_one(const Lesson *lesson, const char *base, Answer *answer, OsError *error)
{
    g_autofree char *patch = read_named(lesson, answer->name, ".patch", error);
    g_autofree char *text = patch ? patched(base, patch, error) : NULL;
    if (text == NULL) return NULL;
    answer->note = note_of(patch);
    g_autoptr(GString) whole = g_string_new(answer->note);
    bool rules = lesson_has_rules(lesson);
    if (rules) g_string_replace(whole, "\n", ")\n", 0);
    g_string_replace(whole, "\n", rules ? "\n" RULES_NOTE_MARK : "\n" NOTE_MARK, 0);
    g_string_prepend(whole, rules ? RULES_NOTE_MARK : NOTE_MARK);
    g_string_append_printf(whole, "%s\n%s", rules ? ")" : "", text);
    return write_text(answer->file, whole->str, error) ? g_steal_pointer(&text) : NULL;
}

static char *pack_one(const Lesson *lesson, const char *base, Answer *answer, OsError *error)
{
    g_autofree char *whole = os_read_file(answer->file, SOURCE_MOST_BYTES, NULL, error);
    if (whole == NULL) return NULL;
    g_autoptr(GString) patch = g_string_new("");
    const char *text = whole;
    bool rules = lesson_has_rules(lesson);
    const char *mark = rules ? RULES_NOTE_MARK : NOTE_MARK;
    while (g_str_has_prefix(text, mark) && strchr(text, '\n')) {
        const char *line = text + strlen(mark);
        text = strchr(text, '\n') + 1;
        g_string_append_printf(patch, "%.*s\n", (int)(text - line) - 1 - (rules && text[-2] == ')'),
                               line);
    }
    g_autofree char *changes = difference(base, text, error);
    if (changes == NULL) return NULL;
    if (*changes == '\0') {
        os_fail(error, "it is the same as the file that it builds on");
        return NULL;
    }
    g_string_append(patch, changes);
    g_autofree char *path = g_strconcat(lesson->checks, "/", answer->name, ".patch", NULL);
    return write_text(path, patch->str, error) ? g_strdup(text) : NULL;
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
    const char *ending = strrchr(lesson_file_name(lesson), '.');
    Convert *convert = packing ? pack_one : unpack_one;
    g_autoptr(GPtrArray) answers = g_ptr_array_new_with_free_func(answer_free);
    char *next_base = os_read_file(lesson->source, SOURCE_MOST_BYTES, NULL, error);
    if (next_base == NULL) return NULL;
    for (int task = 0; next_base; task++) {
        g_autofree char *base = next_base;
        next_base = task == 0 ? g_strdup(base) : NULL;
        g_autofree char *group = task ? g_strdup_printf("task%d", task) : g_strdup("basic");
        g_autoptr(GPtrArray) names =
            packing ? names_in(folder, group, ending) : names_in(lesson->checks, group, ".patch");
        for (guint i = 0; i < names->len; i++) {
            Answer *answer = answer_new(folder, task, names->pdata[i], ending);
            g_ptr_array_add(answers, answer);
            OsError cause;
            g_autofree char *text = convert(lesson, base, answer, &cause);
            if (text == NULL) {
                os_fail(error, "%s, answer %s: %s", lesson->name, answer->name, cause.text);
                g_free(next_base);
                return NULL;
            }
            if (answer->kind == ANSWER_SOLUTION && task > 0) next_base = g_steal_pointer(&text);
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
