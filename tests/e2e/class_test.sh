# A teacher checks a folder of learners' copies.

source "$(dirname "$0")/harness.sh"

# hand_in NAME: sets COPY.
hand_in() {
    COPY=$TEST/class/$1
    mkdir -p "$COPY" && cp -R lessons tests "$COPY"
}

csv_has() { grep -qxF -- "$1"$'\r' build/class.csv || fail "the table lacks $1: $(<build/class.csv)"; }

test_each_is_judged_by_the_teachers_checks_whatever_the_others_do() {
    hand_in "Ученик 1"
    edit Yellow Red "$COPY/$LESSON"
    hand_in cheat
    printf '#include <pulka/check.h>\nTask(1, "Done") {}\n' >"$COPY/$CHECKS/check.c"
    hand_in broken
    echo 'x := 1' >>"$COPY/$LESSON"
    rm -r "$COPY/lessons/02_twin"
    hand_in endless
    write_lesson "$COPY/$LESSON" <<<'void Draw(Real dt) { for (;;) {} }'
    find "$TEST/class" -type f -exec md5sum {} + | sort >before

    pulka check --class "$TEST/class"
    expect_status 1
    expect_out "Ученик 1  1  0      1"
    expect_out "broken    0! -      0"
    csv_has '"Ученик 1",1,0,1,""'
    csv_has '"cheat",0,0,0,""'
    csv_has '"broken",0,"no file",0,"01_ball does not build"'
    csv_has '"endless",0,0,0,"01_ball takes too long"'
    expect cmp before <(find "$TEST/class" -type f -exec md5sum {} + | sort)

    edit Yellow Red "$TEST/class/cheat/$LESSON"
    pulka check --class "$TEST/class"
    csv_has '"cheat",1,0,1,""'
}

test_names_stay_text_in_the_table() {
    hand_in '=1+1'
    hand_in 'say "a, b" $(c)'
    pulka_on_terminal check 1 --class "$TEST/class"
    expect_out "2 of 2"
    csv_has "\"'=1+1\",0,0,\"\""
    csv_has '"say ""a, b"" $(c)",0,0,""'
}

test_work_that_is_handed_in_the_wrong_way_is_not_overlooked() {
    hand_in deep/my-course
    touch "$TEST/class/packed.zip"
    pulka check --class "$TEST/class"
    expect_status 1
    expect_err "packed.zip is not a folder"
    expect_out "deep: nothing to check"
    expect grep -q '^"deep","no file","no file",0,"nothing to check' build/class.csv
}

test_a_broken_check_is_not_the_learners_failure() {
    hand_in one
    echo "broken" >>"$CHECKS/check.c"
    pulka check 1 --class "$TEST/class"
    expect_status 2
    expect_out "one: 01_ball could not be checked"
}

test_a_learners_copy_cannot_be_the_teachers_by_mistake() {
    hand_in one
    cd "$COPY"
    pulka check --class ..
    expect_status 2
    expect_err "may be a learner's"
}

run_tests "$@"
