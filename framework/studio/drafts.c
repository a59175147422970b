#include "studio/drafts.h"

#include "os/clock.h"
#include "os/file.h"
#include "runner/child.h"
#include "studio/terminal.h"

#include <string.h>

enum { LARGEST_FILE = 64 << 20, WRITE_SECONDS = 1 };

Drafts drafts_open(const Lesson *lesson, bool resume)
{
    g_autofree char *ending =
        resume ? g_strdup(".unsaved") : g_strdup_printf(".unsaved-%08x", g_random_int());
    g_autofree char *base = g_path_get_basename(lesson->source);
    g_autofree char *name = g_strconcat(base, ending, NULL);
    Drafts drafts = {.places = {g_strconcat(lesson->source, ending, NULL),
                                g_build_filename(lesson->work, name, NULL)}};
    OsError ignored;
    for (int i = 1; i >= 0 && drafts.text == NULL; i--) {
        drafts.text = os_read_file(drafts.places[i], LARGEST_FILE, NULL, &ignored);
        if (drafts.text) drafts.kept_at = drafts.places[i];
    }
    drafts.unsaved = drafts.text != NULL;
    return drafts;
}

void drafts_hand_over(const Drafts *drafts, FrameStart *start)
{
    if (drafts->text) frame_add_text(start, FRAME_MEMO, FRAME_DRAFT_NAME, drafts->text);
}

void drafts_note(Drafts *drafts, const FrameOutput *output)
{
    const char *text = frame_string(output, output->edit.draft);
    if (*text == '\0' || g_strcmp0(text, drafts->text) == 0) return;
    g_free(drafts->text);
    drafts->text = g_strdup(text);
    drafts->unsaved = output->edit.unsaved;
    drafts->is_due = true;
}

bool drafts_keep(Drafts *drafts, bool at_once, OsError *error)
{
    if (!drafts->is_due || (!at_once && os_now() < drafts->next_write)) return true;
    drafts->is_due = false;
    drafts->next_write = os_now() + WRITE_SECONDS;
    const char *place = NULL;
    for (int i = 0; drafts->unsaved && place == NULL; i++) {
        if (i == G_N_ELEMENTS(drafts->places)) return false;
        if (os_write_durably(drafts->places[i], drafts->text, strlen(drafts->text), error))
            place = drafts->places[i];
    }
    if (drafts->kept_at && drafts->kept_at != place) remove(drafts->kept_at);
    drafts->kept_at = place;
    return true;
}

void drafts_close(Drafts *drafts)
{
    OsError error;
    drafts->is_due |= drafts->unsaved;
    if (!drafts_keep(drafts, true, &error))
        terminal_print(stderr, TERMINAL_PLAIN, "%s\nSo here is what you have not saved:\n%s\n",
                       error.text, drafts->text);
    else if (drafts->kept_at)
        terminal_print(stdout, TERMINAL_TO_DO, "What you have not saved is kept in %s.\n",
                       drafts->kept_at);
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
    const FrameEdit *edit = &output->edit;
    const char *path = frame_string(output, edit->path);
    if (files == NULL || !g_hash_table_find(files, has_path, (void *)path))
        return os_fail(error, "%s is not a file that this game has read.", path);
    size_t size;
    g_autofree char *old = os_read_file(path, LARGEST_FILE, &size, error);
    if (old == NULL) return false;
    size_t mark = os_mark_size(old);
    if (strlen(old) != size || frame_checksum(old + mark) != edit->checksum ||
        edit->start > edit->end || mark + edit->end > size)
        return os_fail(error, "%s has changed since it was read. Try again.", path);
    g_autoptr(GString) text = g_string_new_len(old, (gssize)(mark + edit->start));
    g_string_append(text, frame_string(output, edit->text));
    g_string_append(text, old + mark + edit->end);
    return os_write_durably(path, text->str, text->len, error);
}
