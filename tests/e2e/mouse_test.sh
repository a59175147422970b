# Capturing the mouse, in a real window with real events.
source "$(dirname "$0")/harness.sh"

open_looker() {
    write_lesson <<'END'
#include <pulka/space.h>
Integer frame;
Boolean held;
Real x, y;
void Draw(Real dt)
{
    CaptureMouse(!KeyDown(KeyN));
    if (++frame == 2) WriteLn("ready");
    if (MouseIsCaptured() != held) WriteLn(held ? "freed" : "held");
    held = MouseIsCaptured();
    x += MouseMoveX(), y += MouseMoveY();
    if (KeyPressed(MouseLeft)) WriteLn("click");
    if (KeyPressed(KeyEscape)) WriteLn("escape");
    if (KeyPressed(KeyT)) WriteLn("turned ", x, " ", y, ".");
    if (KeyPressed(KeyX)) LookAt(0, 0, 0, 0, 0, 0);
    Watch("x", x);
}
END
    open_window 1 "$@"
    eventually out_has ready
}

said() { [[ $(grep -cx "$1" "$TEST/out") == "$2" ]]; }
click() { xdotool mousemove --window "$WINDOW" 100 100 click 1; }
pointer_can_leave() { [[ $(xdotool mousemove 1200 700 getmouselocation) == "x:1200 y:700 "* ]]; }

# capture N: for the Nth time.
capture() {
    click
    eventually said held "$1"
}

test_a_click_captures_and_escape_frees_and_the_game_sees_neither() {
    open_looker
    capture 1
    xdotool key t
    eventually out_has "turned 0 0."
    xdotool mousemove_relative 900 0 mousemove_relative -- 900 -30 key t
    eventually out_has "turned 1800 -30."
    xdotool key Escape
    eventually said freed 1
    expect pointer_can_leave
    capture 2
    expect_no_out click
    expect_no_out escape
    xdotool click 1 key Escape key Escape key t
    eventually said "turned 1800 -30." 2
    expect said click 1
    expect said escape 1
}

test_the_game_a_pause_and_the_loss_of_focus_each_free_it() {
    open_looker
    capture 1
    xdotool keydown n
    eventually said freed 1
    xdotool keyup n key t
    eventually out_has turned
    capture 2
    xdotool key F6
    eventually pointer_can_leave
    xdotool key F6
    eventually said freed 2
    capture 3
    xdotool windowfocus "$(xdotool search --maxdepth 0 '' 2>/dev/null)"
    eventually said freed 3
}

test_a_key_let_go_and_pressed_again_within_one_frame_is_a_new_press() {
    open_looker
    capture 1
    xdotool keydown F6
    eventually pointer_can_leave
    kill -STOP "$PID"
    xdotool keyup F6 key F6
    kill -CONT "$PID"
    eventually said freed 1
}

test_a_mistake_frees_it_and_the_recording_has_the_motion() {
    open_looker
    capture 1
    xdotool mousemove_relative 70 5 key x
    eventually err_has "same place"
    eventually pointer_can_leave
    close_window
    expect grep -q " capture" build/lessons/01_ball/error.rec
    edit "LookAt(0, 0, 0, 0, 0, 0)" 'WriteLn("replayed ", x, " ", y, ".")'
    open_window 1 --input build/lessons/01_ball/error.rec
    eventually out_has "replayed 70 5."
}

test_it_is_not_taken_while_a_recording_plays() {
    printf 'pulka-recording 1\nseed 1\n0.02 x30\n0.02 +T\n0.02 x9000\nend\n' >"$TEST/long.rec"
    open_looker --input "$TEST/long.rec"
    click
    eventually out_has turned
    expect pointer_can_leave
}

run_tests "$@"
