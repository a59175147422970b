# Whose saved values are whose, and that they outlast an interrupted game.

source "$(dirname "$0")/harness.sh"

# It counts its runs.
write_counter() {
    mkdir -p "$(dirname "$1")"
    write_lesson "$1" <<'END'
void Setup(void)
{
    SaveValue("runs", LoadValue("runs", 0) + 1);
    WriteLn("run ", LoadValue("runs", 0), ".");
}
void Draw(Real dt) {}
END
}

# expect_run N COMMAND...: it is then killed, with no chance to save.
expect_run() {
    use_display
    launch "${@:2}"
    eventually out_has "run "
    expect_out "run $1."
    eventually grep -qsx "$1 runs" "$XDG_DATA_HOME"/pulka/*.saved
    kill -KILL "$PID"
    finish
}

own_data() { export XDG_DATA_HOME=$TEST/data$*; }

# What the game's exports file its values under.
name_of() {
    "$PULKA" export "$1" --to linux --out "$TEST/game.zip" >/dev/null
    unzip -p "$TEST/game.zip" '*/data/saved-name'
}

test_a_game_keeps_its_values_when_moved_and_a_namesake_or_copy_has_its_own() {
    own_data
    write_counter a/rocket/lesson.c
    write_counter b/rocket/lesson.c
    expect_run 1 "$PULKA" run a/rocket
    mv a/rocket moved
    expect_run 2 "$PULKA" run moved
    expect_run 1 "$PULKA" run b/rocket
    cp -R moved copy
    expect_run 1 "$PULKA" run copy
    pulka export moved --to linux --out moved.zip
    unzip -q moved.zip -d out
    expect_run 3 out/moved/moved
}

test_older_values_are_carried_over_but_not_to_a_new_game() {
    own_data
    mkdir -p "$XDG_DATA_HOME/pulka"
    printf 'pulka-saved 1\n40 runs\nend\n' |
        tee "$XDG_DATA_HOME"/pulka/{01_ball,rocket-lesson.c}.saved >/dev/null
    write_counter "$LESSON"
    commit
    expect_run 41 "$PULKA" run 1
    expect_same "$(git status --porcelain -- . ':!build')" ""
    write_counter old/rocket/lesson.c
    expect_run 41 "$PULKA" run old/rocket
    pulka new rocket
    write_counter rocket/lesson.c
    expect_run 1 "$PULKA" run rocket
}

test_exports_from_one_path_on_two_computers_differ() {
    local computer names=()
    for computer in 1 2; do
        own_data $computer
        rm -rf rocket .pulka
        pulka new rocket
        cp rocket/lesson.c rocket/other.c
        names+=("$(name_of rocket)" "$(name_of rocket/other.c)" "$(name_of 1)")
    done
    expect_same "$(printf '%s\n' "${names[@]}" | sort -u | wc -l)" 6
    own_data 3
    expect_same "$(name_of rocket)" "${names[3]}"
}

test_a_folder_that_cannot_be_marked_keeps_its_identity_until_it_can() {
    own_data
    write_counter rocket/lesson.c
    touch rocket/.pulka
    local name
    name=$(name_of rocket)
    rm rocket/.pulka
    expect_same "$(name_of rocket)" "$name"
    mv rocket moved
    expect_same "$(name_of moved)" "$name"
}

test_an_interrupted_game_has_saved_all_that_it_showed() {
    own_data
    write_lesson <<'END'
Integer frames;
void Draw(Real dt)
{
    if (frames < 10) SaveValue("frames", ++frames), WriteLn("frame ", frames);
}
END
    open_window 1
    eventually out_has "frame 10"
    kill -KILL "$PID"
    expect grep -qx "10 frames" "$XDG_DATA_HOME"/pulka/*.saved
}

test_a_game_that_saves_nothing_leaves_its_folder_alone() {
    mkdir plain
    echo 'void Draw(Real dt) { WriteLn("here"); }' | write_lesson plain/lesson.c
    open_window plain
    eventually out_has here
    close_window
    expect_same "$(ls -A plain)" lesson.c
}

run_tests "$@"
