# Follows "Writing a lesson" in docs/teaching.md to the letter.

source "$(dirname "$0")/harness.sh"

# Its blocks as a script: one for the shell is run, and any other is saved under the name before it.
steps() {
    awk '/^## Writing a lesson/ { on = 1 }
        /^## Handing/ || !on { on = 0; next }
        /^```$/   { if (saving) print "END_OF_FILE"; inside = saving = 0; next }
        inside    { print; next }
        /^```/    { inside = 1; saving = $0 != "```sh"; if (saving) print "cat >" name " <<\"END_OF_FILE\"" }
        /`:$/     { name = $NF; gsub(/[`:]/, "", name) }' "$ROOT/docs/teaching.md"
}

test_the_guides_lesson_is_proved_handed_out_and_marked() {
    cd "$TEST"
    steps >steps.sh
    PATH=${PULKA%/*}:$PATH run bash -e steps.sh
    expect_status 0
    expect_out "ok - 50_lamp: task1/wrong-kept"
    expect_out "6 passed, 0 failed"

    mkdir class
    cp our-course/lessons/50_lamp/lesson.c lamp.c
    cp our-course/answers/task1/solution.c our-course/lessons/50_lamp/lesson.c
    cd our-course
    pulka init ../class/one
    cd ../class/one
    echo "spoilt" >>lessons/50_lamp/lesson.c
    git init -q --template= && commit
    pulka init .
    expect test -f tests/lessons/50_lamp/task1/solution.patch
    pulka reset 50
    expect cmp ../../lamp.c lessons/50_lamp/lesson.c
    pulka check 50
    expect_status 1
    cp ../../our-course/answers/task1/solution.c lessons/50_lamp/lesson.c
    commit

    git clone -q . "$TEST/ci"
    cd "$TEST/ci"
    pulka check 50
    expect_status 0

    cd "$TEST/our-course"
    pulka check 50 --class ../class --csv marks.csv
    expect_status 0
    expect grep -q '^"one",1,1,""' marks.csv
}

test_a_course_is_handed_out_without_solutions_and_updated() {
    pulka init "$TEST/мой курс" --no-solutions
    expect_out "It has the lesson 02_twin."
    edit Yellow Blue lessons/02_twin/lesson.c
    edit Yellow Pink
    cd "$TEST/мой курс"
    edit Yellow Red
    pulka init . --from "$TEST/course"
    expect grep -q Blue lessons/02_twin/lesson.c
    expect grep -q Red "$LESSON"
    expect_same "$(find . -name '*.patch')" ""
    pulka solution 02_twin 1
    expect_err "without its solutions"
    pulka hint 02_twin 1 --all
    expect_status 0
    expect_no_out solution
    pulka reset 01_ball
    expect grep -q Pink "$LESSON"
}

test_an_unfinished_lesson_says_what_it_lacks() {
    rm -r tests/lessons/02_twin "$CHECKS"/{hints.md,task1}
    pulka trace 2 --frames 1
    expect_status 0
    pulka check 2
    expect_status 2
    expect_err "tests/lessons/02_twin/check.c"
    pulka list
    expect_out "02_twin has no check yet"
    pulka hint 1 1
    expect_err "no hints yet"
    pulka solution 1 1
    expect_err "Task 1 has no solution yet"
}

run_tests "$@"
