# Lesson 18 is lesson 11 with another picture. Both are taken as shipped, since learners edit them.
source "$(dirname "$0")/harness.sh"

FLAT=lessons/11_pac_man SOLID=lessons/18_pac_man_3d

take_the_shipped_lessons() {
    pulka init "$TEST/shipped"
    expect_status 0
    cd "$TEST/shipped"
}

# watches LESSON RECORDING: a line for each frame. They come after the draws, which are too many for
# jq to read quickly.
watches() {
    "$PULKA" trace "$1" --input "tests/$FLAT/plays/$2.rec" | grep -o '"watches":.*'
}

test_the_rules_and_the_maze_are_the_same_text() {
    take_the_shipped_lessons
    expect cmp <(sed '\|^// ---- The picture ----$|,$d' $FLAT/lesson.c) $SOLID/rules.h
    expect cmp $FLAT/maze.txt $SOLID/maze.txt
}

test_a_win_and_a_loss_give_the_same_watched_values() {
    take_the_shipped_lessons
    local play
    for play in win lose; do
        watches 11 $play >"$TEST/flat"
        watches 18 $play >"$TEST/solid"
        expect test "$(sort -u "$TEST/flat" | wc -l)" -gt 100
        expect cmp "$TEST/flat" "$TEST/solid"
    done
}

test_it_runs_with_lesson_11_wrecked() {
    take_the_shipped_lessons
    echo wrecked | tee $FLAT/lesson.c >$FLAT/maze.txt
    pulka trace 11 --frames 1
    expect_status 1
    pulka trace 18 --frames 2
    expect_status 0
    expect_out leaves.png
}

test_a_mistake_in_the_rules_is_reported_in_that_file() {
    take_the_shipped_lessons
    edit "lives = 3;" "lives = ghosts[ghostCount + 5].mind;" $SOLID/rules.h
    pulka trace 18 --frames 1
    expect_status 1
    expect_err_starts "$SOLID/rules.h:$(grep -n 'ghostCount + 5' $SOLID/rules.h | cut -d: -f1): ghosts[9]"
}

run_tests "$@"
