# tests/run.sh itself, at work on the small course with made-up suites.

source "$(dirname "$0")/harness.sh"

# run_all CODE: runs the course's proofs, and one unit test whose program is that shell code.
run_all() {
    mkdir -p build/tests build/bin
    ln -sf "$PULKA" build/bin/pulka
    cp "$ROOT"/tests/{run,originals}.sh tests
    printf '#!/bin/sh\n%s\n' "$1" >build/tests/made_up_test
    chmod +x build/tests/made_up_test
    run tests/run.sh build/tests/made_up_test
}

ends_with() { expect_same "$STATUS: $(tail -n 1 "$TEST/out")" "$1"; }

test_only_an_unedited_lesson_is_proved() {
    touch Makefile
    commit
    edit Yellow Red
    run_all 'echo "ok 1 - fine"'
    expect_out "$LESSON has uncommitted edits"
    ends_with "0: 11 passed, 0 failed, 1 skipped"

    echo '#' >lessons/02_twin/maze.txt
    run_all 'echo "ok 1 - fine"'
    expect_out "in lessons/02_twin has uncommitted edits"

    rm -r .git "$LESSON"
    run_all 'echo "ok 1 - fine"'
    expect_out "$LESSON is missing"
    expect_out "not a git checkout"
    ends_with "0: 1 passed, 0 failed, 2 skipped"
}

test_a_committed_edit_is_proved_only_once_it_is_shipped() {
    touch Makefile
    pulka ship --all
    echo "// more" >>"$LESSON"
    commit
    run_all 'echo "ok 1 - fine"'
    expect_out "lessons/01_ball is not as it was shipped"
    ends_with "0: 11 passed, 0 failed, 1 skipped"
    run tests/originals.sh 01_ball 02_twin
    expect_status 1
    pulka ship 1
    run tests/originals.sh 01_ball 02_twin
    expect_status 0
}

test_a_suite_that_fails_crashes_stops_short_or_is_silent_is_a_failure() {
    rm -r tests/lessons/*
    run_all 'echo "ok - fine"; echo "not ok - bad"; echo "# why"'
    expect_out "# why"
    expect_no_out fine
    ends_with "1: 1 passed, 1 failed"
    run_all 'echo "ok - fine"; kill -KILL $$'
    ends_with "1: 1 passed, 1 failed"
    run_all 'echo 1..2; echo "ok - fine"'
    ends_with "1: 1 passed, 1 failed"
    run_all true
    ends_with "1: 0 passed, 1 failed"
}

run_tests "$@"
