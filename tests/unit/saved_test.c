// Saved values, from the lesson to the disk and back.

#include "engine/api/state.h"
#include "engine/program/saved.h"
#include "mistake.h"
#include "platform/file.h"
#include "scratch.h"

#include <glib.h>
#include <pulka/text.h>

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
    Saved saved = saved_open("game/1");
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
    assert_file("pulka/game.1.saved", "pulka-saved 1\n7 other name\n2 лучший счёт\nend\n");
    ASSERT_MISTAKE(SaveValue("two\nlines", 1), "a short name on one line");
    ASSERT_MISTAKE(SaveValue("best", NAN), "NaN");
}

UNIT_TEST(a_damaged_file_is_set_aside_and_its_good_lines_are_kept)
{
    const char *cut = "pulka-saved 1\n5 лучший счёт\nnonsense";
    assert_contains(play(cut), "game.1.saved:3: the saved values are damaged");
    assert_true(loaded == 5);
    assert_contains(play("\x89PNG"), "game.1.saved.damaged-2");
    assert_file("pulka/game.1.saved.damaged-1", cut);
    assert_file("pulka/game.1.saved", "pulka-saved 1\n0.5 лучший счёт\nend\n");
}

UNIT_TEST(a_newer_file_is_left_alone)
{
    assert_contains(play("pulka-saved 3\nanything"), "a newer Pulka");
    assert_file("pulka/game.1.saved", "pulka-saved 3\nanything");
}

// ---- Two windows ----

static Saved window;
static FrameStart window_start;
static void (*next_frame)(void);
static Real wanted;

static void do_next_frame(Real dt)
{
    (void)dt;
    next_frame();
}

static void close_window(void)
{
    saved_close(&window);
    free(window_start.texts.items);
    core.start = window_start = (FrameStart){0};
}

static void open_window(const char *game)
{
    close_window();
    OsError error;
    window = saved_open(game);
    assert_true(saved_read(&window, &window_start, &error));
    core_start((CoreLesson){.draw = do_next_frame, .fail = note_mistake}, &window_start);
}

static void play_frame(void (*frame)(void), Real value)
{
    OsError error;
    next_frame = frame, wanted = value;
    FrameInput input = frame_first_input();
    assert_true(saved_note(&window, core_frame(&input), &error));
}

static void put_values(const char *path, const char *lines)
{
    g_autofree char *text = g_strconcat("pulka-saved 1\n", lines, "end\n", NULL);
    scratch_text(path, text);
}

static void assert_values(const char *path, const char *lines)
{
    g_autofree char *text = g_strconcat("pulka-saved 1\n", lines, "end\n", NULL);
    assert_file(path, text);
}

static void load_and_save(void)
{
    LoadValue("n", 10);
    SaveValue("n", wanted);
}

static void only_save(void)
{
    SaveValue("n", wanted);
}

UNIT_TEST(of_two_moves_the_same_way_the_further_stays)
{
    static const struct {
        const char *at_start, *meanwhile;
        void (*frame)(void);
        Real saved;
        const char *result;
    } cases[] = {
        {"20 n\n", "90 n\n", load_and_save, 30, "90 n\n"},
        {"20 n\n", "25 n\n", load_and_save, 30, "30 n\n"},
        {"20 n\n", "5 n\n", load_and_save, 15, "5 n\n"},  // a best time
        {"20 n\n", "90 n\n", load_and_save, 0, "0 n\n"},  // a reset
        {"20 n\n", "0 n\n", load_and_save, 30, "30 n\n"}, // after one
        {"20 n\n", "20 n\n", load_and_save, 7, "7 n\n"},
        {"", "90 n\n", load_and_save, 30, "90 n\n"},
        {"", "90 n\n", load_and_save, 10, "90 n\n"},
        {"20 n\n", "90 n\n1 m\n", only_save, 30, "30 n\n1 m\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        put_values("pulka/two.1.saved", cases[i].at_start);
        open_window("two/1");
        put_values(window.path, cases[i].meanwhile);
        play_frame(cases[i].frame, cases[i].saved);
        assert_values(window.path, cases[i].result);
    }
    close_window();
}

static void save_a_pair(void)
{
    LoadValue("level", 0);
    core_save_with("level", wanted, NULL);
    core_save_with("spot", 7, "level");
}

UNIT_TEST(a_value_is_stored_only_with_its_leader)
{
    open_window("pair/1");
    put_values(window.path, "2 level\n55 spot\n");
    for (int level = 0; level <= 2; level++) {
        play_frame(save_a_pair, level);
        assert_values(window.path, "2 level\n55 spot\n");
    }
    play_frame(save_a_pair, 2);
    assert_values(window.path, "2 level\n7 spot\n");
    close_window();
}

static const char odd_text[] = " \"Аня\"\\n\r\nend\t";

static void save_a_winner(void)
{
    LoadValue("best", 0);
    SaveValue("best", wanted);
    SaveText("best", wanted > 50 ? odd_text : "Bob");
    SaveText("empty", NULL);
}

UNIT_TEST(a_text_comes_back_as_it_was_and_stays_with_its_number)
{
    open_window("names/1");
    assert_string_equal(LoadText("best", "nobody"), "nobody");
    scratch_text(window.path, "pulka-saved 2\r\n40 best\r\n\"Eve\"\tbest \r\nend");
    play_frame(save_a_winner, 30);
    assert_file(window.path, "pulka-saved 2\n40 best\n\"Eve\" best\n\"\" empty\nend\n");
    play_frame(save_a_winner, 60);
    open_window("names/1");
    assert_string_equal(LoadText("best", "nobody"), odd_text);
    assert_string_equal(LoadText("empty", "usual"), "");
    assert_true(LoadValue("best", 0) == 60);
    close_window();
    assert_contains(play("pulka-saved 2\n\"cut\\\" name\nend\n"), "saved:2: the saved values are");
}

UNIT_TEST(values_from_before_identities_go_to_each_game_that_may_have_them)
{
    put_values("pulka/rocket.saved", "20 n\n3 m\n");
    open_window("rocket/1/old");
    play_frame(load_and_save, 30);
    open_window("rocket/1/old");
    assert_values(window.path, "30 n\n3 m\n");
    open_window("rocket/2/old");
    assert_values(window.path, "20 n\n3 m\n");
    open_window("rocket/3");
    assert_int_equal(window_start.texts.count, 0);
    close_window();
}

int main(void)
{
    scratch_enter();
    g_autofree char *here = g_get_current_dir();
    g_setenv("XDG_DATA_HOME", here, true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_comes_back_and_others_are_kept),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_its_good_lines_are_kept),
        cmocka_unit_test(a_newer_file_is_left_alone),
        cmocka_unit_test(of_two_moves_the_same_way_the_further_stays),
        cmocka_unit_test(a_value_is_stored_only_with_its_leader),
        cmocka_unit_test(a_text_comes_back_as_it_was_and_stays_with_its_number),
        cmocka_unit_test(values_from_before_identities_go_to_each_game_that_may_have_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
