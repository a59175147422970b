# Rooms, the camera and saved values, as a learner meets them.

source "$(dirname "$0")/harness.sh"

saved_file() { echo "$XDG_DATA_HOME"/pulka/01_ball.*.saved; }

# Space saves one more than there was.
write_saver() {
    rm -f "$(saved_file)"
    write_lesson <<'END'
Integer frames;
void Draw(Real dt)
{
    if (KeyPressed(KeySpace)) SaveValue("best", LoadValue("best", 0) + 1);
    if (KeyPressed(KeyEnter)) WriteLn(1 / (frames - frames));
    if (KeyPressed(KeySpace) || frames++ == 0) WriteLn("best ", LoadValue("best", 0));
    ClearScreen(frames > 30 ? White : Black);
}
END
}

said_twice() { (($(grep -c "$1" "$TEST/out") == 2)); }
best_is() { grep -qx "$1 best" "$(saved_file)" 2>/dev/null; }

test_only_real_play_changes_saved_values() {
    write_saver
    open_window 1
    eventually window_shows 2 2 FFFFFF
    xdotool key space
    eventually best_is 1
    xdotool key F5
    eventually said_twice "best 1"
    eventually window_shows 2 2 FFFFFF
    xdotool key F7 space F6
    eventually out_has "best 2"
    xdotool key Return
    eventually err_has "division by zero"
    close_window
    expect best_is 2

    printf 'pulka-saved 1\n50 best\nend\n' >"$(saved_file)"
    pulka check 1
    cp build/lessons/01_ball/error.rec kept.rec
    pulka trace 1 --input kept.rec
    expect_json '[.[].printed // empty]' '["best 1\n","best 2\n"]'
    expect best_is 50
}

test_the_camera_moves_the_world_and_not_the_screen() {
    write_lesson <<'END'
void Draw(Real dt)
{
    SetCamera(5000, -70, 2);
    ClearScreen(Navy);
    DrawRectangle(5010, -70, 10, 10, Red);
    ResetCamera();
    DrawRectangle(0, 0, 10, 10, Green);
}
END
    pulka shot 1 --out a.png
    expect_same "$(for x in 419 420 439 440; do pixel a.png $x 319; done | xargs) $(pixel a.png 9 9)" \
        "11152E F03C46 F03C46 11152E 4CD05A"
}

write_room_lesson() {
    printf '[legend]\nc = Coin\n[instances]\nc\n' >lessons/01_ball/a.room
    write_lesson <<END
#include <pulka/rooms.h>
struct TInstance { BuiltInVariables; Integer worth; };
TObject Coin;
TInstance *kept;
void Setup(void) { Coin = NewObject("Coin", .sprite = "coin.png"); GoToRoom("a.room"); kept = InstanceOf(Coin, 0); }
void Draw(Real dt) { StepRoom(dt); DrawRoom(); $1 }
END
}

test_reading_a_destroyed_instance_names_the_line() {
    write_room_lesson 'kept->worth++; if (Exists(kept)) Destroy(kept);'
    pulka trace 1
    expect_status 1
    expect_err_starts "$LESSON:7: this uses an instance that has been destroyed"
}

test_a_game_may_have_its_own_room_mouse() {
    write_room_lesson 'WriteLn(RoomMouseX(), " ", RoomMouseY());'
    echo 'Real RoomMouseX(void) { return -7; }' >>"$LESSON"
    pulka trace 1
    expect_json '.[0].printed' '"-7 16\n"'
}

test_a_room_reloads_and_its_mistakes_have_both_lines() {
    write_room_lesson ''
    open_window 1
    eventually window_shows 2 2 000000
    sed -i '1i background: Red' lessons/01_ball/a.room
    eventually window_shows 2 2 F03C46
    sed -i 's/Coin/Cion/' lessons/01_ball/a.room
    eventually err_has "$LESSON:6: lessons/01_ball/a.room:3: there is no object"
}

run_tests "$@"
