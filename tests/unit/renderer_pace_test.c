#include "engine/player/pace.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

// Frames a second, once settled, on a monitor whose swap waits for `sync` Hz; 0 does not wait.
static double rate_with(int claimed, double sync)
{
    Pace pace = {0};
    pace_expect_sync(&pace, claimed);
    double now = 100, start = 0;
    for (int frame = 0; frame < 5100; frame++) {
        if (frame == 100) start = now;
        now = fmax(now, pace.next) + 0.002;
        if (sync > 0) now = ceil(now * sync) / sync;
        pace_frame_shown(&pace, now);
    }
    return 5000 / (now - start);
}

static void with_vertical_sync_no_refresh_is_missed(void **state)
{
    (void)state;
    assert_float_equal(rate_with(60, 59.94), 59.94, 0.001);
    assert_float_equal(rate_with(60, 60.05), 60.05, 0.001);
    assert_float_equal(rate_with(144, 144), 144, 0.001);
    assert_float_equal(rate_with(144, 60), 60, 0.001);
}

static void without_it_there_are_sixty_frames_a_second(void **state)
{
    (void)state;
    assert_float_equal(rate_with(0, 0), 60, 0.001);
    assert_float_equal(rate_with(144, 0), 60, 0.001);
}

static void the_timer_can_keep_a_monitors_rate(void **state)
{
    (void)state;
    Pace pace = {.next = 100};
    pace_keep_rate(&pace, 144);
    for (int frame = 0; frame < 1440; frame++) pace_frame_shown(&pace, pace.next + 0.002);
    assert_false(pace_is_synced(&pace));
    assert_float_equal(pace.next, 110, 0.001);
}

static void a_stall_is_not_followed_by_a_burst(void **state)
{
    (void)state;
    Pace pace = {0};
    pace_frame_shown(&pace, 100);
    pace_frame_shown(&pace, 105);
    pace_frame_shown(&pace, 105.001);
    assert_true(pace.next > 105.005);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_vertical_sync_no_refresh_is_missed),
        cmocka_unit_test(without_it_there_are_sixty_frames_a_second),
        cmocka_unit_test(the_timer_can_keep_a_monitors_rate),
        cmocka_unit_test(a_stall_is_not_followed_by_a_burst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
