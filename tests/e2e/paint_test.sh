# pulka/paint.h through the tools.

source "$(dirname "$0")/harness.sh"

NAVY=11152E RED=F03C46 GREEN=4CD05A

write_game() { cp "$ROOT/tests/e2e/painting.txt" "$LESSON"; }
has_size() { [[ $(xdotool getwindowgeometry "$WINDOW") == *" $1" ]]; }

test_a_shot_has_the_frames_that_it_skips_and_a_trace_their_draws() {
    write_game
    printf 'pulka-recording 1\nseed 1\n0.02 mouse 30 600 +MouseLeft\n0.02 x9\nend\n' >dot.rec
    pulka shot 1 --input dot.rec --from 5 --out shot.png
    expect_quiet
    expect_same "$(identify -format %wx%h shot.png)" 480x640
    expect_same "$(pixel shot.png 240 100) $(pixel shot.png 30 600)" "$RED $GREEN"
    pulka shot 1 --frames 9 --out shot.gif
    expect_same "$(identify -format %wx%h 'shot.gif[0]')" 480x640
    pulka trace 1 --frames 2
    expect_json '.[0].draws[0]' \
        '{"kind":"ellipse","x":240,"y":100,"radiusX":120,"radiusY":50,"color":"#f03c46","kept":true}'
    expect_json '.[1] | [.screenHeight, .cameras, .draws[0].corners[1], .draws[1].glowing]' \
        '[640,null,[300,480],true]'
}

test_a_check_sees_what_is_kept_until_it_is_wiped() {
    write_game
    cat >"$CHECKS/check.c" <<'END'
#include <pulka/check.h>
Basic("It holds", .runs = 1)
{
    HoldFor(KeyRight, 1);
    TShape oval = Nearest(Now(), Ellipses, 0, 0), arrow = Nearest(Now(), Polygons, 0, 0);
    Expect(oval.kept && oval.width == 240 && oval.screenX == 240, "no oval.");
    Expect(!arrow.kept && arrow.corners == 4 && arrow.y == 390, "no arrow.");
    Expect(Shows(Now(), "kept") && CountSprites(Now(), "coin.png") == 1, "no text or coin.");
    Expect(CountVisible(3, Points) == 4 && CountVisible(Now(), Arcs) == 11, "not all the pies.");
    Expect(Follow(Ellipses, 0, Now()).count == 1 && Background(Now()) == Navy, "no scenery.");
    Press(KeySpace);
    Expect(ShapeCount(Now()) == 3 && ShapeAt(Now(), 1).glowing, "nothing is wiped.");
}
END
    pulka check 1
    expect_status 0
}

test_the_window_takes_the_shape_and_the_picture_outlasts_resizing_and_rewinding() {
    write_game
    open_window 1
    eventually has_size 480x640
    eventually window_shows 240 100 $RED
    xdotool mousemove 30 560 click 1
    eventually window_shows 30 560 $GREEN
    xdotool windowsize "$WINDOW" 440 320
    eventually window_shows 115 280 $GREEN
    xdotool key space
    eventually window_shows 220 50 000000
    xdotool key F6 mousemove 101 310 click 1 # the start of the time bar
    eventually window_shows 220 50 $RED
    expect window_shows 115 280 $NAVY
    xdotool key F6 mousemove 300 280 click 1
    eventually window_shows 300 280 $GREEN
    expect window_shows 220 50 $RED
    expect window_shows 115 280 $NAVY
}

test_a_count_past_the_array_is_told_at_its_line() {
    write_game
    edit 'DrawPolygon(arrow, 4' 'DrawPolygon(arrow, 5'
    pulka trace 1
    expect_err_starts "$LESSON:26: the count given to DrawPolygon is 5, but the array has only 4"
}

test_the_usual_width_on_another_screen_is_a_slip() {
    write_game
    edit 'DrawArc(240' 'DrawArc(ScreenWidth / 2'
    pulka trace 1
    expect_err_starts "$LESSON:29: ScreenWidth is always that of the usual screen"
}

test_wiping_the_kept_picture_in_every_frame_is_a_slip() {
    write_lesson <<'END'
#include <pulka/paint.h>
void Setup(void) { KeepPicture(true); }
void Draw(Real dt)
{
    ClearScreen(Navy);
    DrawCircle(MouseX(), MouseY(), 9, Red);
}
END
    pulka trace 1
    expect_err_starts "$LESSON:6: after KeepPicture(true), ClearScreen wipes"
    edit 'ClearScreen' 'if (!KeyDown(MouseLeft)) ClearScreen'
    pulka trace 1
    expect_quiet
}

run_tests "$@"
