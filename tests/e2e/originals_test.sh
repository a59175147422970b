# The lessons as they were shipped: after a learner's commits, and in a course that is read-only.

source "$(dirname "$0")/harness.sh"

MAZE=lessons/01_ball/maze.txt

# The small course is Pulka's own repository here, and the learner has a shallow clone of it.
clone_pulka() {
    mkdir docs && echo Manual >docs/a.md
    echo /build/ >.gitignore
    echo '###' >$MAZE
    pulka ship --all
    rm -r tests/lessons/*/original # which only a teacher's course has
    commit
    git clone -q --depth 1 "file://$PWD" ../clone
    cd ../clone
    mkdir -p build/bin && cp "$PULKA" build/bin
    PULKA=$PWD/build/bin/pulka
}

commit_work() {
    edit Yellow Red
    rm $MAZE
    mkdir lessons/mine
    echo mine | tee lessons/01_ball/mine.txt >lessons/mine/lesson.c
    commit
}

test_reset_and_init_give_the_original_after_commits() {
    clone_pulka
    commit_work
    pulka init ../copy
    expect_err "$LESSON is taken as shipped"
    expect diff -r ../course/lessons ../copy/lessons
    echo later >lessons/01_ball/mine.txt
    pulka reset 1
    expect_out "kept in lessons/01_ball/backups/1-lesson.c"
    expect diff -r -x backups -x mine.txt {../course/,}lessons/01_ball
    expect grep -q later lessons/01_ball/mine.txt
}

test_a_pull_brings_the_authors_new_original() {
    clone_pulka
    commit_work
    (cd ../course && echo "// newer" >>"$LESSON" && pulka ship 1 && commit)
    git -c user.name=Pulka -c user.email= pull -q --no-rebase --no-edit
    pulka reset 1
    expect cmp {../course/,}"$LESSON"
}

test_with_no_git_an_edit_is_never_called_the_original() {
    clone_pulka
    rm -rf .git
    pulka reset 1
    expect_out "already"
    edit Yellow Red
    pulka init ../copy
    expect_err "taken with its edits"
    cd ../copy
    pulka reset 1
    expect_status 2
}

# Root may write anywhere, so it gives up that right.
pulka_with_no_rights() {
    local drop=()
    ((EUID != 0)) || drop=(setpriv --bounding-set=-dac_override)
    run "${drop[@]}" "$PULKA" "$@"
}

test_a_read_only_course_works() {
    pulka init ../copy
    cd ../copy
    chmod -R a-w .
    pulka_with_no_rights check 22
    expect_out "0 of 4 tasks done"
    pulka_with_no_rights puzzle solve 22 --level 1
    expect_out "Watch it: "
    local lesson
    for lesson in 3 22; do
        pulka_with_no_rights shot $lesson --frames 1
        expect_status 0
    done
    pulka_with_no_rights export 22 --to linux --out "$TEST/game.zip"
    expect_status 0
    expect test ! -e build/lessons
}

run_tests "$@"
