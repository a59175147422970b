#include "tools/cli/sorting.h"

#include "platform/file.h"
#include "tools/explain/source.h"

#include <string.h>

enum {
    NONE = -1,
    MOST_NAMED = 3,
    ALL_SOURCES_MOST_MB = 64,
    SOURCE_MOST_MB = SOURCE_MOST_BYTES >> 20
};

struct Sorter {
    const GPtrArray *course;
    int asked;
    GHashTable *lines; // from each line of the lessons to the only one that has it, or NONE
    int *own_lines;    // how many lines only that lesson has
};

// How sure it is that a file is the program of its lesson; the surest is taken.
typedef enum { BY_GUESS, BY_NAME, AS_LESSON_FILE, IN_ITS_PLACE } Sureness;

typedef struct {
    const Handed *file;
    int lesson;
    Sureness sureness;
} Candidate;

static const Lesson *lesson_at(const Sorter *sorter, int index)
{
    return sorter->course->pdata[index];
}

// ---- By its lines ----

// Each different line once, without the blanks at its ends.
static GHashTable *lines_of(const char *text, size_t size)
{
    GHashTable *lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *whole = g_strndup(text, size);
    g_auto(GStrv) parts = g_strsplit_set(whole + os_mark_size(whole), "\r\n", 0);
    for (char **line = parts; *line; line++) g_hash_table_add(lines, g_strdup(g_strstrip(*line)));
    return lines;
}

static void learn_lines(Sorter *sorter, int lesson)
{
    g_autoptr(Source) source = source_read(lesson_at(sorter, lesson)->source);
    g_autoptr(GHashTable) lines = lines_of(source->text, (size_t)source->size);
    g_autofree void **all = g_hash_table_get_keys_as_array(lines, NULL);
    for (void **line = all; *line; line++) {
        const int *other = g_hash_table_lookup(sorter->lines, *line);
        int owner = other ? NONE : lesson;
        if (other && *other != NONE) sorter->own_lines[*other]--;
        if (other == NULL) sorter->own_lines[lesson]++;
        g_hash_table_insert(sorter->lines, g_strdup(*line), g_memdup2(&owner, sizeof owner));
    }
}

// The one lesson of whose own lines the file has more than half.
static int lesson_by_lines(const Sorter *sorter, const Handed *file)
{
    OsError ignored;
    g_autoptr(GBytes) bytes = handed_read(file, SOURCE_MOST_MB, &ignored);
    if (bytes == NULL || file->size == 0) return NONE;
    g_autoptr(GHashTable) lines = lines_of(g_bytes_get_data(bytes, NULL), file->size);
    g_autofree void **all = g_hash_table_get_keys_as_array(lines, NULL);
    int *shared = g_new0(int, sorter->course->len);
    for (void **line = all; *line; line++) {
        const int *owner = g_hash_table_lookup(sorter->lines, *line);
        if (owner && *owner != NONE) shared[*owner]++;
    }
    int found = NONE, matches = 0;
    for (int i = 0; i < (int)sorter->course->len; i++) {
        if (shared[i] < 2 || shared[i] * 2 <= sorter->own_lines[i]) continue;
        found = i;
        matches++;
    }
    g_free(shared);
    return matches == 1 ? found : NONE;
}

Sorter *sorter_new(const GPtrArray *course, const Lesson *asked)
{
    Sorter *sorter = g_new(Sorter, 1);
    *sorter = (Sorter){course, NONE, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       g_new0(int, course->len)};
    for (int i = 0; i < (int)course->len; i++) {
        if (lesson_at(sorter, i) == asked) sorter->asked = i;
        learn_lines(sorter, i);
    }
    return sorter;
}

void sorter_free(Sorter *sorter)
{
    g_hash_table_unref(sorter->lines);
    g_free(sorter->own_lines);
    g_free(sorter);
}

// ---- By its path ----

// "03_bouncing_ball", "Copy of 03_bouncing_ball.c", "03", "3.zip" and "Lesson 3" all name lesson 3.
// The longest name wins, so that 03_ball_2 is not taken for 03_ball.
static int lesson_named_by(const Sorter *sorter, const char *part)
{
    g_autofree char *lower = g_ascii_strdown(part, -1);
    const char *digits = lower + (g_str_has_prefix(lower, "lesson")     ? strlen("lesson")
                                  : g_str_has_prefix(lower, "workshop") ? strlen("workshop")
                                                                        : 0);
    digits += strspn(digits, " _-");
    const char *end = digits + lesson_number_length(digits);
    bool only_number = *end == '\0' || *end == '.';
    int found = NONE;
    for (int i = 0; i < (int)sorter->course->len; i++) {
        const Lesson *lesson = lesson_at(sorter, i);
        g_autofree char *name = g_ascii_strdown(lesson->name, -1);
        bool numbered = only_number && lesson_same_number(digits, name);
        if (found == NONE
                ? numbered || strstr(lower, name)
                : strstr(lower, name) && strlen(name) > strlen(lesson_at(sorter, found)->name))
            found = i;
    }
    return found;
}

