// A recording comes back bit for bit, and a bad one is refused with its line.

#include "engine/api/core.h"
#include "engine/records/random.h"
#include "tools/run/recording.h"
#include "unit.h"

#include <glib.h>
#include <pulka/input.h>

#define HEAD "pulka-recording 1\nseed 7\n"

static bool parse(const char *text, Recording *recording, RecordingError *error)
{
    g_autofree char *copy = g_strdup(text);
    return recording_parse(copy, recording, error);
}

static Recording random_recording(uint64_t random)
{
    Recording recording = {.start.seed = ~random};
    FrameInput input = frame_first_input();
    for (int frame = 0; frame < 200; frame++) {
        if (frame_random(&random) < 0.2) input.dt = 0.1 - 0.0999 * frame_random(&random);
        if (frame_random(&random) < 0.1) input.mouse_x = (float)(frame_random(&random) * 900 - 50);
        if (frame_random(&random) < 0.1) input.wheel = (float)(frame_random(&random) - 0.5);
        static const char *const typing[] = {"a", "Я", " ", "%41", "#", "\b", "\n", "漢", "|"};
        while (frame_random(&random) < 0.3)
            frame_type(&input, typing[(int)(frame_random(&random) * (High(typing) + 1))]);
        if (frame_random(&random) < 0.2)
            input.sticks[frame % 2][frame / 2 % 2] =
                frame_stick(frame_random(&random) * 2 - 1, frame_random(&random) * 2 - 1);
        int key = 1 + (int)(frame_random(&random) * (FRAME_KEY_COUNT - 1));
        while (frame_random(&random) < 0.5)
            frame_set_key(&input, key, !frame_has_key(input.held, key));
        *FRAME_APPEND(recording.inputs, 1) = input;
        frame_next_input(&input);
    }
    return recording;
}

UNIT_TEST(any_run_comes_back_bit_for_bit)
{
    for (uint32_t seed = 0; seed <= 200; seed++) {
        Recording played = random_recording(seed), read;
        g_autofree char *text = recording_format(&played, seed);
        assert_true(parse(text, &read, &(RecordingError){0}));
        assert_int_equal(read.start.seed, played.start.seed);
        assert_int_equal(read.inputs.count, seed);
        for (uint32_t i = 0; i < read.inputs.count; i++)
            assert_memory_equal(&read.inputs.items[i], &played.inputs.items[i],
                                offsetof(FrameInput, wheel) + sizeof(float));
        for (uint32_t i = 0; i < read.inputs.count; i++)
            assert_string_equal(read.inputs.items[i].typed, played.inputs.items[i].typed);
        recording_free(&played);
        recording_free(&read);
    }
}

UNIT_TEST(keys_have_the_names_of_pulka_h)
{
    const char *text = "pulka-recording 1\nseed 1\n"
                       "0.02 +Alt\n0.02 +Z\n0.02 +9\n0.02 +MouseMiddle\n"
                       "0.02 +Semicolon\n0.02 +PageDown\n0.02 +PadLeft\n0.02 +Pad1Start\nend\n";
    const TKey keys[] = {KeyAlt,       KeyZ,        Key9,    MouseMiddle,
                         KeySemicolon, KeyPageDown, PadLeft, Pad(1, PadStart)};
    Recording read;
    assert_true(parse(text, &read, &(RecordingError){0}));
    assert_int_equal(read.inputs.count, High(keys) + 1);
    for (int i = 0; i <= High(keys); i++)
        assert_true(frame_has_key(read.inputs.items[i].pressed, core_key((int)keys[i])));
    recording_free(&read);
}

// As Pulka 0.1.0 writes one, with every key and event that it had.
UNIT_TEST(a_released_recording_opens_whole)
{
    const char *text = HEAD
        "saved best\n|12|\n"
        "0.016667 x30 +Left +Right +Up +Down +Space +Enter +Escape +Tab +Backspace +Shift +Control "
        "+Alt +A +B +C +D +E +F +G +H +I +J +K +L +M +N +O +P +Q +R +S +T +U +V +W +X +Y +Z +0 +1 "
        "+2 +3 +4 +5 +6 +7 +8 +9 +Minus +Equals +Comma +Period +MouseLeft +MouseRight "
        "+MouseMiddle\n"
        "0.02 -Space +Space mouse 120 340.5 capture look 3 -4 wheel 1\n0.02 release\nend\n";
    Recording read;
    assert_true(parse(text, &read, &(RecordingError){0}));
    for (int key = 1; key < FRAME_KEY_COUNT; key++)
        assert_int_equal(frame_has_key(read.inputs.items[31].held, key), key <= MouseMiddle);
    g_autofree char *again = recording_format(&read, read.inputs.count);
    assert_string_equal(again, text);
    recording_free(&read);
}

