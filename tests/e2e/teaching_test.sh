# Follows "Writing a lesson" in docs/teaching.md to the letter.

source "$(dirname "$0")/harness.sh"

# Its blocks as a script: one for the shell is run, and any other is saved under the name before it.
steps() {
    awk '/^## Writing a lesson/ { on = 1 }
        /^## Checks in/ || !on { on = 0; next }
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
    pulka init class/one
    cp -R our-course/lessons/50_lamp class/one/lessons
    cp -R our-course/tests/lessons/50_lamp class/one/tests/lessons
    cd class/one
    git init -q --template= && commit
    echo "spoilt" >>lessons/50_lamp/lesson.c
    commit
    pulka reset 50
    expect cmp {../../our-course/,}lessons/50_lamp/lesson.c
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

run_tests "$@"
