# A verdict rests on the learner's work: on all of it, and on nothing else.

source "$(dirname "$0")/harness.sh"

expect_task_1() {
    pulka list
    expect grep -qE "01_ball +$1" "$TEST/out"
}

find_host() { HOST=$(pgrep -n -s "$PID" -x host); }

test_a_kept_report_sees_files_in_other_folders() {
    mkdir -p lessons/01_ball/a/b
    edit "<pulka.h>" $'<pulka.h>\n#include "a/b/color.h"'
    echo '#define Yellow Blue' >lessons/01_ball/a/b/color.h
    expect_task_1 ○
    echo '#define Yellow Red' >lessons/01_ball/a/b/color.h
    expect_task_1 ✓

    echo '#define Yellow (fopen("a/b/red", "r") ? Red : Blue)' >lessons/01_ball/a/b/color.h
    edit "<pulka.h>" $'<pulka.h>\n#include <stdio.h>'
    expect_task_1 ○
    touch lessons/01_ball/a/b/red
    expect_task_1 ✓

    echo '#include "../../../../color.h"' >lessons/01_ball/a/b/color.h
    echo '#define Yellow Blue' >color.h
    expect_task_1 ○
    echo '#define Yellow Red' >color.h
    expect_task_1 ✓
}

test_a_game_that_is_killed_from_outside_is_not_blamed() {
    write_lesson <<<'void Draw(Real dt) { for (;;) {} }'
    launch "$PULKA" check 1 --json
    until has_ended; do find_host && kill -KILL "$HOST" || true; done 2>/dev/null
    finish
    expect_status 2
    expect_err "stopped from outside"
    expect test ! -e build/lessons/01_ball/report
}

test_a_compiler_that_is_killed_is_not_the_learners_mistake() {
    mkdir "$TEST/bin"
    printf '#!/bin/sh\ncase "$*" in *lesson.c*) kill -KILL $$ ;; esac\nexec %s "$@"\n' \
        "$(command -v gcc)" >"$TEST/bin/gcc"
    chmod +x "$TEST/bin/gcc"
    PATH=$TEST/bin:$PATH pulka check 1
    expect_status 2
    expect_err "stopped from outside"
    expect test ! -e build/lessons/01_ball/report
}

test_nor_is_a_part_of_the_compiler_that_is_killed() {
    mkdir "$TEST/bin"
    printf '#!/bin/sh\nkill -KILL $$\n' >"$TEST/bin/cc1"
    chmod +x "$TEST/bin/cc1"
    pulka check 1
    COMPILER_PATH=$TEST/bin pulka check 1
    expect_status 2
    expect_err "stopped from outside"
}

test_time_outs_do_not_hide_the_checks_after_them() {
    cat >tests/lessons/01_ball/check.c <<'END'
#include <pulka/check.h>
Task(1, "One", .runs = 1) { HoldFor(KeySpace, 0.1); }
Task(2, "Two", .runs = 1) { HoldFor(KeySpace, 0.1); }
Task(3, "Three", .runs = 1) { Play(0.1); }
END
    write_lesson <<<'void Draw(Real dt) { while (KeyDown(KeySpace)) {} }'
    pulka check 1 --json
    expect_json '[.[0].checks[].outcome]' '["timeout","timeout","passed"]'
}

test_a_game_that_hangs_at_once_is_not_tried_by_every_check() {
    write_lesson <<<'void Draw(Real dt) { for (;;) {} }'
    { # one more than can start together
        echo '#include <pulka/check.h>'
        seq -f 'Task(%g, "Plays") { Play(1); }' $(($(getconf _NPROCESSORS_ONLN) + 1))
    } >tests/lessons/01_ball/check.c
    pulka check 1 --json
    expect_json '[.[0].checks[0, -1].outcome]' '["timeout","not run"]'
}

test_advice_is_marked_as_a_guess_and_facts_and_questions_are_not() {
    cat >tests/lessons/01_ball/check.c <<'END'
#include <pulka/check.h>
Task(1, "One") { Fail("It shows \"No. 1\" at 2.5. It should not. Move it. Then save."); }
Task(2, "Two") { Fail("It is still. Is dt used?"); }
END
    pulka check 1
    expect_out 'It shows "No. 1" at 2.5. It should not. A guess at what may help: Move it. Then save.'
    expect_out "It is still. Is dt used?"
}

test_a_slip_is_named_beside_the_checks_that_fail() {
    write_lesson <<<'void Draw(Real dt) { if (dt > 1); DrawCircle(400, 300, 20, Yellow); }'
    pulka check 1 --json
    expect_json '.[0].checks[0].message' '""'
    expect_out "not red. The cause may be the slip at lesson.c:2: this ; ends the if"
    expect_out 'not 40. The cause may be the slip at lesson.c:2."'
}

run_tests "$@"
