// Saved values, from the lesson to the disk and back.

#include "core/core.h"
#include "mistake.h"
#include "os/file.h"
#include "scratch.h"
#include "store/saved.h"

#include <glib.h>

static Real loaded;

static void raise_best(Real dt)
{
    (void)dt;
    loaded = LoadValue("лучший счёт", -1);
    SaveValue("лучший счёт", loaded + 0.1);
    SaveValue("лучший счёт", loaded + 1.5);
}

// Plays a frame of the game, and gives what the person was told.
static const char *play(const char *file_before)
{
    static OsError error;
    error = (OsError){""};
    g_autofree char *here = g_get_current_dir();
    g_setenv("XDG_DATA_HOME", here, true);
    Saved saved = saved_open("game");
    if (file_before)
        assert_true(os_write_durably(saved.path, file_before, strlen(file_before), &error));
    FrameStart start = {0};
    saved_read(&saved, &start, &error);
    core_start((CoreLesson){.draw = raise_best, .fail = note_mistake}, &start);
    FrameInput input = frame_first_input();
    saved_note(&saved, core_frame(&input), &error);
    saved_close(&saved);
    free(start.texts.items);
    core.start = (FrameStart){0};
    return error.text;
}

static void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, expected);
}

UNIT_TEST(a_value_comes_back_and_others_are_kept)
{
    assert_string_equal(play("\xEF\xBB\xBFpulka-saved 1\r\n7\tother name \r\n\r\nend"), "");
    assert_true(loaded == -1);
    assert_string_equal(play(NULL), "");
    assert_true(loaded == 0.5);
    assert_file("pulka/game.saved", "pulka-saved 1\n7 other name\n2 лучший счёт\nend\n");
    ASSERT_MISTAKE(SaveValue("two\nlines", 1), "a short name on one line");
    ASSERT_MISTAKE(SaveValue("best", NAN), "NaN");
}

UNIT_TEST(a_damaged_file_is_set_aside_and_its_good_lines_are_kept)
{
    const char *cut = "pulka-saved 1\n5 лучший счёт\nnonsense";
    assert_contains(play(cut), "game.saved:3: the saved values are damaged");
    assert_true(loaded == 5);
    assert_contains(play("\x89PNG"), "game.saved.damaged-2");
    assert_file("pulka/game.saved.damaged-1", cut);
    assert_file("pulka/game.saved", "pulka-saved 1\n0.5 лучший счёт\nend\n");
}

UNIT_TEST(a_newer_file_is_left_alone)
{
    assert_contains(play("pulka-saved 2\nanything"), "a newer Pulka");
    assert_file("pulka/game.saved", "pulka-saved 2\nanything");
}

int main(void)
{
    scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_comes_back_and_others_are_kept),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_its_good_lines_are_kept),
        cmocka_unit_test(a_newer_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