UNIT_TEST(it_reads_the_same_however_it_was_saved)
{
    static const char *const texts[] = {
        HEAD "0.02 x3 +A\nend",
        "pulka-recording 1\rseed 7\r0.02 x3 +A\rend\r",
        "\xEF\xBB\xBFpulka-recording 1\r\nseed 7\r\n0.02 x3 +A\r\nend\r\n",
        "\n# mine\n  pulka-recording\t1 \nseed 7\n\n.020\tx3  +A \nend\n\n# bye\n",
    };
    for (int i = 0; i <= High(texts); i++) {
        Recording recording;
        assert_true(parse(texts[i], &recording, &(RecordingError){0}));
        g_autofree char *text = recording_format(&recording, recording.inputs.count);
        assert_string_equal(text, HEAD "0.02 x3 +A\nend\n");
        recording_free(&recording);
    }
}

UNIT_TEST(each_error_has_its_line_and_cause)
{
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"", 1, "not a Pulka recording"},
        {"\xFF\xFEp", 1, "UTF-8"},
        {"pulka-recording 2\n", 1, "version 2"},
        {"pulka-recording 1\n0.02\nend\n", 2, "seed 1"},
        {"pulka-recording 1\nseed 99999999999999999999\nend\n", 2, "seed 1"},
        {"pulka-recording 1\nseed 1 000\nend\n", 2, "seed 1"},
        {HEAD "0,02\nend\n", 3, "not \"0,02\""},
        {HEAD "0.02\r\n0.02\rx\r\nend\n", 5, "not \"x\""},
        {HEAD "0.2\nend\n", 3, "at most 0.1"},
        {HEAD "nan\nend\n", 3, "not \"nan\""},
        {HEAD "\n# two\n0.02 x0\nend\n", 5, "\"x0\" is not a count"},
        {HEAD "0.02\n0.02 x5000000\nend\n", 4, "at most 5000000 frames"},
        {HEAD "0.02 +Lift\nend\n", 3, "\"+Lift\" is not an event"},
        {HEAD "0.02 +\nend\n", 3, "\"+\" is not an event"},
        {HEAD "0.02 mouse 1\nend\n", 3, "mouse needs a number"},
        {HEAD "0.02 wheel inf\nend\n", 3, "wheel needs a number"},
        {HEAD "0.02 type\nend\n", 3, "type needs one word"},
        {HEAD "0.02 type 5%\nend\n", 3, "%25 for %"},
        {HEAD "0.02 type %FF\nend\n", 3, "UTF-8"},
        {HEAD "0.02 type абвгдеёжзийклмнопрстуфхцчшщъыьэюя\nend\n", 3, "at most 63 bytes"},
        {HEAD "0.02 stick 2 0 0\nend\n", 3, "stick needs a player, 0 or 1"},
        {HEAD "0.02 rightstick 1 0.5\nend\n", 3, "rightstick needs a number"},
        {HEAD "0.02 stick 0 50 0\nend\n", 3, "from -1 to 1"},
        {HEAD "0.02\n0.0", 4, "cut short"},
        {HEAD "0.02\n", 3, "cut short"},
        {HEAD "end\n0.02\n", 4, "goes on after"},
        {HEAD "end 0.02\n", 3, "goes on after"},
    };
    for (int i = 0; i <= High(cases); i++) {
        Recording recording;
        RecordingError error = {0};
        bool read = parse(cases[i].text, &recording, &error);
        assert_contains(error.cause, cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
        assert_true(!read && recording.inputs.count == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_comes_back_bit_for_bit),
        cmocka_unit_test(keys_have_the_names_of_pulka_h),
        cmocka_unit_test(a_released_recording_opens_whole),
        cmocka_unit_test(it_reads_the_same_however_it_was_saved),
        cmocka_unit_test(each_error_has_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
