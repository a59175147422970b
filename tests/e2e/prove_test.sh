# pulka prove must catch each way in which a check can be bad.

source "$(dirname "$0")/harness.sh"

proof_fails() {
    pulka prove 1
    expect_status 1
    expect_out "not ok - 01_ball: $1"
    expect_out "$2"
}

test_a_sound_lesson_is_proved() {
    pulka prove 1
    expect_status 0
    expect_out "10 passed, 0 failed"
    expect git diff --quiet
}

test_a_check_that_lets_a_wrong_answer_through() {
    edit "== 40" ">= 40" "$CHECKS/check.c"
    proof_fails task2/wrong-huge "this wrong answer passes"
}

test_a_check_that_fails_a_right_answer() {
    edit "color == Red" "color == Pink" "$CHECKS/check.c"
    proof_fails task1/solution "the ball is not red"
}

test_a_task_that_passes_as_shipped() {
    edit "== 40" ">= 20" "$CHECKS/check.c"
    proof_fails "as shipped" "passes before it is done"
}

test_a_wrong_answer_with_another_message() {
    edit "is not red" "is too pale" "$CHECKS/task1/wrong-pink.patch"
    proof_fails task1/wrong-pink 'it fails without "is too pale"'
}

test_a_task_that_lacks_answers_or_hints() {
    edit "2. Write 40." "" "$CHECKS/hints.md"
    proof_fails "hints and answers" "task 2 needs a hint"
    rm "$CHECKS/task1/wrong-pink.patch"
    proof_fails "hints and answers" "task 1 needs a solution, another right answer and two wrong"
}

test_a_patch_that_no_longer_fits() {
    edit "x, 300" "x, 301"
    proof_fails "hints and answers" "does not fit"
}

test_a_mistake_in_the_check_is_not_the_learners() {
    edit "Nearest(Now()" "Nearest(Now() + 1" "$CHECKS/check.c"
    pulka check 1
    expect_status 2
    expect_err "A mistake in check.c"
    edit "Play(0.5)" "*(volatile int *)0 = 1" "$CHECKS/check.c"
    pulka check 1
    expect_status 2
    expect_err "The check itself has crashed"
    edit "= 1" "= " "$CHECKS/check.c"
    pulka check 1
    expect_status 2
    expect_err_starts "$CHECKS/check.c:5: "
}

test_answers_are_unpacked_edited_and_packed() {
    pulka prove 1 --unpack answers
    expect_status 0
    edit "= 40" "= 2 * 20" answers/task2/solution.c
    pulka prove 1 --unpack answers
    expect_status 2
    pulka prove 1 --pack answers
    pulka solution 1 2
    expect_out "+ Real radius = 2 * 20;"
    pulka prove 1
    expect_status 0
}

run_tests "$@"