// The file's own name counts first, then its folder's.
static Candidate candidate_by_path(const Sorter *sorter, const Handed *file)
{
    g_auto(GStrv) parts = g_strsplit(file->path, "/", 0);
    guint last = g_strv_length(parts) - 1;
    bool is_c = handed_ends_with(file->path, ".c"), is_text = handed_ends_with(file->path, ".txt");
    Candidate none = {file, NONE, BY_GUESS};
    if (!is_c && !is_text) return none;
    int lesson = lesson_named_by(sorter, parts[last]);
    bool own_name = lesson != NONE;
    if (lesson == NONE && last > 0) lesson = lesson_named_by(sorter, parts[last - 1]);
    if (lesson == NONE) return none;

    // Any .c in a lesson's folder may be the program under another name, but a .txt may be a map.
    const Lesson *named = lesson_at(sorter, lesson);
    bool like_lesson = g_ascii_strncasecmp(parts[last], "lesson", strlen("lesson")) == 0;
    if (lesson_has_rules(named) ? !is_text || !(own_name || like_lesson)
                                : !is_c && !handed_ends_with(file->path, ".c.txt"))
        return none;
    g_autofree char *place =
        g_build_filename("lessons", named->name, lesson_file_name(named), NULL);
    return (Candidate){file, lesson,
                       strcmp(file->path, place) == 0 ? IN_ITS_PLACE
                       : g_ascii_strcasecmp(parts[last], lesson_file_name(named)) == 0
                           ? AS_LESSON_FILE
                           : BY_NAME};
}

// ---- Choosing ----

static bool is_wanted(const Sorter *sorter, int lesson)
{
    return sorter->asked == NONE || sorter->asked == lesson;
}

// For a file whose path names no lesson. Beside files whose paths do, it is more likely a game of
// the learner's own, so then it counts only if its lines are a lesson's.
static void guess(const Sorter *sorter, Learner *learner, const Handed *file, bool alone,
                  GArray *candidates)
{
    bool is_c = handed_ends_with(file->path, ".c") || handed_ends_with(file->path, ".c.txt");
    bool rules_asked = sorter->asked != NONE && lesson_has_rules(lesson_at(sorter, sorter->asked));
    bool is_text = !is_c && handed_ends_with(file->path, ".txt");
    bool is_rules =
        is_text && (handed_ends_with(file->path, "lesson.txt") || learner->files->len == 1);
    if (!is_c && !is_rules) return;
    int lesson = lesson_by_lines(sorter, file);
    if (lesson == NONE && alone && is_rules == rules_asked) lesson = sorter->asked;
    if (lesson != NONE)
        g_array_append_vals(candidates, &(Candidate){file, lesson, BY_GUESS}, 1);
    else if (alone && file->refusal)
        learner_note(learner, "%s %s", file->path, file->refusal);
    else if (alone)
        learner_note(learner,
                     "it is not clear which lesson %s is: name the lesson in the command, or put "
                     "the file into a folder with the lesson's number",
                     file->path);
    if (lesson != NONE && alone && !is_wanted(sorter, lesson))
        learner_note(learner, "%s looks like %s", file->path, lesson_at(sorter, lesson)->name);
}

static bool have_same_text(const Handed *one, const Handed *other)
{
    if (one->size != other->size) return false;
    OsError ignored;
    g_autoptr(GBytes) first = handed_read(one, SOURCE_MOST_MB, &ignored);
    g_autoptr(GBytes) second = handed_read(other, SOURCE_MOST_MB, &ignored);
    return first && second && g_bytes_equal(first, second);
}

