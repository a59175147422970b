# A real window on Wayland, where a program is told little and is held up while it cannot be seen.

source "$(dirname "$0")/harness.sh"

# use_wayland WIDTHxHEIGHT SCALE: a desktop that lets a window have the size that it asks for.
use_wayland() {
    pkg-config --atleast-version=3.4 glfw3 || skip "before 3.4, GLFW opens its windows on X11"
    printf '%s\n' "output * resolution $1 scale $2" 'xwayland disable' \
        'floating_maximum_size -1 x -1' 'for_window [all] floating enable' >"$TEST/sway.conf"
    export XDG_RUNTIME_DIR WAYLAND_DISPLAY=wayland-1 SWAYSOCK
    XDG_RUNTIME_DIR=$(mktemp -d "$SUITE/XXX") # the path of a socket must be short
    SWAYSOCK=$XDG_RUNTIME_DIR/sway
    WLR_BACKENDS=headless WLR_RENDERER=pixman setsid sway -c "$TEST/sway.conf" &>"$TEST/sway.log" &
    echo $! >>"$TEST/sessions"
    eventually swaymsg -q nop 2>/dev/null
}

# In the desktop's units, which at a scale of 2 are two pixels each.
size_is() {
    [[ $(swaymsg -t get_tree | jq -r '.. | select(.app_id? == "pulka").window_rect | "\(.width)x\(.height)"') == "$1" ]]
}

middle_is() { [[ $(grim -t ppm -g '640,360 1x1' - | pixel ppm:- 0 0) == "$1" ]]; }

# Its picture is new in every frame, so that every frame goes to the desktop.
write_moving_game() {
    write_lesson <<END
Integer frame;
void Draw(Real dt)
{
    ClearScreen($1);
    DrawPoint(frame % 100, 10, White);
    if (++frame == 20) WriteLn("$1 has played");
}
END
}

test_a_window_that_cannot_be_seen_still_notices_a_save() {
    use_wayland 1280x720 1
    write_moving_game Yellow
    launch "$PULKA" run 1
    eventually middle_is FFE03D
    swaymsg -q workspace 2
    write_moving_game Red
    eventually out_has "Red has played"
    swaymsg -q workspace 1
    eventually middle_is F03C46
    swaymsg -q kill
    eventually has_ended
    finish
    expect_status 0
}

opens_at() {
    use_wayland "$1" "$2"
    write_moving_game Yellow
    launch "$PULKA" run 1
    eventually out_has "has played"
    eventually size_is "$3"
    end_sessions "$TEST/sessions"
}

test_the_window_fits_a_screen_at_any_scale() {
    opens_at 3840x2160 2 800x600
    opens_at 1920x1080 2 600x450
    opens_at 1920x1200 2 672x504
    opens_at 1920x1080 1.5 800x600
}

run_tests "$@"
