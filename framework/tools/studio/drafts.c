#include "tools/studio/drafts.h"

#include "platform/file.h"
#include "platform/lock.h"
#include "tools/run/child.h"
#include "tools/studio/front.h"
#include "units/puzzle/screen/editor_notes.h"

#include <string.h>

enum { LARGEST_FILE = 64 << 20 };

static void remember(Drafts *drafts, const char *path, uint64_t stamp)
{
    g_hash_table_insert(drafts->files, g_strdup(path), g_memdup2(&stamp, sizeof stamp));
    g_free(drafts->kept_at);
    drafts->kept_at = g_strdup(path);
}

// No other window has written or removed it.
static bool is_untouched(const Drafts *drafts, const char *path)
{
    const uint64_t *stamp = path ? g_hash_table_lookup(drafts->files, path) : NULL;
    return stamp && *stamp == os_file_stamp(path);
}

static void take_up(Drafts *drafts, const char *path)
{
    OsError ignored;
    uint64_t stamp = os_file_stamp(path);
    g_autofree char *text = os_read_file(path, LARGEST_FILE, NULL, &ignored);
    if (text == NULL) return;
    g_autofree char *before = drafts->text;
    drafts->text = before ? g_strconcat(before, "\n\n", text, NULL) : g_strdup(text);
    drafts->unsaved = true;
    remember(drafts, path, stamp);
}

// The file at `place`, and those whose names have a number after it.
static void take_up_all(Drafts *drafts, const char *place)
{
    take_up(drafts, place);
    g_autofree char *folder = g_path_get_dirname(place), *base = g_path_get_basename(place);
    g_auto(GStrv) names = os_folder_names(folder);
    for (char **name = names; *name; name++) {
        const char *ending = g_str_has_prefix(*name, base) ? *name + strlen(base) : "";
        g_autofree char *path = g_strconcat(place, ending, NULL);
        if (g_regex_match_simple("^-[0-9a-f]+$", ending, G_REGEX_RAW, 0)) take_up(drafts, path);
    }
}

Drafts drafts_open(const Lesson *lesson, bool resume)
{
    g_autofree char *base = g_path_get_basename(lesson->source);
    Drafts drafts = {.places = {g_strconcat(lesson->source, ".unsaved", NULL),
                                g_strconcat(lesson->work, "/", base, ".unsaved", NULL)},
                     .files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (size_t i = 0; resume && i < G_N_ELEMENTS(drafts.places); i++)
        take_up_all(&drafts, drafts.places[i]);
    return drafts;
}

void drafts_hand_over(const Drafts *drafts, FrameStart *start)
{
    if (drafts->text) frame_add_text(start, FRAME_BOOKMARK, EDITOR_DRAFT, drafts->text);
}

void drafts_note(Drafts *drafts, const FrameOutput *output)
{
    const char *text = frame_find_note(output, EDITOR_DRAFT);
    if (text == NULL || *text == '\0' || g_strcmp0(text, drafts->text) == 0) return;
    // The first line only says how the editor was left.
    drafts->is_own |=
        drafts->text == NULL || g_strcmp0(strchr(text, '\n'), strchr(drafts->text, '\n')) != 0;
    g_free(drafts->text);
    drafts->text = g_strdup(text);
    drafts->unsaved = frame_find_note(output, EDITOR_UNSAVED) != NULL;
    drafts->is_due = true;
}

static bool write_near(Drafts *drafts, const char *place, bool at_once, OsError *error)
{
    int lock = os_lock_folder_of(place);
    g_autofree char *path = g_strdup(place);
    for (int number = 2; os_file_stamp(path) != 0 && !is_untouched(drafts, path); number++) {
        g_free(path);
        path = g_strdup_printf("%s-%d", place, number);
    }
    Pace pace = drafts->pace; // a failure here is not one yet
    bool written = pace_write(&pace, path, drafts->text, at_once, error);
    if (written) drafts->pace = pace;
    if (written) remember(drafts, path, os_file_stamp(path));
    os_unlock(lock);
    return written;
}

// All that they hold is in the latest file, or saved, or undone.
static int remove_if_outdated(void *path, void *stamp, void *data)
{
    (void)stamp;
    const Drafts *drafts = data;
    if (g_strcmp0(path, drafts->kept_at) == 0) return false;
    int lock = os_lock_folder_of(path);
    OsError ignored;
    if (is_untouched(drafts, path)) os_remove_file(path, &ignored);
    os_unlock(lock);
    return true;
}

bool drafts_keep(Drafts *drafts, bool at_once, OsError *error)
{
    bool is_kept = is_untouched(drafts, drafts->kept_at);
    if (drafts->unsaved && !drafts->is_own && !is_kept) return true; // another window has it
    drafts->is_due |= drafts->unsaved && !is_kept;
    if (at_once ? !drafts->is_due && drafts->pace.settle_at == 0
                : !pace_is_due(&drafts->pace, drafts->is_due))
        return true;
    if (!drafts->unsaved) {
        g_clear_pointer(&drafts->kept_at, g_free);
        drafts->pace = (Pace){0};
    } else if (!write_near(drafts, drafts->places[0], at_once, error) &&
               !write_near(drafts, drafts->places[1], at_once, error)) {
        bool was_told = drafts->pace.failing && !at_once;
        pace_fail(&drafts->pace);
        return was_told;
    }
    drafts->is_due = false;
    g_hash_table_foreach_remove(drafts->files, remove_if_outdated, drafts);
    return true;
}

void drafts_close(Drafts *drafts)
{
    OsError error;
    if (!drafts_keep(drafts, true, &error))
        front_trouble("%s\nSo here is what you have not saved:\n%s", error.text, drafts->text);
    else if (is_untouched(drafts, drafts->kept_at))
        front_remark(FRONT_REMINDER, "What you have not saved is kept in %s.", drafts->kept_at);
    g_hash_table_unref(drafts->files);
    g_free(drafts->kept_at);
    g_free(drafts->text);
    g_free(drafts->places[0]);
    g_free(drafts->places[1]);
}

static int has_path(void *name, void *file, void *path)
{
    (void)name;
    return strcmp(((const ChildFile *)file)->path, path) == 0;
}

bool drafts_write_back(const FrameOutput *output, GHashTable *files, OsError *error)
{
    const char *path = frame_find_note(output, EDITOR_FILE);
    const char *span = frame_find_note(output, EDITOR_SPAN);
    const char *new_text = frame_find_note(output, EDITOR_TEXT);
    if (!path || !span || !new_text) return os_fail(error, "The editor's request is not whole.");
    char *rest;
    uint64_t checksum = g_ascii_strtoull(span, &rest, 16);
    uint64_t start = g_ascii_strtoull(rest, &rest, 16), end = g_ascii_strtoull(rest, NULL, 16);
    if (files == NULL || !g_hash_table_find(files, has_path, (void *)path))
        return os_fail(error, "%s is not a file that this game has read.", path);
    size_t size;
    g_autofree char *old = os_read_file(path, LARGEST_FILE, &size, error);
    if (old == NULL) return false;
    size_t mark = os_mark_size(old);
    if (strlen(old) != size || frame_checksum(old + mark) != checksum || start > end ||
        end > size - mark)
        return os_fail(error, "%s has changed since it was read. Try again.", path);
    g_autoptr(GString) text = g_string_new_len(old, (gssize)(mark + start));
    g_string_append(text, new_text);
    g_string_append(text, old + mark + end);
    return os_write_durably(path, text->str, text->len, error);
}