static Choice choose(const Sorter *sorter, Learner *learner, const GArray *candidates, int lesson)
{
    const Candidate *all = (const Candidate *)(const void *)candidates->data, *best = NULL;
    for (guint i = 0; i < candidates->len; i++)
        if (all[i].lesson == lesson && (best == NULL || all[i].sureness > best->sureness))
            best = &all[i];
    if (best == NULL) return (Choice){0};

    const char *name = lesson_at(sorter, lesson)->name;
    g_autoptr(GString) rivals = g_string_new("");
    int count = 0;
    bool tie = false;
    for (const Candidate *other = all; other < all + candidates->len; other++) {
        if (other == best || other->lesson != lesson) continue;
        if (other->sureness < MIN(best->sureness, AS_LESSON_FILE)) continue;
        if (have_same_text(best->file, other->file)) continue;
        tie |= other->sureness == best->sureness;
        if (++count <= MOST_NAMED)
            g_string_append_printf(rivals, "%s%s", count > 1 ? " and " : "", other->file->path);
    }
    if (count > MOST_NAMED) g_string_append(rivals, " and more");
    if (tie)
        learner_note(learner, "%s has %d candidates, so none is checked: %s and %s", name,
                     count + 1, best->file->path, rivals->str);
    else if (count > 0)
        learner_note(learner, "%s has %d candidates: %s is checked, and not %s", name, count + 1,
                     best->file->path, rivals->str);
    else if (best->sureness < AS_LESSON_FILE && (sorter->asked == NONE || learner->files->len > 1))
        learner_note(learner, "%s is taken for %s", best->file->path, name);
    if (tie && count > 1)
        learner_note(learner, "if %s holds a whole class, give that to --class", learner->entry);
    return (Choice){tie ? NULL : best->file, tie};
}

// A link in place of a folder hides every lesson in it.
static void note_closed_folders(const Sorter *sorter, Learner *learner, bool alone)
{
    for (guint i = 0; i < learner->files->len; i++) {
        const Handed *file = learner->files->pdata[i];
        g_autofree char *name = g_path_get_basename(file->path);
        int lesson = lesson_named_by(sorter, name);
        if (file->refusal && !strchr(name, '.') &&
            (alone || (lesson != NONE && is_wanted(sorter, lesson))))
            learner_note(learner, "%s %s", file->path, file->refusal);
    }
}

// Any of them may have to be read, and a small zip can hold very many.
static bool has_too_much_text(const Learner *learner)
{
    uint64_t size = 0;
    for (guint i = 0; i < learner->files->len; i++) {
        const Handed *file = learner->files->pdata[i];
        if (file->size <= SOURCE_MOST_BYTES &&
            (handed_ends_with(file->path, ".c") || handed_ends_with(file->path, ".txt")))
            size += file->size;
    }
    return size >> 20 >= ALL_SOURCES_MOST_MB;
}

// A .c file with a header of its own, beside a lesson.c, is a part of that program.
static bool is_part(const char *path, GHashTable *paths)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    if (!g_str_has_suffix(name, ".c") || strcmp(name, "lesson.c") == 0) return false;
    g_autofree char *header = g_strdup_printf("%.*sh", (int)strlen(path) - 1, path);
    g_autofree char *program = g_strdup_printf("%.*slesson.c", (int)(name - path), path);
    return g_hash_table_contains(paths, header) && g_hash_table_contains(paths, program);
}

Choice *sorter_choose(const Sorter *sorter, Learner *learner)
{
    Choice *choices = g_new0(Choice, sorter->course->len);
    if (has_too_much_text(learner)) {
        learner_note(learner, "the .c and .txt files are too large: the limit is %d MB in all",
                     ALL_SOURCES_MOST_MB);
        return choices;
    }
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    g_autoptr(GPtrArray) unnamed = g_ptr_array_new();
    g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < learner->files->len; i++)
        g_hash_table_add(paths, ((Handed *)learner->files->pdata[i])->path);
    for (guint i = 0; i < learner->files->len; i++) {
        if (is_part(((Handed *)learner->files->pdata[i])->path, paths)) continue;
        Candidate candidate = candidate_by_path(sorter, learner->files->pdata[i]);
        if (candidate.lesson != NONE)
            g_array_append_val(candidates, candidate);
        else
            g_ptr_array_add(unnamed, learner->files->pdata[i]);
    }
    bool alone = candidates->len == 0;
    for (guint i = 0; i < unnamed->len; i++)
        guess(sorter, learner, unnamed->pdata[i], alone, candidates);
    note_closed_folders(sorter, learner, alone);
    if (candidates->len == 0 && learner->notes->len == 0)
        learner_note(learner, "nothing to check: %s %s no lesson.c", learner->entry,
                     learner->is_folder || handed_ends_with(learner->entry, ".zip") ? "holds"
                                                                                    : "is");

    for (int i = 0; i < (int)sorter->course->len; i++)
        if (is_wanted(sorter, i)) choices[i] = choose(sorter, learner, candidates, i);
    return choices;
}
