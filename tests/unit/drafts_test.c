// What the studio does with an editor's requests.

#include "platform/file.h"
#include "scratch.h"
#include "tools/run/child.h"
#include "tools/studio/drafts.h"
#include "unit.h"
#include "units/puzzle/screen/editor_notes.h"

#include <glib/gstdio.h>

// Asks for the "two" of "one two three" to become "2" in a file that has `now` in it.
static void try_write(const char *now, bool was_read, const char *result, const char *cause)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    assert_true(g_file_set_contents(path, now, -1, NULL));
    ChildFile *file = g_malloc0(sizeof *file + strlen(path) + 1);
    memcpy(file->path, path, strlen(path) + 1);
    g_autoptr(GHashTable) files = g_hash_table_new(NULL, NULL);
    if (was_read) g_hash_table_insert(files, path, file);

    FrameOutput output = {0};
    frame_clear(&output);
    g_autofree char *span =
        g_strdup_printf("%llx 4 7", (unsigned long long)frame_checksum("one two three"));
    frame_add_note(&output, EDITOR_FILE, path);
    frame_add_note(&output, EDITOR_SPAN, span);
    frame_add_note(&output, EDITOR_TEXT, "2");
    OsError error;
    assert_int_equal(drafts_write_back(&output, files, &error), cause == NULL);
    if (cause) assert_contains(error.text, cause);
    g_autofree char *after = os_read_file(path, 100, NULL, &error);
    assert_string_equal(after, result);
    frame_free(&output);
    g_free(file);
    remove(path);
}

UNIT_TEST(only_the_bytes_asked_for_change)
{
    try_write("one two three", true, "one 2 three", NULL);
    try_write("\uFEFFone two three", true, "\uFEFFone 2 three", NULL);
}

UNIT_TEST(a_newer_save_is_left_alone)
{
    try_write("one two threE", true, "one two threE", "has changed");
    try_write("", true, "", "has changed");
}

UNIT_TEST(so_is_a_file_that_the_game_has_not_read)
{
    try_write("one two three", false, "one two three", "not a file that");
}

static void paint(Drafts *drafts, const char *text, bool unsaved)
{
    FrameOutput output = {0};
    frame_clear(&output);
    frame_add_note(&output, EDITOR_DRAFT, text);
    if (unsaved) frame_add_note(&output, EDITOR_UNSAVED, "");
    drafts_note(drafts, &output);
    OsError error;
    assert_true(drafts_keep(drafts, false, &error));
    frame_free(&output);
}

static void assert_draft(const char *path, const char *expected)
{
    OsError ignored;
    g_autofree char *text = os_read_file(path, 100, NULL, &ignored);
    assert_string_equal(text ? text : "none", expected);
}

UNIT_TEST(two_windows_keep_their_own_drafts_and_the_next_takes_up_both)
{
    Lesson lesson = {.source = (char[]){"a.txt"}, .work = (char[]){"work"}};
    Drafts first = drafts_open(&lesson, true), second = drafts_open(&lesson, true);
    paint(&first, "\none", true);
    paint(&second, "\ntwo", true);
    paint(&first, "\none more", true);
    assert_draft("a.txt.unsaved", "\none more");
    assert_draft("a.txt.unsaved-2", "\ntwo");
    drafts_close(&first);
    drafts_close(&second);

    Drafts next = drafts_open(&lesson, true);
    assert_string_equal(next.text, "\none more\n\n\ntwo");
    paint(&next, "\nboth", true);
    assert_draft("a.txt.unsaved", "\nboth");
    assert_draft("a.txt.unsaved-2", "none");
    paint(&next, "\n", false);
    assert_draft("a.txt.unsaved", "none");
    drafts_close(&next);
}

UNIT_TEST(a_draft_outlasts_another_window_that_looks_at_it_or_undoes_it)
{
    Lesson lesson = {.source = (char[]){"b.txt"}, .work = (char[]){"work"}};
    Drafts first = drafts_open(&lesson, true);
    paint(&first, "\none", true);
    Drafts second = drafts_open(&lesson, true);
    paint(&first, "\none more", true);
    paint(&second, "looked at\none", true);
    assert_draft("b.txt.unsaved-2", "none");
    drafts_close(&second);

    second = drafts_open(&lesson, true);
    paint(&second, "\n", false);
    paint(&first, "\none more", true);
    assert_draft("b.txt.unsaved", "\none more");
    drafts_close(&first);
    drafts_close(&second);
}

int main(void)
{
    scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_bytes_asked_for_change),
        cmocka_unit_test(a_newer_save_is_left_alone),
        cmocka_unit_test(so_is_a_file_that_the_game_has_not_read),
        cmocka_unit_test(two_windows_keep_their_own_drafts_and_the_next_takes_up_both),
        cmocka_unit_test(a_draft_outlasts_another_window_that_looks_at_it_or_undoes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
