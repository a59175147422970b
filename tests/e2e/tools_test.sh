# The time machine and the other tools, in a real window.

source "$(dirname "$0")/harness.sh"

# The top left pixel shows the frame's number, modulo 256, in blue.
write_counter() {
    write_lesson <<END
Integer frames, jumps;
void Draw(Real dt)
{
    if (KeyPressed(KeySpace)) WriteLn("jump ", ++jumps, " at ", frames);
    ClearScreen(MakeColor($1, jumps, frames % 256));
    Watch("frames", frames++);
}
END
}

corner() { xwd -silent -id "$WINDOW" | pixel xwd:- 2 2; }
bar_is_shown() { window_shows 20 584 4FE3E8; }
bar_is_hidden() { ! bar_is_shown; }
color() { printf '%02X%02X%02X' "$1" "$2" $(($3 & 255)); }
corner_matches() { [[ $(corner) == $1 ]]; }

# Sets FRAME.
pause_counter() {
    write_counter 0
    open_window 1
    eventually corner_matches '0000[2-9A-F]?'
    xdotool key F6
    eventually bar_is_shown
    FRAME=$((16#$(corner)))
}

test_stepping_and_saving_while_paused_keep_the_moment() {
    pause_counter
    xdotool key F8
    eventually window_shows 2 2 "$(color 0 0 $((FRAME + 1)))"
    xdotool key F7
    eventually window_shows 2 2 "$(color 0 0 "$FRAME")"
    write_counter 200
    eventually window_shows 2 2 "$(color 200 0 "$FRAME")"
    expect bar_is_shown
}

test_going_on_from_the_past_gives_up_the_old_future() {
    pause_counter
    xdotool key space F8
    eventually corner_matches '0001??'
    xdotool mousemove --window "$WINDOW" 16 584 click 1
    eventually window_shows 2 2 000000
    xdotool key space F6
    eventually grep -qx "jump 1 at 1" "$TEST/out"
    eventually bar_is_hidden
}

test_the_screenshot_and_gif_keys() {
    pause_counter
    xdotool key F12
    eventually out_has picture-1.png
    expect_same "$(pixel build/lessons/01_ball/picture-1.png 20 584)" "$(color 0 0 "$FRAME")"
    xdotool key F10
    eventually out_has picture-1.gif
    expect test "$(identify build/lessons/01_ball/picture-1.gif | wc -l)" -gt 5
}

# has_color AREA RRGGBB: roughly, since the edges of letters are blended.
has_color() {
    [[ $(xwd -silent -id "$WINDOW" | convert xwd:- -crop "$1" -fuzz 20% -transparent "#$2" -format '%[opaque]' info:) == [Ff]alse ]]
}

test_the_tasks_are_ticked_after_a_save() {
    open_window 1
    xdotool key F2
    eventually has_color 30x200+15+40 FFE03D
    ! has_color 30x200+15+40 4CD05A || fail "a task is ticked already"
    edit Yellow Red
    eventually has_color 30x200+15+40 4CD05A
}

test_watches_grid_and_help_appear_only_when_asked_for() {
    write_lesson <<<'void Draw(Real dt) { ClearScreen(White); Watch("dt", dt); }'
    open_window 1
    eventually window_shows 2 2 FFFFFF
    expect_same "$(xwd -silent -id "$WINDOW" | convert xwd:- -format %k info:)" 1
    xdotool key F3 F4 mousemove --window "$WINDOW" 30 520
    eventually has_color 1x3+300+519 FFE03D
    eventually has_color 220x60+566+14 C3CAD9
    xdotool key F1
    eventually has_color 60x300+150+120 4FE3E8
}

test_f1_hides_a_slip() {
    write_lesson <<<'void Draw(Real dt) { ClearScreen(White); DrawPoint(1 / 2, 9, Red); }'
    open_window 1
    eventually window_shows 2 598 11152E
    xdotool key F1
    eventually window_shows 2 598 FFFFFF
}

test_a_picture_reloads_when_it_arrives_and_when_it_changes() {
    write_lesson <<<'void Draw(Real dt) { DrawSprite(0, 0, "tile.png"); }'
    open_window 1
    eventually err_has "there is no file"
    eventually window_shows 2 598 11152E
    convert -size 20x20 xc:'#123456' lessons/01_ball/tile.png
    eventually window_shows 2 2 123456
    convert -size 20x20 xc:'#654321' lessons/01_ball/tile.png
    eventually window_shows 2 2 654321
}

test_saving_a_header_rebuilds_too() {
    echo 'enum { Paper = 0x123456 };' >lessons/01_ball/look.h
    write_lesson <<<$'#include "look.h"\nvoid Draw(Real dt) { ClearScreen(Paper); }'
    open_window 1
    eventually window_shows 2 2 123456
    edit 123456 654321 lessons/01_ball/look.h
    eventually window_shows 2 2 654321
}

test_an_overrun_stops_the_window_on_the_frame_before_it() {
    write_lesson <<'END'
Real ys[40];
Integer frames;
void Set(Real a[], Integer i) { a[i] = 1; }
void Draw(Real dt) { Set(ys, Min(frames, 40)); ClearScreen(Min(frames++, 255)); }
END
    open_window 1
    eventually err_has "$LESSON:4: this writes past the end of ys"
    eventually window_shows 2 2 000027
}

run_tests "$@"
