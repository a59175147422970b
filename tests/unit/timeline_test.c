#include "scratch.h"
#include "unit.h"

#include "tools/studio/timeline.h"

#include <math.h>
#include <pulka.h>

// Its picture depends on all the input so far, and on the random numbers.
static Program *build_game(int number)
{
    g_autofree char *path = g_strdup_printf("game%d.c", number);
    g_autofree char *text = g_strdup_printf(
        "#include <pulka/paint.h>\nInteger sum = %d;\nvoid Draw(Real dt)\n{\n"
        "    sum = (sum * 31 + KeyDown(KeyLeft) + 2 * KeyPressed(KeySpace) + Random(9)) %% 99991;\n"
        "    DrawRectangle(0, 0, 1, sum + 1, Red);\n"
        "    KeepPicture(true);\n    DrawPixel(sum %% 800, sum / 800, Red);\n}\n",
        number);
    scratch_text(path, text);
    OsError error;
    g_autoptr(Lesson) lesson = lesson_find(path, &error);
    assert_non_null(lesson);
    g_autoptr(Problem) problem = NULL;
    Program *program = build_lesson(lesson, &problem);
    assert_non_null(program);
    return program;
}

static int sum_in(const FrameOutput *frame)
{
    assert_non_null(frame);
    assert_int_equal(frame->draws.count, 2);
    return (int)frame->draws.items[0].rectangle.height;
}

static void assert_same_as_straight_play(Timeline *timeline)
{
    while (timeline_is_behind(timeline)) assert_null(timeline_catch_up(timeline, INFINITY));
    g_autoptr(Child) child = child_start();
    child_load(child, timeline->program, &timeline->recording.start, 0);
    assert_true(timeline->reached <= timeline->recording.inputs.count);
    if (timeline->reached > 0)
        child_send(child, timeline->recording.inputs.items, timeline->reached);
    Kept kept = {0};
    for (uint32_t moment = 1; moment <= timeline->reached; moment++) {
        Problem *problem = NULL;
        g_autofree FramePacket *packet = child_receive(child, INFINITY, &problem);
        assert_non_null(packet);
        assert_int_equal(sum_in(timeline_frame(timeline, moment)), sum_in(&packet->output));
        kept_add(&kept, &packet->output);
        if (moment != timeline->now) continue;
        assert_int_equal(sum_in(timeline_shown(timeline)), sum_in(&packet->output));
        assert_int_equal(
            memcmp(timeline_picture(timeline).pixels, kept.picture.pixels, kept_bytes(&kept)), 0);
    }
    kept_free(&kept);
    assert_int_equal(timeline_shown_moment(timeline), timeline->now);
}

static void advance(Timeline *timeline, GRand *dice, FrameInput *input)
{
    for (int left = g_rand_int_range(dice, 1, 20); left > 0; left--) {
        frame_next_input(input);
        frame_set_key(input, g_rand_boolean(dice) ? KeyLeft : KeySpace, g_rand_boolean(dice));
        timeline_advance(timeline, input);
    }
}

static void wander(const Recording *script, guint32 seed)
{
    Program *programs[] = {build_game(1), build_game(2)};
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    FrameInput input = frame_first_input();
    Timeline timeline;
    timeline_init(&timeline, script);
    timeline_set_program(&timeline, programs[0]);
    timeline_restart(&timeline);
    for (int step = 0; step < 150; step++) {
        int choice = g_rand_int_range(dice, 0, 20);
        if (choice < 7)
            advance(&timeline, dice, &input);
        else if (choice < 11)
            timeline_seek(&timeline, (int64_t)timeline.now + g_rand_int_range(dice, -25, 15));
        else if (choice < 13)
            assert_null(timeline_catch_up(&timeline, 0)); // leaves frames on their way
        else if (choice < 14)
            timeline_restart(&timeline);
        else if (choice < 16) {
            timeline_set_program(&timeline, programs[g_rand_boolean(dice)]);
            timeline_replay(&timeline);
        } else
            assert_same_as_straight_play(&timeline);
    }
    assert_same_as_straight_play(&timeline);
    timeline_free(&timeline);
    program_free(programs[0]);
    program_free(programs[1]);
}

UNIT_TEST(any_journey_gives_the_frames_of_a_straight_play)
{
    wander(&(Recording){.start.seed = 7}, 1);
}

UNIT_TEST(so_does_one_that_starts_from_a_recording)
{
    FrameInput inputs[40], input = frame_first_input();
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
        frame_next_input(&input);
        frame_set_key(&input, KeySpace, i % 5 < 2);
        inputs[i] = input;
    }
    wander(&(Recording){.inputs = {.items = inputs, .count = G_N_ELEMENTS(inputs)}}, 2);
}

int main(void)
{
    scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_journey_gives_the_frames_of_a_straight_play),
        cmocka_unit_test(so_does_one_that_starts_from_a_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
